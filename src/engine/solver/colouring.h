/* Sorts contacts into runs that share no dynamic body, and so can be solved side by side. A run is
 * of one colour and one kind, so a contact meets the same arithmetic, in the same order, whatever
 * the vector width. */
#ifndef MOONPHYS_COLOURING_H
#define MOONPHYS_COLOURING_H

#include "collision/contact.h"

enum {
    COLOURS = 32,
    /* The runs after those of the colours are for a body with still more contacts; each goes alone.
     */
    FIRST_LONE_RUN = COLOURS * CONTACT_KINDS,
    MAX_RUNS = FIRST_LONE_RUN + CONTACT_KINDS,
};

typedef struct Run {
    size_t first_byte, end_byte; /* of its batches */
    uint32_t contact_count;
} Run;

static inline unsigned kind_of_run(unsigned run) {
    return run % CONTACT_KINDS;
}

/* Gives each link of the team a run, and each run room among the solver's batches. */
bool colour_links(mp_world *world);

#endif
