/* Shorthand for the plain calls, which remembers its first failure. */
#include "world.h"

struct mp_builder {
    mp_world *world;
    Memory memory;
    mp_status status;
    mp_shape_def material;
    ARRAY(mp_shape_def) shapes;
    ARRAY(Vec2) points;   /* of the shapes, one after another */
    ARRAY(double) bulges; /* one for each point */
};

static mp_status status_of(const mp_builder *builder) {
    return builder ? builder->status : MP_ERROR_ARGUMENT;
}

mp_status mp_builder_create(mp_world *world, mp_builder **builder) {
    if (!world || !NEED_POINTER(world, builder)) {
        return MP_ERROR_ARGUMENT;
    }
    Memory memory = memory_open(world->memory.allocator, world->memory.context);
    *builder = memory_take(&memory, sizeof **builder);
    if (!*builder) {
        return MP_ERROR_MEMORY;
    }
    **builder = (mp_builder){.world = world, .memory = memory};
    return mp_shape_def_init(&(*builder)->material, sizeof(mp_shape_def));
}

mp_status mp_builder_finish(mp_builder *builder) {
    mp_status status = status_of(builder);
    if (builder) {
        Memory memory = builder->memory;
        memory_free_arrays(&memory);
        memory_free(&memory, builder);
    }
    return status;
}

mp_status mp_builder_set_material(mp_builder *builder, double density, double friction,
                                  double restitution) {
    if (status_of(builder) != MP_OK) {
        return status_of(builder);
    }
    builder->material.density = density;
    builder->material.friction = friction;
    builder->material.restitution = restitution;
    builder->status = shape_material_is_valid(builder->world, &builder->material, IN_ARGUMENTS)
                          ? MP_OK
                          : MP_ERROR_ARGUMENT;
    return builder->status;
}

static mp_status add_simple_body(mp_builder *builder, mp_body_type type, Vec2 center, Hull outline,
                                 mp_body *body) {
    if (status_of(builder) != MP_OK) {
        return status_of(builder);
    }
    if (!NEED_VECTOR(builder->world, center) ||
        !NEED(builder->world, type, (unsigned)type <= MP_BODY_KINEMATIC,
              "must be an mp_body_type")) {
        return builder->status = MP_ERROR_ARGUMENT;
    }
    mp_shape_def shape = builder->material;
    shape.kind = outline.count == 1 ? MP_SHAPE_CIRCLE : MP_SHAPE_POLYGON;
    shape.points = outline.points;
    shape.point_count = (size_t)outline.count;
    shape.radius = outline.radius;
    mp_body_def def;
    mp_body_def_init(&def, sizeof def);
    def.type = type;
    def.position = center;
    builder->status = mp_body_create(builder->world, &def, &shape, 1, body);
    return builder->status;
}

mp_status mp_builder_add_box(mp_builder *builder, mp_body_type type, mp_vec2 center, mp_vec2 size,
                             mp_body *body) {
    if (status_of(builder) == MP_OK &&
        !NEED(builder->world, size, vec_is_finite(size) && size.x > 0 && size.y > 0,
              "must be finite and above 0")) {
        builder->status = MP_ERROR_ARGUMENT;
    }
    Vec2 half = {size.x / 2, size.y / 2};
    const Vec2 corners[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    return add_simple_body(builder, type, center, (Hull){.points = corners, .count = 4}, body);
}

mp_status mp_builder_add_ball(mp_builder *builder, mp_body_type type, mp_vec2 center, double radius,
                              mp_body *body) {
    if (status_of(builder) == MP_OK && !NEED_ABOVE_0(builder->world, radius)) {
        builder->status = MP_ERROR_ARGUMENT;
    }
    const Vec2 origin = {0, 0};
    return add_simple_body(builder, type, center, (Hull){&origin, NULL, 1, radius}, body);
}

mp_status mp_builder_add_hinge(mp_builder *builder, mp_body body_a, mp_body body_b, mp_vec2 anchor,
                               mp_joint *joint) {
    mp_joint_def def;
    mp_joint_def_init(&def, sizeof def);
    def.type = MP_JOINT_REVOLUTE;
    def.body_a = body_a;
    def.body_b = body_b;
    def.anchor_a = anchor;
    def.anchor_b = anchor;
    return mp_builder_add_joint(builder, &def, joint);
}

mp_status mp_builder_add_shape(mp_builder *builder, const mp_shape_def *def) {
    if (status_of(builder) != MP_OK) {
        return status_of(builder);
    }
    mp_shape_def shape;
    if (!NEED_DEFINITION(builder->world, def, shape_def_copy(&shape, def)) ||
        !shape_is_valid(builder->world, &shape, IN_DEF)) {
        builder->status = MP_ERROR_ARGUMENT;
    } else if (!ARRAY_MAKE_ROOM(&builder->memory, builder->shapes, 1) ||
               !ARRAY_MAKE_ROOM(&builder->memory, builder->points, shape.point_count) ||
               !ARRAY_MAKE_ROOM(&builder->memory, builder->bulges, shape.point_count)) {
        builder->status = MP_ERROR_MEMORY;
    } else {
        ARRAY_PUSH(builder->shapes, shape);
        for (size_t i = 0; i < shape.point_count; i++) {
            ARRAY_PUSH(builder->points, shape.points[i]);
            bool is_bent = shape.kind == MP_SHAPE_CURVE && shape.bulges &&
                           i < shape.point_count - !shape.closed;
            ARRAY_PUSH(builder->bulges, is_bent ? shape.bulges[i] : 0);
        }
    }
    return builder->status;
}

mp_status mp_builder_add_body(mp_builder *builder, const mp_body_def *def, mp_body *body) {
    if (status_of(builder) != MP_OK) {
        return status_of(builder);
    }
    size_t first_point = 0;
    for (uint32_t i = 0; i < builder->shapes.count; i++) {
        builder->shapes.items[i].points = builder->points.items + first_point;
        builder->shapes.items[i].bulges = builder->bulges.items + first_point;
        first_point += builder->shapes.items[i].point_count;
    }
    builder->status =
        mp_body_create(builder->world, def, builder->shapes.items, builder->shapes.count, body);
    builder->shapes.count = 0;
    builder->points.count = 0;
    builder->bulges.count = 0;
    return builder->status;
}

mp_status mp_builder_add_joint(mp_builder *builder, const mp_joint_def *def, mp_joint *joint) {
    if (status_of(builder) != MP_OK) {
        return status_of(builder);
    }
    builder->status = mp_joint_create(builder->world, def, joint);
    return builder->status;
}
