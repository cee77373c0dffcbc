/* From a joint and its bodies to its rules, and from their forces back to its load. */
#include "world.h"

static const JointType TYPES[] = {
    [MP_JOINT_REVOLUTE] = {revolute_rules, .has_motor = true, .has_rest = true},
    [MP_JOINT_PRISMATIC] = {prismatic_rules, .has_motor = true, .has_rest = true},
    [MP_JOINT_DISTANCE] = {distance_rules, .is_strand = true},
    [MP_JOINT_ROPE] = {rope_rules, .is_strand = true, .is_limit = true},
    [MP_JOINT_SPRING] = {spring_rules, .is_strand = true},
    [MP_JOINT_ANGLE_LIMIT] = {angle_limit_rules, .is_angular = true, .is_limit = true},
    [MP_JOINT_MOTOR] = {motor_rules, .is_angular = true, .has_motor = true},
    [MP_JOINT_WELD] = {.list_rules = weld_rules},
    [MP_JOINT_WHEEL] = {wheel_rules, .has_motor = true, .has_rest = true},
    [MP_JOINT_PULLEY] = {pulley_rules, pulley_length, .is_limit = true},
    [MP_JOINT_GEAR] = {gear_rules, .is_angular = true},
    [MP_JOINT_SLOT] = {slot_rules, .is_sliding = true, .has_rest = true},
    [MP_JOINT_FRICTION] = {friction_rules, .is_sliding = true},
};

const Twist UNSHIFTED[JOINT_ENDS_AT_MOST] = {0};

const JointType *joint_type(const mp_joint_def *def) {
    if (def->type == MP_JOINT_ROPE && (def->spool_a != 0 || def->spool_b != 0)) {
        return &WOUND_ROPE;
    }
    if (def->type == MP_JOINT_GEAR &&
        (def->joint_a.generation != 0 || def->joint_b.generation != 0)) {
        return &GEAR_OF_JOINTS;
    }
    if (def->type == MP_JOINT_RAIL) {
        return &RAIL;
    }
    return (size_t)def->type < sizeof TYPES / sizeof *TYPES ? &TYPES[def->type] : NULL;
}

static inline Vec2 turned(Rotation by, const Vec2 *vector) {
    Vec2 result;
    pair_store(&result, pair_rotate(by, vector));
    return result;
}

static inline __attribute__((always_inline)) JointPose
shifted_pose(const mp_world *world, const Joint *joint, const Twist shifts[SIDES]) {
    const Body *a = &world->bodies.items[joint->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[joint->bodies[SIDE_B]];
    Rotation rotation_a = shifts[SIDE_A].angular != 0
                              ? rotation_advance(a->rotation, shifts[SIDE_A].angular)
                              : a->rotation;
    Rotation rotation_b = shifts[SIDE_B].angular != 0
                              ? rotation_advance(b->rotation, shifts[SIDE_B].angular)
                              : b->rotation;
    Vec2 arm_a = turned(rotation_a, &joint->arms[SIDE_A]);
    Vec2 arm_b = turned(rotation_b, &joint->arms[SIDE_B]);
    /* Large terms cancel first, so that small shifts keep their digits far from the origin. */
    Vec2 apart = vec_add(vec_sub(vec_sub(b->position, a->position), arm_a), arm_b);
    return (JointPose){
        .centers = {vec_add(a->position, shifts[SIDE_A].linear),
                    vec_add(b->position, shifts[SIDE_B].linear)},
        .arms = {arm_a, arm_b},
        .turns = {(a->angle - joint->start_angles[SIDE_A]) + shifts[SIDE_A].angular,
                  (b->angle - joint->start_angles[SIDE_B]) + shifts[SIDE_B].angular},
        .apart = vec_add(apart, vec_sub(shifts[SIDE_B].linear, shifts[SIDE_A].linear)),
        .axis = turned(rotation_a, &joint->axis),
    };
}

JointPose joint_pose(const mp_world *world, const Joint *joint) {
    return joint_shifted_pose(world, joint, UNSHIFTED);
}

JointPose joint_shifted_pose(const mp_world *world, const Joint *joint, const Twist shifts[SIDES]) {
    return shifted_pose(world, joint, shifts);
}

double joint_length(const Joint *joint, const JointPose *pose) {
    LengthGauge *gauge = joint->type->length;
    return gauge ? gauge(&joint->def, pose).value : vec_length(pose->apart);
}

static bool is_linear(const Rule *rule) {
    return !vec_is_zero(rule->measure.on[SIDE_B].linear) ||
           !vec_is_zero(rule->measure.on[SIDE_A].linear);
}

/* The inverse of the mass, or for a turning rule the inertia, that a rule moves. Levers are left
 * out, so that it is the same in every pose and a soft joint keeps its energy. */
static double steady_response(const mp_world *world, const Joint *joint, const Rule *rule) {
    double response = 0;
    for (int side = 0; side < SIDES; side++) {
        const Body *body = &world->bodies.items[joint->bodies[side]];
        Twist on = rule->measure.on[side];
        response += is_linear(rule) ? body->inverse_mass * vec_dot(on.linear, on.linear)
                                    : body->inverse_inertia * on.angular * on.angular;
    }
    return response;
}

static void soften(const mp_world *world, const Joint *joint, Rule *rule) {
    bool stays_hard = rule->role == ROLE_STOP || (is_one_sided(rule) && !joint->type->is_limit);
    double response = steady_response(world, joint, rule);
    if (rule->kind == RULE_HOLD && !stays_hard && response > 0) {
        double frequency = 2 * PI * joint->def.frequency;
        rule->kind = RULE_SPRING;
        rule->stiffness = frequency * frequency / response;
        rule->damping = 2 * joint->def.damping_ratio * frequency / response;
    }
}

/* A joint passes on no more than would break it. */
static void weaken(const Joint *joint, Rule *rule) {
    double leverage = joint->type->is_angular ? 1 : vec_length(rule->measure.on[SIDE_B].linear);
    if (leverage > 0 && rule->role != ROLE_STOP) {
        rule->least_force = max_of(rule->least_force, -joint->def.break_force / leverage);
        rule->most_force = min_of(rule->most_force, joint->def.break_force / leverage);
    }
}

static void steer(const Situation *at, const Rules *list) {
    const Solver *solver = &at->world->solver;
    double seconds = at->shifts == UNSHIFTED ? 0 : (solver->substep + 1) * solver->substep_seconds;
    Steering steering = joint_steering(at->world, at->joint, seconds);
    for (Rule *rule = list->items; rule < list->items + list->count; rule++) {
        rule->measure.value += rule_to_come(rule, &steering);
        if (rule->role == ROLE_MOTOR) {
            rule->speed = steering.motor_speed;
        }
    }
}

static __attribute__((noinline)) void list_elaborately(const Situation *at, Rules *list) {
    const Joint *joint = at->joint;
    if (joint->type->list_rules_at) {
        joint->type->list_rules_at(at, list);
    } else {
        joint->type->list_rules(&joint->def, at->pose, list);
    }
    for (int i = 0; joint->def.frequency > 0 && i < list->count; i++) {
        soften(at->world, joint, &list->items[i]);
    }
    for (int i = 0; can_break(joint) && i < list->count; i++) {
        weaken(joint, &list->items[i]);
    }
    if (joint->is_steered) {
        steer(at, list);
    }
}

int joint_list_rules(const mp_world *world, const Joint *joint, const Twist *shifts,
                     Rule rules[MAX_RULES]) {
    JointPose pose = shifted_pose(world, joint, shifts);
    Rules list = {rules, 0};
    if (joint->is_elaborate) {
        list_elaborately(&(Situation){world, joint, &pose, shifts}, &list);
    } else {
        joint->type->list_rules(&joint->def, &pose, &list);
    }
    while (list.count == 0 || list.count % 2 != 0) {
        hold_at_zero(&list, (Measure){0});
        give_role(&list, ROLE_SPARE);
    }
    return list.count;
}

/* A rule either acts at the anchors, or only turns. */
Load joint_load(const Joint *joint, const Rule *rules, const double *forces) {
    Load load = {0};
    for (int i = 0; i < joint->rule_count; i++) {
        const Twist *on = rules[i].measure.on;
        load.forces[SIDE_A] = vec_advance(load.forces[SIDE_A], on[SIDE_A].linear, forces[i]);
        load.forces[SIDE_B] = vec_advance(load.forces[SIDE_B], on[SIDE_B].linear, forces[i]);
        load.torque += vec_is_zero(on[SIDE_B].linear) ? on[SIDE_B].angular * forces[i] : 0;
        load.motor_force += rules[i].role == ROLE_MOTOR ? forces[i] : 0;
    }
    return load;
}

void joint_count_load(const mp_world *world, Joint *joint, Load load, uint32_t span) {
    if (joint->counted_step != world->effort.steps) {
        joint->counted_step = world->effort.steps;
        joint->mean = (Load){0};
    }
    joint->mean = load_advance(joint->mean, load, (double)span / WHOLE_STEP);
}

void joint_count_energy(mp_world *world, Joint *joint, double work, double heat) {
    joint->work += work;
    joint->heat += heat;
    world->ledger.work += work;
    world->ledger.heat += heat;
}

uint32_t joint_dynamic_body(const mp_world *world, const Joint *joint) {
    return joint->bodies[is_dynamic(&world->bodies.items[joint->bodies[SIDE_B]])];
}

void joint_break(mp_world *world, Joint *joint) {
    if (joint->is_broken) {
        return;
    }
    joint->is_broken = true;
    bitset_remove(&world->joints.slots.awake, (uint32_t)(joint - world->joints.items));
    contacts_expire(world, joint_dynamic_body(world, joint));
    if (joint->is_geared) {
        gears_release(world, joint);
    }
}

void joint_snap(mp_world *world, Joint *joint, double stored_energy) {
    if (!joint->is_broken) {
        joint_count_energy(world, joint, 0, world->settings.ledger ? stored_energy : 0);
        joint_break(world, joint);
    }
}

bool joint_is_overloaded(const Joint *joint, const Rule *rules, const double *forces) {
    double own[MAX_RULES] = {0};
    for (int i = 0; i < joint->rule_count; i++) {
        own[i] = rules[i].role == ROLE_STOP ? 0 : forces[i];
    }
    Load load = joint_load(joint, rules, own);
    /* The rules' forces stop just at the strength. */
    double size =
        vec_length(load.forces[SIDE_B]) + (joint->type->is_angular ? fabs(load.torque) : 0);
    return size >= joint->def.break_force * (1 - ROUNDING);
}

void joint_note_pace(const mp_world *world, Joint *joint, const Rule *rules, const Load *load) {
    static const double SPRING_RADIANS_A_SUBSTEP = 0.25;
    /* A pace is let go slowly: switching substeps in time with a swing could feed it. */
    static const double MEMORY_SECONDS = 0.25;

    const Body *a = &world->bodies.items[joint->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[joint->bodies[SIDE_B]];
    double pace = sqrt(joint->sway * vec_length(load->forces[SIDE_B]));
    joint->pulls[SIDE_A] = 0;
    joint->pulls[SIDE_B] = 0;
    for (int i = 0; i < joint->rule_count; i++) {
        const Twist *on = rules[i].measure.on;
        if (rules[i].kind == RULE_SPRING ||
            (rules[i].kind == RULE_DRIVE && rules[i].most_force < MP_UNLIMITED)) {
            joint->pulls[SIDE_A] +=
                fabs(joint->forces[i]) * twist_bound(body_yield(a, on[SIDE_A]), a->form->extent);
            joint->pulls[SIDE_B] +=
                fabs(joint->forces[i]) * twist_bound(body_yield(b, on[SIDE_B]), b->form->extent);
        }
        if (rules[i].kind == RULE_SPRING) {
            double response = body_response(a, on[SIDE_A]) + body_response(b, on[SIDE_B]);
            pace = max_of(pace, sqrt(rules[i].stiffness * response) / SPRING_RADIANS_A_SUBSTEP);
        }
    }
    double memory = MEMORY_SECONDS * world->settings.time_scale;
    joint->pace = max_of(pace, joint->pace * (1 - world->stride.seconds / memory));
}
