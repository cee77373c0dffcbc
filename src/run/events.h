/* Fires a scene's events, and keeps up the forces that they hold. */
#ifndef MOONPHYS_RUN_EVENTS_H
#define MOONPHYS_RUN_EVENTS_H

#include "state.h"

bool events_start(Run *run);

/* All conditions are looked at first, and then the events fire in the order written. */
bool events_before_step(Run *run);

/* The next tick after this one at which an event is due, or a force ends. */
int64_t events_next_tick(const Run *run);

/* Whether any waits for a condition, or holds a force at a point that turns with its body. */
bool events_are_watching(const Run *run);

/* Those whose force or torque acted in the last step. */
IndexList events_holding(const Run *run);

/* Where an event acts on a body. */
Vec2 point_of_action(const Run *run, const SceneEvent *event, const mp_body_state *state);

#endif
