#include "joints/joints.h"

#include <base/trig.h>

/* Where a joint's anchor is as the scene is written. */
static Vec2 written_anchor(const Run *run, const SceneJoint *joint, SceneAnchor at, Vec2 given) {
    int body = at == SCENE_ANCHOR_CENTER_OF_A ? joint->body_a : joint->body_b;
    return at == SCENE_ANCHOR_GIVEN || body == SCENE_NONE ? given
                                                          : run->bodies[body].written_center;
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
    Vec2 anchor_a = written_anchor(run, written, written->anchor_a_at, written->anchor_a);
    Vec2 anchor_b = written_anchor(run, written, written->anchor_b_at, written->anchor_b);
    *cast = (CastJoint){
        .local_anchor_a = from_center(run, written->body_a, anchor_a),
        .local_anchor_b = from_center(run, written->body_b, anchor_b),
        .local_axis = vec_unrotate(written_rotation(run, written->body_a), written->axis),
        .length = written->length == MP_UNSET ? joint_state(run, joint).length : written->length,
    };
    return true;
}
