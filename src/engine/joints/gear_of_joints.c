/* Ties two hinges or sliders, so that the second moves `ratio` times as far as the first. One body
 * of each is the gear's own, and the other is its carrier. */
#include "world.h"

static uint32_t end_body(const Joint *gear, int end) {
    return end < SIDES ? gear->bodies[end] : gear->gearing.carriers[end - SIDES];
}

/* A body that is more than one end takes all its share at the first. */
static int end_of(const Joint *gear, uint32_t body) {
    int end = 0;
    while (end_body(gear, end) != body) {
        end++;
    }
    return end;
}

static Measure measure_motion(const Situation *at, const Joint *tied) {
    Twist shifts[SIDES];
    for (int side = 0; side < SIDES; side++) {
        int end = end_of(at->joint, tied->bodies[side]);
        shifts[side] = end < SIDES || at->joint->has_wing ? at->shifts[end] : (Twist){0};
    }
    JointPose pose = joint_shifted_pose(at->world, tied, shifts);
    return tied->def.type == MP_JOINT_PRISMATIC ? measure_slide(&pose, pose.axis)
                                                : measure_angle(&tied->def, &pose);
}

static void list_rules(const Situation *at, Rules *rules) {
    const Joint *gear = at->joint;
    const mp_joint handles[SIDES] = {gear->def.joint_a, gear->def.joint_b};
    const double factors[SIDES] = {-gear->def.ratio, 1};
    double slip = -gear->gearing.start;
    Twist on[JOINT_ENDS_AT_MOST] = {0};
    for (int i = 0; i < SIDES && !gear->is_broken; i++) {
        const Joint *tied = &at->world->joints.items[handles[i].index];
        Measure motion = measure_motion(at, tied);
        slip += factors[i] * motion.value;
        for (int side = 0; side < SIDES; side++) {
            int end = end_of(gear, tied->bodies[side]);
            on[end] = twist_advance(on[end], motion.on[side], factors[i]);
        }
    }
    hold_at_zero(rules, (Measure){slip, {on[SIDE_A], on[SIDE_B]}});
    drive(rules, (Measure){0, {on[SIDES + SIDE_A], on[SIDES + SIDE_B]}}, 0, 0);
    give_role(rules, ROLE_CARRIERS);
}

static uint32_t other_body(const Joint *joint, uint32_t body) {
    return joint->bodies[joint->bodies[SIDE_A] == body];
}

static const Joint *tied_joint(const mp_world *world, mp_joint handle) {
    return &world->joints.items[handle.index];
}

static bool can_be_tied(const Joint *joint) {
    return (joint->def.type == MP_JOINT_REVOLUTE || joint->def.type == MP_JOINT_PRISMATIC) &&
           !joint->is_broken;
}

/* With a dynamic body of each joint, the gear puts all four in one island and one linkage. */
mp_status gear_choose_bodies(const mp_world *world, mp_joint_def *def) {
    static const char GONE[] = "was destroyed, or never made";
    static const char UNFIT[] = "must be a revolute or prismatic joint that has not broken";
    if (!NEED(world, def->joint_a, joint_exists(world, def->joint_a), GONE) ||
        !NEED(world, def->joint_b, joint_exists(world, def->joint_b), GONE)) {
        return MP_ERROR_HANDLE;
    }
    const Joint *first = tied_joint(world, def->joint_a);
    const Joint *second = tied_joint(world, def->joint_b);
    if (!NEED(world, def->joint_a, can_be_tied(first), UNFIT) ||
        !NEED(world, def->joint_b, can_be_tied(second), UNFIT) ||
        !NEED(world, def->joint_b, first != second, "must differ from def->joint_a")) {
        return MP_ERROR_ARGUMENT;
    }
    uint32_t a = joint_dynamic_body(world, first);
    uint32_t b = joint_dynamic_body(world, second);
    a = a == b ? other_body(first, a) : a;
    def->body_a = a == GROUND ? (mp_body){0, 0} : body_handle(world, a);
    def->body_b = body_handle(world, b);
    return MP_OK;
}

static bool prepare(mp_world *world, Joint *gear) {
    const mp_joint handles[SIDES] = {gear->def.joint_a, gear->def.joint_b};
    for (int side = 0; side < SIDES; side++) {
        Joint *tied = &world->joints.items[handles[side].index];
        uint32_t carrier = other_body(tied, gear->bodies[side]);
        tied->is_geared = true;
        gear->gearing.carriers[side] = carrier;
        gear->has_wing |= world->bodies.items[carrier].type != MP_BODY_STATIC;
    }
    Rule rules[MAX_RULES];
    joint_list_rules(world, gear, UNSHIFTED, rules);
    gear->gearing.start = rules->measure.value;
    return true;
}

const JointType GEAR_OF_JOINTS = {
    .prepare = prepare, .list_rules_at = list_rules, .is_angular = true};

bool gear_is_tied_to(const Joint *gear, const Joint *tied) {
    return gear->type == &GEAR_OF_JOINTS && (gear->def.joint_a.generation == tied->generation ||
                                             gear->def.joint_b.generation == tied->generation);
}

void gears_release(mp_world *world, const Joint *tied) {
    const Body *body = &world->bodies.items[joint_dynamic_body(world, tied)];
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        Joint *gear = &world->joints.items[edge_item(edge)];
        if (gear_is_tied_to(gear, tied)) {
            joint_break(world, gear);
        }
    }
}

void gear_count_carried_load(mp_world *world, const Joint *gear, const Rule *rules, double force) {
    const mp_joint handles[SIDES] = {gear->def.joint_a, gear->def.joint_b};
    for (int side = 0; side < SIDES; side++) {
        Joint *tied = &world->joints.items[handles[side].index];
        Load load = {0};
        load.forces[tied->bodies[SIDE_B] == gear->gearing.carriers[side]] =
            vec_scale(rules[1].measure.on[side].linear, force);
        joint_count_load(world, tied, load, world->strides.span);
    }
}
