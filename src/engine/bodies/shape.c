/* A shape's definition: its defaults, and what makes it valid. */
#include "bodies/form.h"
#include "core/refusal.h"
#include "core/sized.h"

#define LEAST_SHAPE_DEF SIZE_THROUGH(mp_shape_def, surface_speed)

enum { MAX_POLYLINE_POINTS = 1 << 24 };

static const mp_shape_def DEFAULT_SHAPE = {
    .size = sizeof DEFAULT_SHAPE, .density = 1, .friction = MP_UNSET, .static_friction = MP_UNSET};

mp_status mp_shape_def_init(mp_shape_def *def, size_t size) {
    return def_write(def, size, &DEFAULT_SHAPE, LEAST_SHAPE_DEF);
}

/* As NEED, for a field that is spelt as the call's `source` has it. */
#define NEED_FIELD(field, condition, reason)                                                       \
    ((condition) || refuse(world,                                                                  \
                           source == IN_SHAPES ? "shapes->" #field                                 \
                           : source == IN_DEF  ? "def->" #field                                    \
                                               : #field,                                            \
                           reason))

typedef struct KindRule {
    size_t least_points, most_points;
    bool may_be_sharp, may_be_round;
    const char *points, *radius; /* the reasons for refusing them */
} KindRule;

static const KindRule KIND_RULES[] = {
    [MP_SHAPE_CIRCLE] = {1, 1, false, true, "must be 1 for a circle",
                         "must be finite and above 0 for a circle"},
    [MP_SHAPE_CAPSULE] = {2, 2, false, true, "must be 2 for a capsule",
                          "must be finite and above 0 for a capsule"},
    [MP_SHAPE_POLYGON] = {3, MP_MAX_POLYGON_VERTICES, true, false,
                          "must be from 3 to MP_MAX_POLYGON_VERTICES for a polygon",
                          "must be 0 for a polygon"},
    [MP_SHAPE_POLYLINE] = {2, MAX_POLYLINE_POINTS, true, false,
                           "must be from 2 to 2^24 for a polyline",
                           "must be 0 for a polyline; a wire is an MP_SHAPE_CURVE"},
    [MP_SHAPE_CURVE] = {2, MAX_POLYLINE_POINTS, true, true, "must be from 2 to 2^24 for a curve",
                        "must be finite and at least 0 for a curve"},
};

static bool points_are_finite(const mp_shape_def *shape) {
    for (size_t i = 0; i < shape->point_count; i++) {
        if (!vec_is_finite(shape->points[i])) {
            return false;
        }
    }
    return true;
}

static bool bulges_are_in_range(const mp_shape_def *shape) {
    for (size_t i = 0; shape->bulges && i < shape->point_count - !shape->closed; i++) {
        if (!(fabs(shape->bulges[i]) <= 1)) {
            return false;
        }
    }
    return true;
}

static bool geometry_is_valid(const mp_world *world, const mp_shape_def *shape,
                              ShapeSource source) {
    if (!NEED_FIELD(kind, (unsigned)shape->kind <= MP_SHAPE_CURVE, "must be an mp_shape_kind")) {
        return false;
    }
    const KindRule *rule = &KIND_RULES[shape->kind];
    size_t count = shape->point_count;
    bool radius_fits = shape->radius == 0
                           ? rule->may_be_sharp
                           : rule->may_be_round && is_finite_and_at_least(shape->radius, 0);
    return NEED_FIELD(points, shape->points != NULL, "must not be NULL") &&
           NEED_FIELD(point_count, count >= rule->least_points && count <= rule->most_points,
                      rule->points) &&
           NEED_FIELD(radius, radius_fits, rule->radius) &&
           NEED_FIELD(points, points_are_finite(shape), "must be finite") &&
           NEED_FIELD(points,
                      shape->kind != MP_SHAPE_POLYGON ||
                          polygon_winding(shape->points, (int)count) != 0,
                      "must be strictly convex for a polygon, and in order around it") &&
           NEED_FIELD(bulges, shape->kind != MP_SHAPE_CURVE || bulges_are_in_range(shape),
                      "must each be from -1 to 1");
}

static bool is_unset_or_at_least(double value, double least) {
    return value == MP_UNSET || is_finite_and_at_least(value, least);
}

bool shape_material_is_valid(const mp_world *world, const mp_shape_def *shape, ShapeSource source) {
    static const char AT_LEAST_0[] = "must be finite and at least 0";
    return NEED_FIELD(density, is_finite_and_at_least(shape->density, 0), AT_LEAST_0) &&
           NEED_FIELD(friction, is_unset_or_at_least(shape->friction, 0),
                      "must be finite and at least 0, or MP_UNSET") &&
           NEED_FIELD(static_friction,
                      is_unset_or_at_least(shape->static_friction, max_of(shape->friction, 0)),
                      "must be finite and at least the friction, or MP_UNSET") &&
           NEED_FIELD(restitution, shape->restitution >= 0 && shape->restitution <= 1,
                      "must be from 0 to 1") &&
           NEED_FIELD(rolling_resistance, is_finite_and_at_least(shape->rolling_resistance, 0),
                      AT_LEAST_0) &&
           NEED_FIELD(surface_speed, isfinite(shape->surface_speed), "must be finite");
}

bool shape_def_copy(mp_shape_def *shape, const mp_shape_def *theirs) {
    *shape = DEFAULT_SHAPE;
    return def_read(shape, theirs, LEAST_SHAPE_DEF);
}

bool shape_is_valid(const mp_world *world, const mp_shape_def *shape, ShapeSource source) {
    return geometry_is_valid(world, shape, source) && shape_material_is_valid(world, shape, source);
}
