/* Sequential impulses on contacts, several at once. The kernel is written once and compiled for
 * each vector width; the processor picks at run time. */
#ifndef MOONPHYS_CONTACT_KERNEL_H
#define MOONPHYS_CONTACT_KERNEL_H

#include "collision/contact.h"

/* An overlap pushes back as a spring of this many radians a substep. One pass can bear no more. */
#define CONTACT_RADIANS 0.7

/* Contacts are batched with their own kind, so each meets the same arithmetic at any width. */
enum { HAS_TWO_POINTS = 1, RESISTS_ROLLING = 2, CONTACT_KINDS = 4 };

static inline uint8_t contact_kind(const Contact *contact) {
    return (contact->count > 1 ? HAS_TWO_POINTS : 0) |
           (contact->resists_rolling ? RESISTS_ROLLING : 0);
}

typedef struct ContactKernel {
    size_t bytes_per_contact;
    /* Fills the batches in the solver's order, and applies half of their last impulses. */
    void (*load)(mp_world *world);
    /* Before the move: keeps gaps from closing past 0, and eases overlaps apart. */
    void (*push)(mp_world *world);
    /* After it: takes back the speed that easing gave. The last pass counts the impulses. */
    void (*relax)(mp_world *world, bool is_last_pass);
    void (*store)(mp_world *world);
} ContactKernel;

extern const ContactKernel CONTACT_KERNEL_BASELINE, CONTACT_KERNEL_AVX2;

#endif
