/* The words in which a joint says what it does. A measure is one number that depends on the two
 * bodies' poses, and a rule says what is to become of it. The solver knows only rules. */
#ifndef MOONPHYS_RULES_H
#define MOONPHYS_RULES_H

#include "core/edges.h"
#include "math/twist.h"

/* The solver takes rules two at a time, so an odd count is made up with one that does nothing. */
enum { MAX_RULES = 8 };

/* A joint's two bodies as they stand, in the world's axes. */
typedef struct JointPose {
    Vec2 centers[SIDES];
    Vec2 arms[SIDES];    /* from each centre to its anchor */
    double turns[SIDES]; /* of each body since the joint was made */
    Vec2 apart;          /* from anchor A to anchor B */
    Vec2 axis;
} JointPose;

typedef struct Measure {
    double value;
    Twist on[SIDES]; /* how it grows as each body moves, and so how a force on it acts on each */
} Measure;

typedef enum RuleKind {
    RULE_HOLD,   /* keeps the measure at 0; with no negative force, at 0 or above */
    RULE_DRIVE,  /* makes it grow at a speed */
    RULE_SPRING, /* pulls it toward 0 */
} RuleKind;

typedef enum RuleRole {
    ROLE_NONE,
    ROLE_SPARE,    /* holds nothing, and makes up an odd count */
    ROLE_STOP,     /* no part of the joint, which cannot soften or break it */
    ROLE_MOTOR,    /* what it does is work */
    ROLE_LENGTH,   /* holds to the length, which may be changing */
    ROLE_REST,     /* a spring, whose length or rest may be changing */
    ROLE_GRIP,     /* one of the first two, whose forces are bounded together by a circle */
    ROLE_CARRIERS, /* does nothing, but its measure says how the rule before acts on the carriers */
} RuleRole;

typedef struct Rule {
    RuleKind kind;
    RuleRole role;
    Measure measure;
    double least_force, most_force;
    double speed;
    double stiffness, damping;
} Rule;

typedef struct Rules {
    Rule *items; /* with room for MAX_RULES */
    int count;
} Rules;

static inline bool is_one_sided(const Rule *rule) {
    return rule->least_force == 0;
}

static inline Measure measure_minus(Measure measure, double amount) {
    measure.value -= amount;
    return measure;
}

/* How far the measure is below `ceiling`. */
static inline Measure measure_below(Measure measure, double ceiling) {
    return (Measure){ceiling - measure.value,
                     {twist_scale(measure.on[SIDE_A], -1), twist_scale(measure.on[SIDE_B], -1)}};
}

/* Anchor B from anchor A, along a direction that is fixed in the world. */
static inline Measure measure_offset(const JointPose *pose, Vec2 direction) {
    return (Measure){vec_dot(pose->apart, direction),
                     {twist_at(pose->arms[SIDE_A], vec_negate(direction)),
                      twist_at(pose->arms[SIDE_B], direction)}};
}

/* The same along a direction that turns with A. */
static inline Measure measure_slide(const JointPose *pose, Vec2 direction) {
    Measure measure = measure_offset(pose, direction);
    measure.on[SIDE_A].angular -= vec_cross(pose->apart, direction);
    return measure;
}

static inline Measure measure_distance(const JointPose *pose) {
    return measure_offset(pose, vec_unit_or(pose->apart, (Vec2){0, -1}));
}

static inline Measure measure_angle(const mp_joint_def *def, const JointPose *pose) {
    return (Measure){def->angle + (pose->turns[SIDE_B] - pose->turns[SIDE_A]),
                     {{.angular = -1}, {.angular = 1}}};
}

static inline Rule *rules_add(Rules *rules, RuleKind kind, Measure measure, double strength) {
    Rule *rule = &rules->items[rules->count++];
    rule->kind = kind;
    rule->role = ROLE_NONE;
    rule->measure = measure;
    rule->least_force = -strength;
    rule->most_force = strength;
    return rule;
}

/* Of the last rule. */
static inline void give_role(Rules *rules, RuleRole role) {
    rules->items[rules->count - 1].role = role;
}

static inline void hold_at_zero(Rules *rules, Measure measure) {
    rules_add(rules, RULE_HOLD, measure, INFINITY);
}

static inline void keep_positive(Rules *rules, Measure measure) {
    rules_add(rules, RULE_HOLD, measure, INFINITY)->least_force = 0;
}

static inline void stop_at_zero(Rules *rules, Measure measure) {
    keep_positive(rules, measure);
    give_role(rules, ROLE_STOP);
}

static inline void drive(Rules *rules, Measure measure, double speed, double strength) {
    rules_add(rules, RULE_DRIVE, measure, strength)->speed = speed;
}

static inline void hold_anchors_together(Rules *rules, const JointPose *pose) {
    hold_at_zero(rules, measure_offset(pose, (Vec2){1, 0}));
    hold_at_zero(rules, measure_offset(pose, (Vec2){0, 1}));
}

static inline void pull_to_zero(Rules *rules, Measure measure, double stiffness, double damping) {
    Rule *rule = rules_add(rules, RULE_SPRING, measure, INFINITY);
    rule->role = ROLE_REST;
    rule->stiffness = stiffness;
    rule->damping = damping;
}

/* Each of the next four adds nothing unless the definition asks for it. */

static inline void add_limits(Rules *rules, const mp_joint_def *def, Measure measure) {
    if (def->limited) {
        keep_positive(rules, measure_minus(measure, def->lower));
        keep_positive(rules, measure_below(measure, def->upper));
    }
}

static inline void add_spring(Rules *rules, const mp_joint_def *def, Measure measure) {
    if (def->stiffness > 0 || def->damping > 0) {
        pull_to_zero(rules, measure, def->stiffness, def->damping);
    }
}

static inline void add_friction(Rules *rules, Measure measure, double strength) {
    if (strength > 0) {
        drive(rules, measure, 0, strength);
    }
}

/* A motor comes last, so that starting one leaves the other rules their stored forces. */
static inline void add_motor(Rules *rules, const mp_joint_def *def, Measure measure) {
    if (def->motor) {
        drive(rules, measure, def->motor_speed, def->motor_strength);
        give_role(rules, ROLE_MOTOR);
    }
}

/* All that a guide does along its travel, but for a motor. */
static inline void add_travel(Rules *rules, const mp_joint_def *def, Measure travel) {
    add_limits(rules, def, travel);
    add_spring(rules, def, measure_minus(travel, def->rest));
    add_friction(rules, travel, def->friction_force);
}

/* Each is in its own file, and has a row in the table in joint_rules.c. */
typedef void RuleLister(const mp_joint_def *def, const JointPose *pose, Rules *rules);
RuleLister revolute_rules, prismatic_rules, distance_rules, rope_rules, spring_rules,
    angle_limit_rules, motor_rules, weld_rules, wheel_rules, pulley_rules, gear_rules, slot_rules,
    friction_rules;

/* What a joint calls its length. */
typedef Measure LengthGauge(const mp_joint_def *def, const JointPose *pose);
LengthGauge pulley_length;

#endif
