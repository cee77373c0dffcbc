/* The loops of a substep that run in vector lanes. They are written once and compiled for each
 * width; the processor picks at run time. */
#ifndef MOONPHYS_KERNEL_H
#define MOONPHYS_KERNEL_H

#include "collision/contact.h"

/* An overlap pushes back as a spring of this many radians a substep. One pass can bear no more. */
#define CONTACT_RADIANS 0.8

typedef struct Solver Solver;

typedef struct Kernel {
    size_t lanes;
    size_t batch_bytes[CONTACT_KINDS];
    /* Fills the batches, and ends the first half kick with half of the contacts' last impulses. */
    void (*load)(mp_world *world);
    /* The first half kick of each later substep. */
    void (*kick)(const Solver *solver);
    /* Before the move: keeps gaps from closing past 0, and eases overlaps apart. */
    void (*push)(const Solver *solver);
    void (*move_and_kick)(const Solver *solver);
    /* After it: takes back the speed that easing gave. The last pass counts the impulses. */
    void (*relax)(const Solver *solver, bool is_last_pass);
    void (*store)(mp_world *world);
} Kernel;

extern const Kernel KERNEL_BASELINE, KERNEL_AVX2;

#endif
