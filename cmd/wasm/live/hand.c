/* What the visitor does: holding and throwing bodies. Rates are in the visitor's seconds. */
#include "live.h"

/* Stiff enough to lift a ragdoll by the arm, and too soft to force a body through the floor. */
#define HINGE_HERTZ 6.0

/* Friction in the hinge, in rad/s², stops a body that is held by its corner from whirling. */
#define HINGE_SLOWING 20.0

/* The grip closes its gap to the pointer at this rate, in 1/s. That smooths the pointer's jumps
 * into a velocity, which a body keeps when it is let go. */
#define CHASE_RATE 40.0

#define MAX_CANDIDATES 16
#define ALL_LAYERS UINT64_MAX

EXPORT(void, hand_release, (void)) {
    mp_body_destroy(live.play.world, live.play.hand.grip);
    live.play.hand = (Hand){0};
}

/* Of the dynamic bodies within `reach` of a point, the one whose centre is nearest. */
static bool find_body(mp_vec2 point, double reach, mp_body_state *found) {
    mp_body bodies[MAX_CANDIDATES];
    size_t count = 0;
    mp_vec2 lower = {point.x - reach, point.y - reach};
    mp_vec2 upper = {point.x + reach, point.y + reach};
    mp_world_query_box(live.play.world, lower, upper, ALL_LAYERS, bodies, MAX_CANDIDATES, &count);
    double nearest = DBL_MAX;
    for (size_t index = 0; index < count && index < MAX_CANDIDATES; index++) {
        mp_body_state state = {0};
        mp_body_get_state(live.play.world, bodies[index], &state, sizeof state);
        mp_vec2 away = {state.position.x - point.x, state.position.y - point.y};
        double squared = away.x * away.x + away.y * away.y;
        if (state.type == MP_BODY_DYNAMIC && squared < nearest) {
            nearest = squared;
            *found = state;
        }
    }
    return nearest < DBL_MAX;
}

static bool hold(const mp_body_state *held, mp_vec2 point) {
    Hand *hand = &live.play.hand;
    mp_body_def grip;
    mp_body_def_init(&grip, sizeof grip);
    grip.type = MP_BODY_KINEMATIC;
    grip.position = point;
    hand->target = point;
    if (mp_body_create(live.play.world, &grip, NULL, 0, &hand->grip) != MP_OK) {
        return false;
    }
    mp_joint_def hinge;
    mp_joint_def_init(&hinge, sizeof hinge);
    hinge.type = MP_JOINT_REVOLUTE;
    hinge.body_a = hand->grip;
    hinge.body_b = held->body;
    hinge.anchor_a = point;
    hinge.anchor_b = point;
    hinge.frequency = HINGE_HERTZ / live_pace();
    hinge.friction_torque = held->inertia * HINGE_SLOWING / (live_pace() * live_pace());
    return mp_joint_create(live.play.world, &hinge, &hand->hinge) == MP_OK;
}

/* Takes hold of the body at a point, or else of one within `reach`. Returns whether there is one.
 */
EXPORT(int, hand_grab, (double x, double y, double reach)) {
    export_hand_release();
    mp_vec2 point = {x, y};
    mp_body_state state = {0};
    if (find_body(point, 0, &state)) {
        return hold(&state, point);
    }
    return find_body(point, reach, &state) && hold(&state, state.position);
}

EXPORT(void, hand_move, (double x, double y)) {
    live.play.hand.target = (mp_vec2){x, y};
}

/* Where the body is held; NaN when none is. */
EXPORT(double, hand_anchor, (int axis)) {
    mp_joint_state state;
    if (mp_joint_get_state(live.play.world, live.play.hand.hinge, &state, sizeof state) != MP_OK) {
        return __builtin_nan("");
    }
    return coordinate(state.anchor_b, axis);
}

void hand_steer(void) {
    const Hand *hand = &live.play.hand;
    mp_body_state grip;
    if (mp_body_get_state(live.play.world, hand->grip, &grip, sizeof grip) == MP_OK) {
        Vec2 velocity = vec_scale(vec_sub(hand->target, grip.position), CHASE_RATE / live_pace());
        mp_body_set_velocity(live.play.world, hand->grip, velocity, 0);
    }
}
