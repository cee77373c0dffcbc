/* Sums work and heat from their causes: each impulse, times the mean of the speeds along it before
 * and after. Joints count their own, and applied forces are counted as they are spent. */
#ifndef MOONPHYS_LEDGER_H
#define MOONPHYS_LEDGER_H

#include "bodies/body.h"
#include "collision/tally.h"
#include "solver/linkages.h"

/* Of a mover, at the end of the last half of a substep. */
typedef struct Tab {
    Twist velocity;
    Twist pushed; /* what contacts had added to that in the substep */
} Tab;

/* The contacts and damping of a team: before its substeps, after each half of one, and once they
 * are kept. */
bool ledger_open_team(mp_world *world);
void ledger_count_half(mp_world *world, Half half);
void ledger_close_team(mp_world *world);

/* Of an impact's impulses on B's side of a contact, while each body's velocity has this mean. */
void ledger_count_blow(mp_world *world, const Contact *contact, const Bearing *bearing,
                       const Twist means[SIDES]);

/* Of a body that is stopped as it falls asleep. */
void ledger_count_stop(mp_world *world, const Body *body);

/* `kick` is the part of `undamped` that was gained meanwhile. */
double heat_of_damping(const Body *body, Twist undamped, Twist kick, Twist damped);

#endif
