#include "quantities.h"

#include "energy.h"
#include "roster.h"

#include <base/trig.h>

enum { HALF_TURN_DEGREES = 180 };

static double degrees(double radians) {
    return radians / PI * HALF_TURN_DEGREES;
}

/* What a quantity is measured on. The state is that of a body or joint that is present. */
typedef struct Subject {
    Run *run;
    const SceneQuantity *asked;
    bool is_present;
    mp_body_state body;
    mp_joint_state joint;
} Subject;

static double clock_time(const Subject *it) {
    return run_time(it->run);
}

static double body_x(const Subject *it) {
    return it->body.position.x;
}

static double body_y(const Subject *it) {
    return it->body.position.y;
}

static double body_angle(const Subject *it) {
    return degrees(it->body.angle);
}

static double body_vx(const Subject *it) {
    return it->body.velocity.x;
}

static double body_vy(const Subject *it) {
    return it->body.velocity.y;
}

static double body_speed(const Subject *it) {
    return vec_length(it->body.velocity);
}

static double body_angular_velocity(const Subject *it) {
    return degrees(it->body.angular_velocity);
}

static double body_ax(const Subject *it) {
    return it->run->bodies[it->asked->subject].acceleration.x;
}

static double body_ay(const Subject *it) {
    return it->run->bodies[it->asked->subject].acceleration.y;
}

static double body_kinetic(const Subject *it) {
    return kinetic_energy(&it->body);
}

static double body_potential(const Subject *it) {
    return body_potential_energy(it->run, it->asked->subject);
}

static double body_energy(const Subject *it) {
    return body_kinetic(it) + body_potential(it);
}

static double body_asleep(const Subject *it) {
    return it->body.asleep;
}

static double body_touches_others(const Subject *it) {
    SceneRange others = it->asked->others;
    size_t count = it->is_present ? gather_contacts(it->run, it->asked->subject) : 0;
    for (size_t i = 0; i < count; i++) {
        int other = contact_partner(it->run, &it->run->contacts[i]);
        if (other >= others.first && other < others.first + others.count) {
            return 1;
        }
    }
    return 0;
}

static double joint_force(const Subject *it) {
    return vec_length(it->joint.force_b);
}

static double joint_torque(const Subject *it) {
    return it->joint.torque;
}

static double joint_angle(const Subject *it) {
    return degrees(it->joint.angle);
}

static double joint_length(const Subject *it) {
    return it->joint.length;
}

static double joint_travel(const Subject *it) {
    return it->joint.travel;
}

static double joint_broken(const Subject *it) {
    return it->is_present ? it->joint.broken : it->run->joints[it->asked->subject].broke;
}

static double world_kinetic(const Subject *it) {
    return world_kinetic_energy(it->run);
}

static double world_potential(const Subject *it) {
    return world_potential_energy(it->run);
}

static double world_energy(const Subject *it) {
    return world_kinetic(it) + world_potential(it);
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

static double world_momentum_x(const Subject *it) {
    return world_momentum(it->run).x;
}

static double world_momentum_y(const Subject *it) {
    return world_momentum(it->run).y;
}

static double world_awake(const Subject *it) {
    IndexList present = roster_present(it->run);
    int awake = 0;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(it->run, present.items[i]);
        awake += state.type == MP_BODY_DYNAMIC && !state.asleep;
    }
    return awake;
}

#define AS_MEASURE(kind, function, ...) function,

static double (*const MEASURES[QUANTITY_KINDS])(const Subject *it) = {QUANTITY_TABLE(AS_MEASURE)};

bool quantity_is_step_mean(QuantityKind kind) {
    return QUANTITY_RULES[kind].course == COURSE_STEP_MEAN;
}

double quantity_value(Run *run, int quantity) {
    const SceneQuantity *asked = &run->scene->quantities[quantity];
    const QuantityRule *rule = &QUANTITY_RULES[asked->kind];
    Subject it = {run, asked, .is_present = true};
    bool has_just_arrived = false;
    if (rule->subject == OF_BODY && body_is_present(run, asked->subject)) {
        it.body = body_state(run, asked->subject);
        has_just_arrived = run->bodies[asked->subject].arrival == run->tick;
    } else if (rule->subject == OF_JOINT && joint_is_present(run, asked->subject)) {
        it.joint = joint_state(run, asked->subject);
        has_just_arrived = run->joints[asked->subject].arrival == run->tick;
    } else {
        it.is_present = asked->subject == SCENE_NONE;
    }
    bool is_known = it.is_present ? !has_just_arrived || rule->course != COURSE_STEP_MEAN
                                  : rule->outlasts_subject;
    return is_known ? MEASURES[asked->kind](&it) : NAN;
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
    QuantityCourse course = QUANTITY_RULES[asked->kind].course;
    if (course != COURSE_SMOOTH) {
        return course == COURSE_STEP_MEAN ? after
               : course == COURSE_HELD    ? before
                                          : min_of(before, after);
    }
    if (is_direction(run, asked)) {
        return within_half_a_turn(before + within_half_a_turn(after - before) * fraction);
    }
    return before + (after - before) * fraction;
}
