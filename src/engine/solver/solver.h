/* Advances the islands of one level through a step, in substeps of half a kick, a move, and half a
 * kick. That is exact in free flight, and keeps the energy of swings and springs. */
#ifndef MOONPHYS_SOLVER_H
#define MOONPHYS_SOLVER_H

#include "solver/contact_kernel.h"
#include "solver/linkages.h"

enum { USUAL_SUBSTEPS = 4 };

/* Gravity and the contacts' impulses change little between substeps, so they are applied as one
 * change of velocity for each body: the change that they made last time. */
typedef struct Ledger {
    Twist kick;     /* half of that change */
    Twist baseline; /* the velocity, less what they have added in this substep */
    uint32_t body;
    uint32_t colours; /* of its contacts, as bits */
} Ledger;

typedef struct Solver {
    const ContactKernel *kernel;
    double substep_seconds;
    double refinement; /* its substeps ÷ the usual */

    ARRAY(Mover) movers;    /* the first stands for every body that is not awake */
    ARRAY(Ledger) ledgers;  /* one for each mover */
    ARRAY(uint32_t) driven; /* the movers that have joints or damping */

    ARRAY(uint32_t) order; /* see colouring.h */
    ARRAY(char) batch_bytes;
    ARRAY(uint8_t) batch_kinds;
    Linkages linkages;
} Solver;

/* The widest kernel that this processor runs. */
const ContactKernel *solver_choose_kernel(void);

/* Advances every island, and then the kinematic bodies. */
mp_status solver_advance(mp_world *world);

uint32_t solver_mover_of(const mp_world *world, uint32_t body);

#endif
