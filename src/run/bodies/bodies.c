#include "bodies/bodies.h"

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
    def.static_friction = shape->static_friction;
    def.bulges = shape->bulges;
    def.sensor = shape->sensor;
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
    def.inertia = written->inertia;
    def.center_of_mass = written->center_of_mass;
    def.has_center_of_mass = written->has_center_of_mass;
    def.sticky = written->sticky;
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

bool cast_body(Run *run, mp_builder *builder, int body, CastBody *cast) {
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

static const CastShape *center_shapes(Run *run, const SceneBody *body, Vec2 center) {
    SceneRange range = body->shapes;
    const SceneShape *written = run->scene->shapes + range.first;
    size_t point_count = 0;
    for (int i = 0; i < range.count; i++) {
        point_count += (size_t)written[i].points.count;
    }
    CastShape *shapes = run_allocate(run, (size_t)range.count, sizeof *shapes);
    Vec2 *points = run_allocate(run, point_count, sizeof *points);
    for (int i = 0; i < range.count && run_is_well(run); i++) {
        const SceneShape *shape = &written[i];
        shapes[i] = (CastShape){shape->kind,   points,        shape->points.count, shape->radius,
                                shape->closed, shape->bulges, shape->sensor,       body->is_hoop};
        for (int k = 0; k < shape->points.count; k++) {
            *points++ = vec_sub(run->scene->points[shape->points.first + k], center);
        }
    }
    return shapes;
}

void cast_shapes(Run *run, CastBody *bodies) {
    const SceneBody *written = run->scene->bodies;
    for (int i = 0; i < run->scene->body_count && run_is_well(run); i++) {
        Vec2 center = bodies[i].local_center;
        bool like_last = i > 0 && written[i].shapes.first == written[i - 1].shapes.first &&
                         written[i].shapes.count == written[i - 1].shapes.count &&
                         center.x == bodies[i - 1].local_center.x &&
                         center.y == bodies[i - 1].local_center.y;
        bodies[i].shapes =
            like_last ? bodies[i - 1].shapes : center_shapes(run, &written[i], center);
    }
}
