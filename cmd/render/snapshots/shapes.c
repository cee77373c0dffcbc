/* A body's record to the shapes that the renderer draws. */
#include "contents.h"

#include <base/span.h>

enum { ANY_NUMBER = 1 << 30 };

static const struct Kind {
    const char *name;
    mp_shape_kind kind;
    size_t least_points, most_points;
} KINDS[] = {
    {"circle", MP_SHAPE_CIRCLE, 1, 1},
    {"capsule", MP_SHAPE_CAPSULE, 2, 2},
    {"polygon", MP_SHAPE_POLYGON, 3, ANY_NUMBER},
    {"polyline", MP_SHAPE_POLYLINE, 2, ANY_NUMBER},
    {"curve", MP_SHAPE_CURVE, 2, ANY_NUMBER},
};

static bool has_word(const json_t *object, const char *key, const char *word) {
    const char *found = json_string_value(json_object_get(object, key));
    return found != NULL && strcmp(found, word) == 0;
}

static bool read_within(const json_t *value, double most, double *number) {
    *number = json_real_value(value);
    return json_is_real(value) && fabs(*number) <= most;
}

static const char *read_bulges(Arena *arena, const json_t *list, CastShape *shape) {
    double *bulges = ARENA_NEW(arena, double, shape->point_count);
    for (int i = 0; bulges != NULL && i + 1 < shape->point_count; i++) {
        if (!read_within(json_array_get(list, (size_t)i), MOST_BULGE, &bulges[i])) {
            return "needs \"bulges\": one for each arc, and none of over 45°";
        }
    }
    shape->bulges = bulges;
    return NULL;
}

static const char *read_shape(Arena *arena, const json_t *record, CastShape *shape) {
    const struct Kind *kind = KINDS;
    while (kind < KINDS + COUNT_OF(KINDS) && !has_word(record, "kind", kind->name)) {
        kind++;
    }
    if (kind == KINDS + COUNT_OF(KINDS)) {
        return "has no \"kind\" that this version knows";
    }
    const json_t *list = json_object_get(record, "points");
    size_t count = json_array_size(list);
    if (count < kind->least_points || count > kind->most_points) {
        return "has the wrong number of \"points\" for its kind";
    }
    Vec2 *points = ARENA_NEW(arena, Vec2, count);
    for (size_t i = 0; points != NULL && i < count; i++) {
        const json_t *pair = json_array_get(list, i);
        if (!read_within(json_array_get(pair, 0), FARTHEST_PLACE, &points[i].x) ||
            !read_within(json_array_get(pair, 1), FARTHEST_PLACE, &points[i].y)) {
            return "has a point that is not two numbers";
        }
    }
    *shape = (CastShape){.kind = kind->kind, .points = points, .point_count = (int)count};
    if (!read_within(json_object_get(record, "radius"), FARTHEST_PLACE, &shape->radius) ||
        shape->radius < 0) {
        return "needs a \"radius\" of 0 or more";
    }
    shape->is_sensor = json_is_true(json_object_get(record, "sensor"));
    const char *fault = kind->kind == MP_SHAPE_CURVE
                            ? read_bulges(arena, json_object_get(record, "bulges"), shape)
                            : NULL;
    /* A closed line repeats its first point. */
    shape->closed = shape_is_line(kind->kind) && points != NULL && count > 2 &&
                    vec_is_zero(vec_sub(points[0], points[count - 1]));
    shape->point_count -= shape->closed;
    return fault;
}

const char *read_shapes(Arena *arena, const json_t *record, Actor *actor) {
    const json_t *list = json_object_get(record, "shapes");
    size_t count = json_array_size(list);
    CastShape *shapes = ARENA_NEW(arena, CastShape, count);
    const char *fault = NULL;
    for (size_t i = 0; shapes != NULL && fault == NULL && i < count; i++) {
        fault = read_shape(arena, json_array_get(list, i), &shapes[i]);
    }
    actor->type = has_word(record, "type", "static")      ? MP_BODY_STATIC
                  : has_word(record, "type", "kinematic") ? MP_BODY_KINEMATIC
                                                          : MP_BODY_DYNAMIC;
    actor->mass = clamp(json_real_value(json_object_get(record, "mass")), 0, DBL_MAX);
    actor->shapes = shapes;
    actor->shape_count = (int)count;
    return fault;
}
