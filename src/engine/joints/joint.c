/* Making, removing and reading joints. */
#include "core/sized.h"
#include "world.h"

#define LEAST_JOINT_DEF SIZE_THROUGH(mp_joint_def, collide)

static const mp_joint_def DEFAULT_JOINT = {.size = sizeof DEFAULT_JOINT,
                                           .axis = {1, 0},
                                           .length = MP_UNSET,
                                           .ratio = 1,
                                           .motor_strength = MP_UNLIMITED,
                                           .damping_ratio = 1,
                                           .break_force = MP_UNLIMITED};

mp_status mp_joint_def_init(mp_joint_def *def, size_t size) {
    return def_write(def, size, &DEFAULT_JOINT, LEAST_JOINT_DEF);
}

static bool def_is_valid(const mp_joint_def *def) {
    const double amounts[] = {def->motor_strength,  def->stiffness, def->damping,
                              def->friction_torque, def->frequency, def->damping_ratio};
    bool is_valid = joint_type(def->type) != NULL;
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++) {
        is_valid = is_valid && is_finite_and_at_least(amounts[i], 0);
    }
    return is_valid && vec_is_finite(def->anchor_a) && vec_is_finite(def->anchor_b) &&
           vec_is_finite(def->over_a) && vec_is_finite(def->over_b) &&
           is_finite_and_at_least(vec_length(def->axis), DBL_MIN) && isfinite(def->angle) &&
           (def->length == MP_UNSET || is_finite_and_at_least(def->length, 0)) &&
           isfinite(def->ratio) && (def->type != MP_JOINT_PULLEY || def->ratio > 0) &&
           isfinite(def->lower) && isfinite(def->upper) &&
           (!def->limited || def->lower <= def->upper) && isfinite(def->motor_speed) &&
           is_finite_and_at_least(def->break_force, DBL_MIN);
}

static mp_status check_bodies(const mp_world *world, const mp_joint_def *def) {
    bool is_tied_to_world = def->body_a.index == GROUND && def->body_a.generation == 0;
    if ((!is_tied_to_world && body_check(world, def->body_a) != MP_OK) ||
        body_check(world, def->body_b) != MP_OK) {
        return MP_ERROR_HANDLE;
    }
    bool can_move = is_dynamic(&world->bodies.items[def->body_a.index]) ||
                    is_dynamic(&world->bodies.items[def->body_b.index]);
    return can_move && def->body_a.index != def->body_b.index ? MP_OK : MP_ERROR_ARGUMENT;
}

/* Finds `reach` and `sway`. A body swings about its centre if held at both ends, as in a chain, but
 * a small one on a long arm can only swing about the anchor. */
static void size_up(const mp_world *world, Joint *joint) {
    static const double CHAIN_LINK_FACTOR =
        4; /* a rod's inertia about its end ÷ about its middle */
    const JointType *type = joint_type(joint->def.type);
    bool has_length = (type->is_strand || type->length) && joint->def.length > 0;
    joint->reach = has_length ? joint->def.length : INFINITY;
    for (int side = 0; side < SIDES; side++) {
        const Body *body = &world->bodies.items[joint->bodies[side]];
        if (!is_dynamic(body)) {
            continue;
        }
        double arm = vec_length(joint->arms[side]);
        double about_anchor = body->form->inertia + body->form->mass * arm * arm;
        joint->sway += arm * min_of(body->inverse_inertia, CHAIN_LINK_FACTOR / about_anchor);
        joint->sway += has_length ? body->inverse_mass / joint->def.length : 0;
        joint->reach = min_of(joint->reach, max_of(arm, body->form->extent));
    }
    if (type->is_angular) {
        joint->sway = 0;
    }
}

static void count_rules(const mp_world *world, Joint *joint) {
    Rule rules[MAX_RULES];
    joint->rule_count = joint_list_rules(world, joint, UNSHIFTED, rules);
    Load load = joint_load(joint, rules, joint->forces);
    joint_note_pace(world, joint, rules, &load);
}

static Joint make_joint(const mp_world *world, const mp_joint_def *def) {
    Joint joint = {.def = *def, .bodies = {def->body_a.index, def->body_b.index}};
    const Vec2 anchors[SIDES] = {def->anchor_a, def->anchor_b};
    for (int side = 0; side < SIDES; side++) {
        const Body *body = &world->bodies.items[joint.bodies[side]];
        joint.arms[side] = vec_unrotate(body->rotation, vec_sub(anchors[side], body->position));
        joint.start_angles[side] = body->angle;
    }
    Rotation rotation_a = world->bodies.items[joint.bodies[SIDE_A]].rotation;
    joint.axis = vec_unrotate(rotation_a, vec_unit_or(def->axis, DEFAULT_JOINT.axis));
    if (def->length == MP_UNSET) {
        JointPose pose = joint_pose(world, &joint);
        joint.def.length = joint_length(&joint, &pose);
    }
    size_up(world, &joint);
    count_rules(world, &joint);
    return joint;
}

/* Wakes the joint's dynamic bodies, and has them ask anew whether they collide. */
static void stir(mp_world *world, const Joint *joint) {
    for (int side = 0; side < SIDES; side++) {
        if (is_dynamic(&world->bodies.items[joint->bodies[side]])) {
            body_wake(world, joint->bodies[side]);
        }
    }
    contacts_expire(world, joint_dynamic_body(world, joint));
}

static void note_start(mp_world *world, Joint *joint) {
    joint->is_starting = joint->def.motor && joint_type(joint->def.type)->has_motor &&
                         joint->def.motor_strength >= MP_UNLIMITED;
    world->has_starting_motor |= joint->is_starting;
}

mp_status mp_joint_create(mp_world *world, const mp_joint_def *def, mp_joint *joint) {
    mp_joint_def own = DEFAULT_JOINT;
    if (!world || !def_read(&own, def, LEAST_JOINT_DEF) || !def_is_valid(&own)) {
        return MP_ERROR_ARGUMENT;
    }
    mp_status status = check_bodies(world, &own);
    if (status != MP_OK) {
        return status;
    }
    if (!POOL_MAKE_ROOM(&world->memory, world->joints, 1) ||
        !ARRAY_RESERVE(&world->memory, world->joint_edges,
                       SIDES * (size_t)world->joints.capacity)) {
        return MP_ERROR_MEMORY;
    }
    uint32_t index = POOL_TAKE(world->joints);
    Joint *made = &world->joints.items[index];
    *made = make_joint(world, &own);
    made->generation = world_next_generation(world);
    for (int side = 0; side < SIDES; side++) {
        Body *body = &world->bodies.items[made->bodies[side]];
        edge_link(&world->joint_edges, &body->first_joint, edge_of(index, side));
    }
    bitset_add(&world->joints.slots.awake, index);
    stir(world, made);
    note_start(world, made);
    if (joint) {
        *joint = (mp_joint){index, made->generation};
    }
    return MP_OK;
}

void joint_destroy(mp_world *world, uint32_t index) {
    const Joint *joint = &world->joints.items[index];
    for (int side = 0; side < SIDES; side++) {
        Body *body = &world->bodies.items[joint->bodies[side]];
        edge_unlink(&world->joint_edges, &body->first_joint, edge_of(index, side));
    }
    stir(world, joint);
    POOL_RELEASE(world->joints, index);
}

static mp_status joint_check(const mp_world *world, mp_joint handle) {
    if (!world) {
        return MP_ERROR_ARGUMENT;
    }
    bool exists = bitset_has(&world->joints.slots.used, handle.index) &&
                  world->joints.items[handle.index].generation == handle.generation;
    return exists ? MP_OK : MP_ERROR_HANDLE;
}

mp_status mp_joint_destroy(mp_world *world, mp_joint joint) {
    mp_status status = joint_check(world, joint);
    if (status == MP_OK) {
        joint_destroy(world, joint.index);
    }
    return status;
}

mp_status mp_joint_set_motor_speed(mp_world *world, mp_joint joint, double speed) {
    mp_status status = isfinite(speed) ? joint_check(world, joint) : MP_ERROR_ARGUMENT;
    if (status != MP_OK) {
        return status;
    }
    Joint *own = &world->joints.items[joint.index];
    if (!joint_type(own->def.type)->has_motor) {
        return MP_ERROR_ARGUMENT;
    }
    own->def.motor = true;
    own->def.motor_speed = speed;
    count_rules(world, own);
    stir(world, own);
    note_start(world, own);
    return MP_OK;
}

void joints_scale_forces(mp_world *world, double factor) {
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->joints.slots.awake) {
        Joint *joint = &world->joints.items[index];
        for (int rule = 0; rule < MAX_RULES; rule++) {
            joint->forces[rule] *= factor;
            joint->preloads[rule] *= factor;
        }
        joint->pace = 0;
        count_rules(world, joint);
    }
}

bool joints_forbid_collision(const mp_world *world, uint32_t first_body, uint32_t second_body) {
    /* A joint between the two is in both lists, so it is enough to reach the end of either. */
    uint32_t edge = world->bodies.items[first_body].first_joint;
    uint32_t other_edge = world->bodies.items[second_body].first_joint;
    while (edge != NONE && other_edge != NONE) {
        const uint32_t edges[] = {edge, other_edge};
        const uint32_t sought[] = {second_body, first_body};
        for (int i = 0; i < 2; i++) {
            const Joint *joint = &world->joints.items[edge_item(edges[i])];
            if (joint->bodies[edge_far_side(edges[i])] == sought[i] && !joint->def.collide &&
                !joint->is_broken) {
                return true;
            }
        }
        edge = world->joint_edges.items[edge].next;
        other_edge = world->joint_edges.items[other_edge].next;
    }
    return false;
}

static double stored_energy(const mp_world *world, const Joint *joint) {
    Rule rules[MAX_RULES];
    int count = joint_list_rules(world, joint, UNSHIFTED, rules);
    double energy = 0;
    for (int i = 0; i < count; i++) {
        if (rules[i].kind == RULE_SPRING) {
            double value = rules[i].measure.value;
            double stretch = is_one_sided(&rules[i]) ? min_of(value, 0) : value;
            energy += rules[i].stiffness * stretch * stretch / 2;
        }
    }
    return energy;
}

mp_status mp_joint_get_state(const mp_world *world, mp_joint joint, mp_joint_state *state,
                             size_t size) {
    bool has_room = state && size >= SIZE_THROUGH(mp_joint_state, broken);
    mp_status status = has_room ? joint_check(world, joint) : MP_ERROR_ARGUMENT;
    if (status != MP_OK) {
        return status;
    }
    const Joint *own = &world->joints.items[joint.index];
    JointPose pose = joint_pose(world, own);
    mp_joint_state report = {
        .anchor_a = vec_add(pose.centers[SIDE_A], pose.arms[SIDE_A]),
        .anchor_b = vec_add(pose.centers[SIDE_B], pose.arms[SIDE_B]),
        .angle = joint_type(own->def.type)->is_strand ? arctangent(pose.apart.x, -pose.apart.y)
                                                      : measure_angle(&own->def, &pose).value,
        .length = joint_length(own, &pose),
        .travel = vec_dot(pose.apart, pose.axis),
        .broken = own->is_broken,
    };
    if (!own->is_broken) {
        report.force_a = own->mean.forces[SIDE_A];
        report.force_b = own->mean.forces[SIDE_B];
        report.torque = own->mean.torque;
        report.energy = stored_energy(world, own);
    }
    sized_write(state, size, &report, sizeof report);
    return MP_OK;
}
