#include "quantities.h"

#include "energy.h"
#include "roster.h"

#include <base/trig.h>

enum { HALF_TURN_DEGREES = 180 };

static double degrees(double radians) {
    return radians / PI * HALF_TURN_DEGREES;
}

bool quantity_is_step_mean(QuantityKind kind) {
    return kind == QUANTITY_BODY_AX || kind == QUANTITY_BODY_AY || kind == QUANTITY_BODY_TOUCHING ||
           kind == QUANTITY_JOINT_FORCE || kind == QUANTITY_JOINT_TORQUE;
}

static bool has_been_stepped(const Run *run, int body) {
    return run->bodies[body].arrival < run->step;
}

static double touching(Run *run, int body, SceneRange others) {
    if (!body_is_present(run, body)) {
        return 0;
    }
    if (!has_been_stepped(run, body)) {
        return NAN;
    }
    size_t count = gather_contacts(run, body);
    for (size_t i = 0; i < count; i++) {
        int other = contact_partner(run, &run->contacts[i]);
        if (other >= others.first && other < others.first + others.count) {
            return 1;
        }
    }
    return 0;
}

static double body_value(Run *run, QuantityKind kind, int body) {
    if (!body_is_present(run, body) ||
        (quantity_is_step_mean(kind) && !has_been_stepped(run, body))) {
        return NAN;
    }
    mp_body_state state = body_state(run, body);
    switch (kind) {
    case QUANTITY_BODY_X:
        return state.position.x;
    case QUANTITY_BODY_Y:
        return state.position.y;
    case QUANTITY_BODY_ANGLE:
        return degrees(state.angle);
    case QUANTITY_BODY_VX:
        return state.velocity.x;
    case QUANTITY_BODY_VY:
        return state.velocity.y;
    case QUANTITY_BODY_SPEED:
        return vec_length(state.velocity);
    case QUANTITY_BODY_ANGULAR_VELOCITY:
        return degrees(state.angular_velocity);
    case QUANTITY_BODY_AX:
        return run->bodies[body].acceleration.x;
    case QUANTITY_BODY_AY:
        return run->bodies[body].acceleration.y;
    case QUANTITY_BODY_ENERGY:
        return kinetic_energy(&state) + body_potential_energy(run, body);
    case QUANTITY_BODY_KINETIC_ENERGY:
        return kinetic_energy(&state);
    case QUANTITY_BODY_POTENTIAL_ENERGY:
        return body_potential_energy(run, body);
    default:
        return state.asleep;
    }
}

static double joint_value(const Run *run, QuantityKind kind, int joint) {
    if (!joint_is_present(run, joint)) {
        return kind == QUANTITY_JOINT_BROKEN ? (double)run->joints[joint].broke : NAN;
    }
    if (quantity_is_step_mean(kind) && run->joints[joint].arrival == run->step) {
        return NAN;
    }
    mp_joint_state state = joint_state(run, joint);
    switch (kind) {
    case QUANTITY_JOINT_FORCE:
        return vec_length(state.force_b);
    case QUANTITY_JOINT_TORQUE:
        return state.torque;
    case QUANTITY_JOINT_ANGLE:
        return degrees(state.angle);
    case QUANTITY_JOINT_LENGTH:
        return state.length;
    case QUANTITY_JOINT_TRAVEL:
        return state.travel;
    default:
        return state.broken;
    }
}

static Vec2 world_momentum(Run *run) {
    IndexList present = roster_present(run);
    Vec2 momentum = {0, 0};
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        momentum = vec_advance(momentum, state.velocity, state.mass);
    }
    return momentum;
}

static int count_awake(Run *run) {
    IndexList present = roster_present(run);
    int awake = 0;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        awake += state.type == MP_BODY_DYNAMIC && !state.asleep;
    }
    return awake;
}

double quantity_value(Run *run, int quantity) {
    const SceneQuantity *asked = &run->scene->quantities[quantity];
    switch (asked->kind) {
    case QUANTITY_TIME:
        return run_time(run);
    case QUANTITY_WORLD_ENERGY:
        return world_kinetic_energy(run) + world_potential_energy(run);
    case QUANTITY_WORLD_KINETIC_ENERGY:
        return world_kinetic_energy(run);
    case QUANTITY_WORLD_POTENTIAL_ENERGY:
        return world_potential_energy(run);
    case QUANTITY_WORLD_MOMENTUM_X:
        return world_momentum(run).x;
    case QUANTITY_WORLD_MOMENTUM_Y:
        return world_momentum(run).y;
    case QUANTITY_WORLD_AWAKE:
        return count_awake(run);
    case QUANTITY_JOINT_FORCE:
    case QUANTITY_JOINT_TORQUE:
    case QUANTITY_JOINT_ANGLE:
    case QUANTITY_JOINT_LENGTH:
    case QUANTITY_JOINT_TRAVEL:
    case QUANTITY_JOINT_BROKEN:
        return joint_value(run, asked->kind, asked->subject);
    case QUANTITY_BODY_TOUCHING:
        return touching(run, asked->subject, asked->others);
    default:
        return body_value(run, asked->kind, asked->subject);
    }
}

/* The angle of a rod, rope or spring is a direction, which wraps at the top. */
static bool is_direction(const Run *run, const SceneQuantity *asked) {
    if (asked->kind != QUANTITY_JOINT_ANGLE) {
        return false;
    }
    mp_joint_type type = run->scene->joints[asked->subject].type;
    return type == MP_JOINT_DISTANCE || type == MP_JOINT_ROPE || type == MP_JOINT_SPRING;
}

static double within_half_a_turn(double angle) {
    int wraps = (angle > HALF_TURN_DEGREES) - (angle < -HALF_TURN_DEGREES);
    return angle - wraps * 2 * HALF_TURN_DEGREES;
}

double quantity_between(const Run *run, int quantity, double before, double after,
                        double fraction) {
    const SceneQuantity *asked = &run->scene->quantities[quantity];
    if (quantity_is_step_mean(asked->kind)) {
        return after;
    }
    if (asked->kind == QUANTITY_BODY_ASLEEP) {
        return min_of(before, after);
    }
    if (asked->kind == QUANTITY_JOINT_BROKEN || asked->kind == QUANTITY_WORLD_AWAKE) {
        return before;
    }
    if (is_direction(run, asked)) {
        return within_half_a_turn(before + within_half_a_turn(after - before) * fraction);
    }
    return before + (after - before) * fraction;
}
