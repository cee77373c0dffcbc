/* A shape's definition: its defaults, and what makes it valid. */
#include "bodies/form.h"
#include "core/sized.h"

#define LEAST_SHAPE_DEF SIZE_THROUGH(mp_shape_def, surface_speed)

enum { MAX_POLYLINE_POINTS = 1 << 24 };

static const mp_shape_def DEFAULT_SHAPE = {
    .size = sizeof DEFAULT_SHAPE, .density = 1, .friction = MP_UNSET, .static_friction = MP_UNSET};

mp_status mp_shape_def_init(mp_shape_def *def, size_t size) {
    return def_write(def, size, &DEFAULT_SHAPE, LEAST_SHAPE_DEF);
}

static bool counts_fit_kind(const mp_shape_def *shape) {
    size_t count = shape->point_count;
    switch (shape->kind) {
    case MP_SHAPE_CIRCLE:
        return count == 1 && shape->radius > 0;
    case MP_SHAPE_CAPSULE:
        return count == 2 && shape->radius > 0;
    case MP_SHAPE_POLYGON:
        return count >= 3 && count <= MP_MAX_POLYGON_VERTICES && shape->radius == 0;
    case MP_SHAPE_CURVE:
        return count >= 2 && count <= MAX_POLYLINE_POINTS && shape->radius >= 0;
    case MP_SHAPE_POLYLINE:
        return count >= 2 && count <= MAX_POLYLINE_POINTS && shape->radius == 0;
    }
    return false;
}

static bool geometry_is_valid(const mp_shape_def *shape) {
    if (!shape->points || !isfinite(shape->radius) || !counts_fit_kind(shape)) {
        return false;
    }
    for (size_t i = 0; i < shape->point_count; i++) {
        if (!vec_is_finite(shape->points[i])) {
            return false;
        }
    }
    bool has_bulges = shape->kind == MP_SHAPE_CURVE && shape->bulges;
    for (size_t i = 0; has_bulges && i < shape->point_count - !shape->closed; i++) {
        if (!(fabs(shape->bulges[i]) <= 1)) {
            return false;
        }
    }
    return shape->kind != MP_SHAPE_POLYGON ||
           polygon_winding(shape->points, (int)shape->point_count) != 0;
}

bool shape_material_is_valid(const mp_shape_def *shape) {
    return is_finite_and_at_least(shape->density, 0) &&
           (shape->friction == MP_UNSET || is_finite_and_at_least(shape->friction, 0)) &&
           (shape->static_friction == MP_UNSET ||
            is_finite_and_at_least(shape->static_friction, max_of(shape->friction, 0))) &&
           shape->restitution >= 0 && shape->restitution <= 1 &&
           is_finite_and_at_least(shape->rolling_resistance, 0) && isfinite(shape->surface_speed);
}

bool shape_def_read(mp_shape_def *shape, const mp_shape_def *theirs) {
    *shape = DEFAULT_SHAPE;
    return def_read(shape, theirs, LEAST_SHAPE_DEF) && geometry_is_valid(shape) &&
           shape_material_is_valid(shape);
}
