/* Advances a team of islands through a stride, in substeps of half a kick, a move, and half a
 * kick. That is exact in free flight, and keeps the energy of swings and springs. */
#ifndef MOONPHYS_SOLVER_H
#define MOONPHYS_SOLVER_H

#include "ledger.h"
#include "solver/colouring.h"
#include "solver/islands.h"
#include "solver/kernel.h"
#include "solver/linkages.h"

/* Gravity and the contacts' impulses change little between substeps, so they are applied as one
 * change of velocity for each body: the change that they made last time. Laid out like a mover. */
typedef struct Kick {
    Twist half; /* of that change */
    double zero;
    Twist baseline; /* the velocity, less what they have added in this substep */
    double inverse_mass;
} Kick;

struct Solver {
    const Kernel *kernel;
    double stride_seconds, substep_seconds;
    double closed_gap; /* a point this near is held as if it touched */
    int substep;       /* the one under way, from 0 */
    double pace;       /* substeps a second */
    double refinement; /* substeps ÷ those that contacts usually take, or 1 if fewer */

    Link *links, *links_end; /* of the team */
    ARRAY(Mover) movers;     /* the first stands for every body that is not awake */
    ARRAY(Kick) kicks;       /* this and the next two have an item for each mover */
    ARRAY(uint32_t) mover_bodies;
    ARRAY(uint32_t) marks;  /* scratch */
    ARRAY(uint32_t) driven; /* the movers that have joints or damping */
    bool has_damping;
    ARRAY(Tab) tabs; /* these two are for the ledger */
    double heat;     /* in this try at the stride */

    Linkages linkages;
    ARRAY(char) batches;
    unsigned run_count;
    Run runs[MAX_RUNS];
};

/* The movers of a link that is in the team being solved. */
const Mover *link_mover(const mp_world *world, const Link *link, int side);

/* The widest kernel that this processor runs. */
const Kernel *solver_choose_kernel(void);

/* Takes every awake island through the stride, unless that is long and holds a surprise. */
mp_status solver_advance(mp_world *world, bool *is_taken);

/* Kinematic bodies keep to the present, and move on when all the islands have. */
void solver_move_kinematic_bodies(mp_world *world);

#endif
