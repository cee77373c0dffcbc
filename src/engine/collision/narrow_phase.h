/* Gives contacts their points. */
#ifndef MOONPHYS_NARROW_PHASE_H
#define MOONPHYS_NARROW_PHASE_H

#include <moonphys/moonphys.h>

/* Collides anew each awake contact that has moved enough to matter, removes those whose boxes have
 * parted, and notes in the world's `closing` those that may have an impact. */
void narrow_phase_update(mp_world *world);

/* Follows the two pieces from `start` seconds into the stride to where they meet, and gives the
 * contact the points there. That wakes a sleeper, and recalls a body that is parked. */
void narrow_phase_collide(mp_world *world, uint32_t contact, double start);

/* Does the same for all the contacts of bodies that have been recalled, and notes them as closing.
 */
mp_status narrow_phase_catch_up(mp_world *world, double start);

#endif
