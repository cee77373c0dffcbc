/* Making and removing joints. */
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

static bool geometry_is_valid(const mp_world *world, const mp_joint_def *def) {
    return NEED_VECTOR(world, def->anchor_a) && NEED_VECTOR(world, def->anchor_b) &&
           NEED_VECTOR(world, def->over_a) && NEED_VECTOR(world, def->over_b) &&
           NEED(world, def->axis, is_finite_and_at_least(vec_length(def->axis), DBL_MIN),
                "must be finite and not zero") &&
           NEED_FINITE(world, def->angle) && NEED_FINITE(world, def->spool_a) &&
           NEED_FINITE(world, def->spool_b) &&
           NEED(world, def->length,
                def->length == MP_UNSET || is_finite_and_at_least(def->length, 0),
                "must be MP_UNSET, or finite and at least 0") &&
           NEED_FINITE(world, def->ratio) &&
           NEED(world, def->ratio, def->type != MP_JOINT_PULLEY || def->ratio > 0,
                "must be above 0 for a pulley") &&
           NEED_FINITE(world, def->lower) && NEED_FINITE(world, def->upper) &&
           NEED(world, def->lower, !def->limited || def->lower <= def->upper,
                "must not be above def->upper");
}

static bool def_is_valid(const mp_world *world, const mp_joint_def *def) {
    return NEED(world, def->type, joint_type(def) != NULL, "must be an mp_joint_type") &&
           geometry_is_valid(world, def) && NEED_FINITE(world, def->motor_speed) &&
           NEED_AT_LEAST_0(world, def->motor_strength) && NEED_AT_LEAST_0(world, def->stiffness) &&
           NEED_AT_LEAST_0(world, def->damping) && NEED_FINITE(world, def->rest) &&
           NEED_AT_LEAST_0(world, def->friction_torque) &&
           NEED_AT_LEAST_0(world, def->friction_force) && NEED_AT_LEAST_0(world, def->frequency) &&
           NEED_AT_LEAST_0(world, def->damping_ratio) && NEED_ABOVE_0(world, def->break_force);
}

static mp_status check_bodies(const mp_world *world, const mp_joint_def *def) {
    bool is_tied_to_world = def->body_a.index == GROUND && def->body_a.generation == 0;
    if (!NEED(world, def->body_a, is_tied_to_world || body_exists(world, def->body_a),
              "was destroyed, or never made") ||
        !NEED(world, def->body_b, body_exists(world, def->body_b),
              "was destroyed, or never made")) {
        return MP_ERROR_HANDLE;
    }
    bool can_move = is_dynamic(&world->bodies.items[def->body_a.index]) ||
                    is_dynamic(&world->bodies.items[def->body_b.index]);
    return NEED(world, def->body_b, def->body_a.index != def->body_b.index,
                "must differ from def->body_a") &&
                   NEED(world, def->body_b, can_move, "must be dynamic, unless def->body_a is")
               ? MP_OK
               : MP_ERROR_ARGUMENT;
}

/* A body swings about its centre if held at both ends, as in a chain, but
 * a small one on a long arm can only swing about the anchor. */
void joint_size_up(const mp_world *world, Joint *joint) {
    static const double CHAIN_LINK_FACTOR =
        4; /* a rod's inertia about its end ÷ about its middle */
    bool has_length = joint_has_length(joint) && joint->def.length > 0;
    joint->sway = 0;
    joint->reach = has_length ? joint->def.length : INFINITY;
    for (int side = 0; side < SIDES; side++) {
        const Body *body = &world->bodies.items[joint->bodies[side]];
        if (!is_dynamic(body)) {
            continue;
        }
        double arm = vec_length(joint->arms[side]);
        double about_anchor = body_inertia(body) + body->mass * arm * arm;
        joint->sway += arm * min_of(body->inverse_inertia, CHAIN_LINK_FACTOR / about_anchor);
        joint->sway += has_length ? body->inverse_mass / joint->def.length : 0;
        joint->reach = min_of(joint->reach, max_of(arm, body->form->extent));
    }
    if (joint->type->is_angular) {
        joint->sway = 0;
    }
    double seconds = world->settings.time_scale;
    joint->slight = seconds == 1 ? joint->reach : joint->reach * joint->reach / (seconds * seconds);
}

static void count_rules(const mp_world *world, Joint *joint) {
    Rule rules[MAX_RULES];
    joint->rule_count = joint_list_rules(world, joint, UNSHIFTED, rules);
    Load load = joint_load(joint, rules, joint->forces);
    joint_note_pace(world, joint, rules, &load);
}

static Joint make_joint(const mp_world *world, const mp_joint_def *def) {
    Joint joint = {joint_type(def), .def = *def, .pressing = -1,
                   .bodies = {def->body_a.index, def->body_b.index}};
    joint.is_elaborate = joint.type->list_rules_at || def->type == MP_JOINT_FRICTION ||
                         def->frequency > 0 || can_break(&joint);
    const Vec2 anchors[SIDES] = {def->anchor_a, def->anchor_b};
    const double spools[SIDES] = {def->spool_a, def->spool_b};
    for (int side = 0; side < SIDES; side++) {
        const Body *body = &world->bodies.items[joint.bodies[side]];
        if (joint.type != &WOUND_ROPE || spools[side] == 0) {
            joint.arms[side] = vec_unrotate(body->rotation, vec_sub(anchors[side], body->position));
        }
        joint.start_angles[side] = body->angle;
    }
    Rotation rotation_a = world->bodies.items[joint.bodies[SIDE_A]].rotation;
    joint.axis = vec_unrotate(rotation_a, vec_unit_or(def->axis, DEFAULT_JOINT.axis));
    if (def->length == MP_UNSET) {
        JointPose pose = joint_pose(world, &joint);
        joint.def.length = joint_length(&joint, &pose);
    }
    joint_size_up(world, &joint);
    return joint;
}

void joint_wake(mp_world *world, const Joint *joint) {
    for (int side = 0; side < SIDES; side++) {
        if (is_dynamic(&world->bodies.items[joint->bodies[side]])) {
            body_wake(world, joint->bodies[side]);
        }
    }
}

/* Its bodies also ask anew whether they collide. */
static void stir(mp_world *world, const Joint *joint) {
    joint_wake(world, joint);
    contacts_expire(world, joint_dynamic_body(world, joint));
}

void joint_start(mp_world *world, Joint *joint) {
    count_rules(world, joint);
    stir(world, joint);
    joint->is_starting =
        joint->def.motor && joint->type->has_motor && joint->def.motor_strength >= MP_UNLIMITED;
    world->has_starting_motor |= joint->is_starting;
}

mp_status mp_joint_create(mp_world *world, const mp_joint_def *def, mp_joint *joint) {
    mp_joint_def own = DEFAULT_JOINT;
    if (!world || !NEED_DEFINITION(world, def, def_read(&own, def, LEAST_JOINT_DEF)) ||
        !def_is_valid(world, &own)) {
        return MP_ERROR_ARGUMENT;
    }
    mp_status status =
        joint_type(&own) == &GEAR_OF_JOINTS ? gear_choose_bodies(world, &own) : MP_OK;
    status = status == MP_OK ? check_bodies(world, &own) : status;
    if (status != MP_OK) {
        return status;
    }
    if (!POOL_MAKE_ROOM(&world->memory, world->joints, 1) ||
        !ARRAY_RESERVE(&world->memory, world->joint_edges,
                       SIDES * (size_t)world->joints.capacity)) {
        return MP_ERROR_MEMORY;
    }
    Joint fresh = make_joint(world, &own);
    if (fresh.type->prepare && !fresh.type->prepare(world, &fresh)) {
        return MP_ERROR_ARGUMENT;
    }
    if (fresh.type->remember) {
        fresh.type->remember(world, &fresh);
    }
    uint32_t index = POOL_TAKE(world->joints);
    Joint *made = &world->joints.items[index];
    *made = fresh;
    made->generation = world_next_generation(world);
    for (int side = 0; side < SIDES; side++) {
        Body *body = &world->bodies.items[made->bodies[side]];
        edge_link(&world->joint_edges, &body->first_joint, edge_of(index, side));
    }
    bitset_add(&world->joints.slots.awake, index);
    joint_start(world, made);
    if (joint) {
        *joint = (mp_joint){index, made->generation};
    }
    return MP_OK;
}

void joint_destroy(mp_world *world, uint32_t index) {
    const Joint *joint = &world->joints.items[index];
    if (joint->is_geared) {
        gears_release(world, joint);
    }
    for (int side = 0; side < SIDES; side++) {
        Body *body = &world->bodies.items[joint->bodies[side]];
        edge_unlink(&world->joint_edges, &body->first_joint, edge_of(index, side));
    }
    stir(world, joint);
    POOL_RELEASE(world->joints, index);
}

bool joint_exists(const mp_world *world, mp_joint handle) {
    return bitset_has(&world->joints.slots.used, handle.index) &&
           world->joints.items[handle.index].generation == handle.generation;
}

mp_status joint_check(const mp_world *world, mp_joint joint) {
    if (!world) {
        return MP_ERROR_ARGUMENT;
    }
    return NEED(world, joint, joint_exists(world, joint), "was destroyed, or never made")
               ? MP_OK
               : MP_ERROR_HANDLE;
}

mp_status mp_joint_destroy(mp_world *world, mp_joint joint) {
    mp_status status = joint_check(world, joint);
    if (status == MP_OK) {
        joint_destroy(world, joint.index);
    }
    return status;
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
