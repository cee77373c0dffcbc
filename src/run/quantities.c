#include "quantities.h"

#include "energy.h"
#include "roster.h"

#include <trig.h>

static double degrees(double radians) {
    return radians / PI * 180;
}

QuantityNature quantity_nature(QuantityKind kind) {
    switch (kind) {
    case QUANTITY_BODY_AX:
    case QUANTITY_BODY_AY:
    case QUANTITY_BODY_TOUCHING:
    case QUANTITY_JOINT_FORCE:
    case QUANTITY_JOINT_TORQUE:
        return STEP_MEAN;
    case QUANTITY_BODY_ASLEEP:
    case QUANTITY_JOINT_BROKEN:
    case QUANTITY_WORLD_AWAKE:
        return DISCRETE;
    default:
        return CONTINUOUS;
    }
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
        (quantity_nature(kind) == STEP_MEAN && !has_been_stepped(run, body))) {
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
    if (quantity_nature(kind) == STEP_MEAN && run->joints[joint].arrival == run->step) {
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

bool accelerations_start(Run *run) {
    const Description *scene = run->scene;
    bool *wanted = run_allocate(run, (size_t)scene->body_count, sizeof *wanted);
    run->watched.items = run_allocate(run, (size_t)scene->body_count, sizeof(int));
    if (!run_is_well(run)) {
        return false;
    }
    for (int i = 0; i < scene->quantity_count; i++) {
        QuantityKind kind = scene->quantities[i].kind;
        if (kind == QUANTITY_BODY_AX || kind == QUANTITY_BODY_AY) {
            wanted[scene->quantities[i].subject] = true;
        }
    }
    for (int i = 0; i < scene->body_count; i++) {
        bool drawn = (scene->bodies[i].looks.arrows & SCENE_ARROW_ACCELERATION) != 0;
        if (wanted[i] || (drawn && run->options.figures)) {
            run->watched.items[run->watched.count++] = i;
        }
    }
    return true;
}

void accelerations_before_step(Run *run) {
    for (int i = 0; i < run->watched.count; i++) {
        int body = run->watched.items[i];
        if (body_is_present(run, body)) {
            run->bodies[body].earlier_velocity = body_state(run, body).velocity;
        }
    }
}

void accelerations_after_step(Run *run) {
    for (int i = 0; i < run->watched.count; i++) {
        int body = run->watched.items[i];
        if (body_is_present(run, body)) {
            LiveBody *live = &run->bodies[body];
            Vec2 change = vec_sub(body_state(run, body).velocity, live->earlier_velocity);
            live->acceleration = vec_scale(change, run->cast.rate);
        }
    }
}
