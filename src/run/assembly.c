#include "assembly.h"

#include <base/trig.h>

bool assemble_world(Run *run) {
    const SceneWorld *written = &run->scene->world;
    mp_world_def def;
    mp_world_def_init(&def, sizeof def);
    def.gravity = written->gravity;
    def.attraction = written->attraction;
    def.sleep = written->sleep;
    def.substeps = written->substeps;
    def.iterations = written->iterations;
    def.refine = written->rate == 0;
    mp_world_destroy(run->world);
    run->world = NULL;
    run->gravity = written->gravity;
    return run_note(run, mp_world_create(&def, &run->world), SCENE_NONE, SCENE_NONE);
}

static void add_shape(mp_builder *builder, const Description *scene, const SceneShape *shape) {
    mp_shape_def def;
    mp_shape_def_init(&def, sizeof def);
    def.kind = shape->kind;
    def.points = scene->points + shape->points.first;
    def.point_count = (size_t)shape->points.count;
    def.radius = shape->radius;
    def.closed = shape->closed;
    def.density = shape->density;
    def.friction = shape->friction;
    def.restitution = shape->restitution;
    def.rolling_resistance = shape->rolling_resistance;
    def.surface_speed = shape->surface_speed;
    mp_builder_add_shape(builder, &def);
}

bool assemble_body(Run *run, mp_builder *builder, int body) {
    const SceneBody *written = &run->scene->bodies[body];
    for (int i = 0; i < written->shapes.count; i++) {
        add_shape(builder, run->scene, &run->scene->shapes[written->shapes.first + i]);
    }
    mp_body_def def;
    mp_body_def_init(&def, sizeof def);
    def.type = written->type;
    def.position = written->position;
    def.angle = written->angle;
    def.velocity = written->velocity;
    def.angular_velocity = written->angular_velocity;
    def.mass = written->mass;
    def.linear_damping = written->linear_damping;
    def.angular_damping = written->angular_damping;
    def.drag = written->drag;
    def.gravity_scale = written->gravity_scale;
    def.fixed_rotation = written->fixed_rotation;
    def.sleep = written->sleep;
    def.layers = written->layers;
    def.collides_with = written->collides_with;
    def.tag = (uint64_t)body + 1;
    mp_status status = mp_builder_add_body(builder, &def, &run->bodies[body].handle);
    return run_note(run, status, body, SCENE_NONE);
}

Vec2 written_anchor(const Run *run, const SceneJoint *joint, SceneAnchor at, Vec2 given) {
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
