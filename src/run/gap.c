#include "gap.h"

/* A convex core in the world, grown by a radius. */
typedef struct Convex {
    Vec2 points[MP_MAX_POLYGON_VERTICES];
    int count;
    double radius;
} Convex;

/* A polyline's are its segments. */
static int convex_count(const CastShape *shape) {
    return shape->kind == MP_SHAPE_POLYLINE ? shape->point_count - !shape->closed : 1;
}

static void place(const CastShape *shape, int index, BodyPose pose, Convex *convex) {
    convex->count = shape->kind == MP_SHAPE_POLYLINE ? 2 : shape->point_count;
    convex->radius = shape->radius;
    for (int i = 0; i < convex->count; i++) {
        Vec2 local = shape->points[(index + i) % shape->point_count];
        convex->points[i] = vec_add(pose.position, vec_rotate(pose.rotation, local));
    }
}

/* How far `to` lies beyond `from` in a direction. */
static double gap_along(Vec2 direction, const Convex *from, const Convex *to) {
    Vec2 axis = vec_unit_or(direction, (Vec2){1, 0});
    double end = -DBL_MAX;
    double start = DBL_MAX;
    for (int i = 0; i < from->count; i++) {
        end = max_of(end, vec_dot(axis, from->points[i]));
    }
    for (int i = 0; i < to->count; i++) {
        start = min_of(start, vec_dot(axis, to->points[i]));
    }
    return start - end - from->radius - to->radius;
}

/* The widest gap across a face of `from`, or from one of its round ends to a corner of `to`. */
static double gap_from(const Convex *from, const Convex *to) {
    double widest = -DBL_MAX;
    for (int i = 0; i < from->count; i++) {
        Vec2 backward = vec_sub(from->points[i], from->points[(i + 1) % from->count]);
        widest = max_of(widest, gap_along(vec_left(backward), from, to));
        for (int k = 0; from->radius > 0 && k < to->count; k++) {
            widest = max_of(widest, gap_along(vec_sub(to->points[k], from->points[i]), from, to));
        }
    }
    return widest;
}

static double width_of(const CastShape *shape) {
    return shape->kind == MP_SHAPE_POLYLINE ? DBL_MAX : shape_thickness(shape);
}

static double gap_of_shapes(const CastShape *shape_a, const CastShape *shape_b,
                            const BodyPose poses[2]) {
    double least = DBL_MAX;
    Convex a;
    Convex b;
    for (int i = 0; i < convex_count(shape_a); i++) {
        place(shape_a, i, poses[0], &a);
        for (int k = 0; k < convex_count(shape_b); k++) {
            place(shape_b, k, poses[1], &b);
            least = min_of(least, max_of(gap_from(&a, &b), gap_from(&b, &a)));
        }
    }
    return least / min_of(width_of(shape_a), width_of(shape_b));
}

double gap_between(const CastBody *a, const CastBody *b, const BodyPose poses[2]) {
    double least = DBL_MAX;
    for (int i = 0; i < a->shape_count; i++) {
        for (int k = 0; k < b->shape_count; k++) {
            least = min_of(least, gap_of_shapes(&a->shapes[i], &b->shapes[k], poses));
        }
    }
    return least;
}
