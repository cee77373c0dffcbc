/* Finds the stride that each awake body needs. Bodies that are joined, or so close that they may
 * soon meet, form a neighbourhood and need the same. */
#ifndef MOONPHYS_NEEDS_H
#define MOONPHYS_NEEDS_H

#include "core/memory.h"

/* One for each body. The root of a neighbourhood holds the totals. */
typedef struct Neighbour {
    uint32_t root;
    uint32_t count, parked_count; /* the second is of the largest parked island beside it */
    uint32_t held_count;          /* of bodies that are joined, or near something */
    float guided_rate;            /* the most strides a second that a guide or a curve needs */
    double weight, yield;         /* as for an island */
    /* Frequencies, squared, of falling or turning by a body's size: the largest, and the sum for
     * falling alone. */
    double quickest, falling;
    bool has_joints, is_struck;
} Neighbour;

/* Sets each one's `rate_needed`. */
void needs_update(mp_world *world);

#endif
