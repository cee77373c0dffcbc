/* What acts on a body without touching it: gravity, attraction, applied forces, damping and drag.
 */
#ifndef MOONPHYS_FORCES_H
#define MOONPHYS_FORCES_H

#include "bodies/body.h"

typedef struct Attractor {
    Vec2 position, velocity, acceleration;
    double mass;
    uint32_t body;
    bool is_dynamic;
} Attractor;

static inline bool is_damped(const Form *form) {
    return form->linear_damping > 0 || form->angular_damping > 0 || form->drag > 0;
}

/* Whether joints or damping act on a body, which the solver then treats apart. */
static inline bool is_driven(const Body *body) {
    return is_dynamic(body) && (body->first_joint != NONE || is_damped(body->form));
}

/* What damping and drag leave of a velocity, of which `kick` was gained steadily in the time. */
Twist damp(const Body *body, Twist velocity, Twist kick, double seconds);

/* A stride uses the attraction at its start, and is then corrected by half of the change: that is
 * Verlet's method, which keeps an orbit's energy. */
bool attraction_begin_step(mp_world *world);
void attraction_end_stride(mp_world *world);

#endif
