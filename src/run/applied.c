#include "applied.h"

#include "energy.h"
#include "events.h"
#include "pushes.h"

static void visit_forces(Run *run, int body, const mp_body_state *state, AppliedVisitor *visit,
                         void *context) {
    int count = 0;
    const Acting *actings = pushes_on(run, body, &count);
    for (int i = 0; i < count; i++) {
        const Acting *acting = &actings[i];
        if (acting->force == SCENE_NONE || vec_is_zero(acting->effect.impulse)) {
            continue;
        }
        Vec2 point = state->position;
        if (run->scene->forces[acting->force].has_local_point) {
            mp_body_get_world_point(run->world, state->body, acting->push->local_point, &point);
        }
        visit(context,
              &(AppliedForce){APPLIED_FORCE, acting->force, vec_sub(point, state->position),
                              vec_scale(acting->effect.impulse, 1 / run->step_seconds)});
    }
}

void applied_visit(Run *run, int body, AppliedVisitor *visit, void *context) {
    mp_body_state state = body_state(run, body);
    visit_forces(run, body, &state, visit, context);
    IndexList holding = events_holding(run);
    for (int i = 0; i < holding.count; i++) {
        const SceneEvent *event = &run->scene->events[holding.items[i]];
        if (body >= event->bodies.first && body < event->bodies.first + event->bodies.count) {
            Vec2 arm = vec_sub(point_of_action(run, event, &state), state.position);
            visit(context, &(AppliedForce){APPLIED_EVENT, holding.items[i], arm, event->force});
        }
    }
    const SceneBody *written = &run->scene->bodies[body];
    if (written->drag > 0 || written->linear_damping > 0) {
        Vec2 velocity =
            vec_lerp(state.velocity, run->bodies[body].earlier_velocity, forces_lag(run));
        double resistance =
            written->drag * vec_length(velocity) + written->linear_damping * state.mass;
        visit(context,
              &(AppliedForce){APPLIED_DRAG, body, .force = vec_scale(velocity, -resistance)});
    }
    if (run->scene->world.attraction != 0) {
        visit(context,
              &(AppliedForce){APPLIED_ATTRACTION, body, .force = attraction_on(run, body)});
    }
}
