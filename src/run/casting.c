#include "casting.h"

#include "assembly.h"

#include <base/trig.h>

static bool cast_body(Run *run, mp_builder *builder, int body, CastBody *cast) {
    if (!assemble_body(run, builder, body)) {
        return false;
    }
    mp_body_state state = body_state(run, body);
    run->bodies[body].written_center = state.position;
    *cast = (CastBody){
        .name = run->scene->bodies[body].name,
        .type = state.type,
        .mass = state.mass,
        .inertia = state.inertia,
        .local_center = state.local_center,
        .shape_count = run->scene->bodies[body].shapes.count,
    };
    return true;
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

static bool cast_joint(Run *run, mp_builder *builder, int joint, CastJoint *cast) {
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

static const CastShape *center_shapes(Run *run, SceneRange range, Vec2 center) {
    const SceneShape *written = run->scene->shapes + range.first;
    size_t point_count = 0;
    for (int i = 0; i < range.count; i++) {
        point_count += (size_t)written[i].points.count;
    }
    CastShape *shapes = run_allocate(run, (size_t)range.count, sizeof *shapes);
    Vec2 *points = run_allocate(run, point_count, sizeof *points);
    for (int i = 0; i < range.count && run_is_well(run); i++) {
        const SceneShape *shape = &written[i];
        shapes[i] =
            (CastShape){shape->kind, points, shape->points.count, shape->radius, shape->closed};
        for (int k = 0; k < shape->points.count; k++) {
            *points++ = vec_sub(run->scene->points[shape->points.first + k], center);
        }
    }
    return shapes;
}

static void cast_shapes(Run *run, CastBody *bodies) {
    const SceneBody *written = run->scene->bodies;
    for (int i = 0; i < run->scene->body_count && run_is_well(run); i++) {
        Vec2 center = bodies[i].local_center;
        bool like_last = i > 0 && written[i].shapes.first == written[i - 1].shapes.first &&
                         written[i].shapes.count == written[i - 1].shapes.count &&
                         center.x == bodies[i - 1].local_center.x &&
                         center.y == bodies[i - 1].local_center.y;
        bodies[i].shapes =
            like_last ? bodies[i - 1].shapes : center_shapes(run, written[i].shapes, center);
    }
}

bool casting_make(Run *run) {
    const Description *scene = run->scene;
    CastBody *bodies = run_allocate(run, (size_t)scene->body_count, sizeof *bodies);
    CastJoint *joints = run_allocate(run, (size_t)scene->joint_count, sizeof *joints);
    mp_builder *builder = NULL;
    if (!assemble_world(run) ||
        !run_note(run, mp_builder_create(run->world, &builder), SCENE_NONE, SCENE_NONE)) {
        return false;
    }
    bool is_well = true;
    for (int i = 0; i < scene->body_count && is_well; i++) {
        is_well = cast_body(run, builder, i, &bodies[i]);
    }
    for (int i = 0; i < scene->joint_count && is_well; i++) {
        is_well = cast_joint(run, builder, i, &joints[i]);
    }
    mp_builder_finish(builder);
    cast_shapes(run, bodies);
    run->cast = (Cast){bodies, scene->body_count, joints, scene->joint_count,
                       scene->world.rate > 0 ? scene->world.rate : AUTO_RATE};
    return run_is_well(run);
}
