#include "joints/joints.h"

#include <base/trig.h>

/* Where a joint's anchor is as the scene is written. */
static Vec2 written_anchor(const Run *run, const SceneJoint *joint, SceneAnchor at, Vec2 given) {
    int body = at == SCENE_ANCHOR_CENTER_OF_A ? joint->body_a : joint->body_b;
    return at == SCENE_ANCHOR_GIVEN || body == SCENE_NONE ? given
                                                          : run->bodies[body].written_center;
}

/* A spool's radius, signed by the side of it on which its anchor lies. */
static double spool_radius(Vec2 center, Vec2 anchor, Vec2 far_end) {
    Vec2 arm = vec_sub(anchor, center);
    return vec_cross(arm, vec_sub(far_end, center)) < 0 ? -vec_length(arm) : vec_length(arm);
}

static void define_spools(const Run *run, const SceneJoint *written, mp_joint_def *def) {
    Vec2 a = written->wound_a ? run->bodies[written->body_a].written_center : def->anchor_a;
    Vec2 b = written->wound_b ? run->bodies[written->body_b].written_center : def->anchor_b;
    def->spool_a = spool_radius(a, def->anchor_a, b);
    def->spool_b = spool_radius(b, def->anchor_b, a);
    def->anchor_a = a;
    def->anchor_b = b;
}

static void define_joint(const Run *run, const SceneJoint *written, mp_joint_def *def) {
    mp_joint_def_init(def, sizeof *def);
    def->type = written->type;
    if (written->body_a != SCENE_NONE) {
        def->body_a = run->bodies[written->body_a].handle;
    }
    def->body_b = run->bodies[written->body_b].handle;
    def->anchor_a = written_anchor(run, written, written->anchor_a_at, written->anchor_a);
    def->anchor_b = written_anchor(run, written, written->anchor_b_at, written->anchor_b);
    def->axis = written->axis;
    def->over_a = written->over_a;
    def->over_b = written->over_b;
    def->length = written->length;
    def->ratio = written->ratio;
    def->limited = written->limited;
    def->lower = written->lower;
    def->upper = written->upper;
    def->motor = written->motor;
    def->motor_speed = written->motor_speed;
    def->motor_strength = written->motor_strength;
    def->stiffness = written->stiffness;
    def->damping = written->damping;
    def->friction_torque = written->friction_torque;
    def->frequency = written->frequency;
    def->damping_ratio = written->damping_ratio;
    def->break_force = written->break_force;
    def->collide = written->collide;
    def->rest = written->rest;
    def->friction_force = written->friction_force;
    define_spools(run, written, def);
}

/* A joint that starts late is where its bodies have carried it since the scene was written. */
static void carry_joint(const Run *run, int joint, mp_joint_def *def) {
    const SceneJoint *written = &run->scene->joints[joint];
    const CastJoint *cast = &run->cast.joints[joint];
    mp_body_state b = body_state(run, written->body_b);
    def->anchor_b =
        vec_add(b.position, vec_rotate(rotation_from_angle(b.angle), cast->local_anchor_b));
    def->angle = b.angle - run->scene->bodies[written->body_b].angle;
    if (written->body_a != SCENE_NONE) {
        mp_body_state a = body_state(run, written->body_a);
        Rotation turn = rotation_from_angle(a.angle);
        def->anchor_a = vec_add(a.position, vec_rotate(turn, cast->local_anchor_a));
        def->axis = vec_rotate(turn, cast->local_axis);
        def->angle -= a.angle - run->scene->bodies[written->body_a].angle;
    }
    def->length = cast->length;
}

bool assemble_joint(Run *run, mp_builder *builder, int joint) {
    if (run->scene->joints[joint].joint_a != SCENE_NONE) { /* it waits for `engage_gear` */
        return true;
    }
    mp_joint_def def;
    define_joint(run, &run->scene->joints[joint], &def);
    if (run->tick > 0) {
        carry_joint(run, joint, &def);
    }
    if (run->joints[joint].motor_setting != NULL) {
        def.motor = true;
        def.motor_speed = run->joints[joint].motor_setting->motor_speed;
    }
    mp_status status = mp_builder_add_joint(builder, &def, &run->joints[joint].handle);
    return run_note(run, status, SCENE_NONE, joint);
}

void engage_gear(Run *run, int joint) {
    const SceneJoint *written = &run->scene->joints[joint];
    for (int i = 0; i < 2; i++) {
        int tied = i == 0 ? written->joint_a : written->joint_b;
        if (!joint_is_present(run, tied) || joint_state(run, tied).broken) {
            return;
        }
    }
    mp_joint_def def;
    define_joint(run, written, &def);
    def.joint_a = run->joints[written->joint_a].handle;
    def.joint_b = run->joints[written->joint_b].handle;
    run_note(run, mp_joint_create(run->world, &def, &run->joints[joint].handle), SCENE_NONE, joint);
}

static Rotation written_rotation(const Run *run, int body) {
    return rotation_from_angle(body == SCENE_NONE ? 0 : run->scene->bodies[body].angle);
}

static Vec2 from_center(const Run *run, int body, Vec2 point) {
    if (body == SCENE_NONE) {
        return point;
    }
    Vec2 offset = vec_sub(point, run->bodies[body].written_center);
    return vec_unrotate(written_rotation(run, body), offset);
}

bool cast_joint(Run *run, mp_builder *builder, int joint, CastJoint *cast) {
    if (!assemble_joint(run, builder, joint)) {
        return false;
    }
    const SceneJoint *written = &run->scene->joints[joint];
    mp_joint_def def;
    define_joint(run, written, &def);
    *cast = (CastJoint){
        .local_anchor_a = from_center(run, written->body_a, def.anchor_a),
        .local_anchor_b = from_center(run, written->body_b, def.anchor_b),
        .local_axis = vec_unrotate(written_rotation(run, written->body_a), written->axis),
        .length = written->length == MP_UNSET ? joint_state(run, joint).length : written->length,
        .spool_a = def.spool_a,
        .spool_b = def.spool_b,
    };
    return true;
}
