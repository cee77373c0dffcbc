/* The geometry keys of a [body] or a [shape], to a shape's points. */
#include "bodies/pen.h"
#include "bodies/polygon.h"
#include "sections/sections.h"
#include <base/elementary.h>
#include <base/numeral.h>

void add_point(Fields *fields, SceneShape *shape, Vec2 point) {
    Loader *loader = fields->loader;
    if (shape->points.count++ == 0) {
        shape->points.first = loader->description.point_count;
    }
    DESCRIBE(loader, points, point_count, point);
    fields->failed |= loader->arena.exhausted;
}

static void fail_for_polygon(Fields *fields, PolygonFault fault, int index, Vec2 vertex) {
    Arena *arena = &fields->loader->arena;
    const char *culprit =
        arena_format(arena, "vertex %d (%s, %s)", index + 1, numeral_format(arena, vertex.x),
                     numeral_format(arena, vertex.y));
    if (!field_given(fields, KEY_VERTICES)) {
        field_fail(fields, KEY_POSITION,
                   "this shape is too small for its distance from the body's origin");
    } else if (fault == POLYGON_TOO_MANY) {
        field_fail(fields, KEY_VERTICES,
                   "too many vertices: the limit is %d; for a long outline that does not move, "
                   "write 'points'",
                   MP_MAX_POLYGON_VERTICES);
    } else if (fault == POLYGON_FLAT) {
        field_fail(
            fields, KEY_VERTICES,
            "this polygon is flat: %s is in line with all the others; it needs three corners",
            culprit);
    } else if (fault == POLYGON_CROSSING) {
        field_fail(fields, KEY_VERTICES,
                   "this polygon crosses itself after %s; list the vertices in order around it",
                   culprit);
    } else {
        field_fail(fields, KEY_VERTICES,
                   "this polygon is concave at %s; build it from convex parts, with a [shape] "
                   "section for each",
                   culprit);
    }
}

static void make_polygon(Fields *fields, const Vec2 *vertices, int count, Placement placement,
                         SceneShape *shape) {
    shape->kind = MP_SHAPE_POLYGON;
    if (fields->failed) {
        return;
    }
    Polygon polygon = {0};
    for (int i = 0; i < count; i++) {
        polygon_add(&polygon, placed(placement, vertices[i]));
    }
    PolygonFault fault = polygon_finish(&polygon);
    if (fault != POLYGON_GOOD) {
        fail_for_polygon(fields, fault, polygon.culprit, vertices[polygon.culprit]);
        return;
    }
    for (int i = 0; i < polygon.count; i++) {
        add_point(fields, shape, polygon.corners[i].point);
    }
    if (!fields->failed && field_given(fields, KEY_VERTICES) &&
        shape_area(fields->loader, shape) < SMALLEST_SIZE * SMALLEST_SIZE) {
        fail_for_polygon(fields, POLYGON_FLAT, 1, vertices[1]);
    }
}

void make_box(Fields *fields, Vec2 size, Placement placement, SceneShape *shape) {
    Vec2 half = vec_scale(size, 0.5);
    const Vec2 corners[] = {
        {-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
    make_polygon(fields, corners, COUNT_OF(corners), placement, shape);
}

static void read_regular_polygon(Fields *fields, Placement placement, SceneShape *shape) {
    field_require(fields, KEY_SIDES, "'sides' with its radius");
    field_require(fields, KEY_RADIUS, "'radius', from its centre to a corner");
    int sides = field_whole(fields, KEY_SIDES);
    double radius = field_number(fields, KEY_RADIUS);
    Vec2 corners[MP_MAX_POLYGON_VERTICES] = {0};
    for (int i = 0; i < sides; i++) {
        corners[i] = vec_rotate(rotation_from_degrees(360.0 * i / sides), (Vec2){radius, 0});
    }
    make_polygon(fields, corners, sides, placement, shape);
}

/* A circle is a capsule without a length. */
static void read_round(Fields *fields, bool is_capsule, Placement placement, SceneShape *shape) {
    field_require(fields, KEY_RADIUS,
                  is_capsule ? "'radius' for its capsule; a box has size = width, height"
                             : "'radius'");
    if (is_capsule) {
        field_require(fields, KEY_CAPSULE_LENGTH, "'length', between the centres of its ends");
    }
    shape->kind = is_capsule ? MP_SHAPE_CAPSULE : MP_SHAPE_CIRCLE;
    shape->radius = field_number(fields, KEY_RADIUS);
    double half = field_number(fields, KEY_CAPSULE_LENGTH) / 2;
    add_point(fields, shape, placed(placement, (Vec2){-half, 0}));
    if (is_capsule) {
        add_point(fields, shape, placed(placement, (Vec2){half, 0}));
    }
}

bool has_outline(const Fields *fields) {
    return !(possible_outlines(fields->entries) & OUTLINE_NONE);
}

void read_outline(Fields *fields, Placement placement, SceneShape material) {
    SceneShape *shape = &material;
    unsigned outlines = possible_outlines(fields->entries);
    if (outlines & (OUTLINE_CIRCLE | OUTLINE_CAPSULE)) {
        read_round(fields, !(outlines & OUTLINE_CIRCLE), placement, shape);
    } else if (outlines & OUTLINE_BOX) {
        field_require(fields, KEY_SIZE, "size = width, height");
        make_box(fields, field_vector(fields, KEY_SIZE), placement, shape);
    } else if (outlines & OUTLINE_POLYGON) {
        field_require(fields, KEY_VERTICES, "'vertices', or 'sides' and 'radius'");
        Value vertices = field_value(fields, KEY_VERTICES);
        make_polygon(fields, vertices.points, vertices.count, placement, shape);
    } else if (outlines & OUTLINE_REGULAR) {
        read_regular_polygon(fields, placement, shape);
    } else {
        read_lines(fields, outlines, placement, material);
        return;
    }
    add_shape(fields, shape);
}

double shape_area(const Loader *loader, const SceneShape *shape) {
    const Vec2 *points = loader->description.points + shape->points.first;
    int last = shape->points.count - 1;
    if (shape_is_line(shape->kind)) {
        Polyarc line = {points, shape->bulges, shape->points.count, shape->closed};
        double length = 0;
        for (int i = 0; i < polyarc_count(&line); i++) {
            Arc arc = polyarc_arc(&line, i);
            length += arc_length(&arc);
        }
        return 2 * shape->radius * length;
    }
    if (shape->kind != MP_SHAPE_POLYGON) {
        return shape->radius *
               (PI * shape->radius + 2 * vec_length(vec_sub(points[last], points[0])));
    }
    double twice = 0;
    for (int i = 1; i < last; i++) {
        twice += vec_cross(vec_sub(points[i], points[0]), vec_sub(points[i + 1], points[0]));
    }
    return twice / 2;
}
