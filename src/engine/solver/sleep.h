/* Whole islands fall asleep and wake together, and cost nothing in between. A kinematic body is
 * awake while it moves, and a static one never. */
#ifndef MOONPHYS_SLEEP_H
#define MOONPHYS_SLEEP_H

#include <moonphys/moonphys.h>

/* Wakes a body and its island, and starts its time at rest anew. */
void body_wake(mp_world *world, uint32_t index);

/* Wakes a body that was parked, and nothing else. */
void body_resume(mp_world *world, uint32_t index);

/* Wakes the dynamic bodies that touch a body or are joined to it. */
void body_wake_neighbours(mp_world *world, uint32_t index);

/* Puts to sleep the islands that have rested for long enough. */
void sleep_update(mp_world *world);

#endif
