/* Sums work and heat from their causes: each impulse, times the mean of the speeds along it before
 * and after. Joints count their own, and applied forces are counted as they are spent. */
#ifndef MOONPHYS_LEDGER_H
#define MOONPHYS_LEDGER_H

#include "bodies/body.h"
#include "collision/tally.h"

/* Of the contacts and the damping in the level just solved, before its bodies move. */
void ledger_count_level(mp_world *world);

/* Of impulses on B's side of a contact, while each body's velocity has this mean. */
void ledger_count_contact(mp_world *world, const Contact *contact, const Bearing *bearing,
                          double rolling, const Twist means[SIDES]);

/* Of a body that is stopped as it falls asleep. */
void ledger_count_stop(mp_world *world, const Body *body);

/* `kick` is the part of `undamped` that was gained meanwhile. */
double heat_of_damping(const Body *body, Twist undamped, Twist kick, Twist damped);

#endif
