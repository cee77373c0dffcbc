#include "gap.h"

/* A convex core in the world, grown by a radius. */
typedef struct Convex {
    Vec2 points[MP_MAX_POLYGON_VERTICES];
    int count;
    double radius;
} Convex;

/* A line's are chords, several to each arc of a curve. */
static int chords_an_arc(const CastShape *shape) {
    enum { MOST_CHORDS = 16 };
    double most = 0;
    for (int i = 0; shape->bulges && i < shape->point_count - !shape->closed; i++) {
        most = max_of(most, fabs(shape->bulges[i]));
    }
    return 1 + (int)(most / MOST_BULGE * (MOST_CHORDS - 1));
}

static int convex_count(const CastShape *shape, int chords) {
    return shape_is_line(shape->kind) ? (shape->point_count - !shape->closed) * chords : 1;
}

static Vec2 chord_end(const CastShape *shape, int index, int end, int chords) {
    Polyarc line = shape_polyarc(shape);
    Arc arc = polyarc_arc(&line, index / chords);
    return arc_at(&arc, arc_length(&arc) * (index % chords + end) / chords).place;
}

static void place(const CastShape *shape, int index, int chords, BodyPose pose, Convex *convex) {
    bool is_line = shape_is_line(shape->kind);
    convex->count = is_line ? 2 : shape->point_count;
    convex->radius = shape->radius;
    for (int i = 0; i < convex->count; i++) {
        Vec2 local = is_line ? chord_end(shape, index, i, chords) : shape->points[i];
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
    double width = shape_thickness(shape);
    return width > 0 ? width : DBL_MAX;
}

static double gap_of_shapes(const CastShape *shape_a, const CastShape *shape_b,
                            const BodyPose poses[2]) {
    double least = DBL_MAX;
    const int chords[] = {chords_an_arc(shape_a), chords_an_arc(shape_b)};
    Convex a;
    Convex b;
    for (int i = 0; i < convex_count(shape_a, chords[0]); i++) {
        place(shape_a, i, chords[0], poses[0], &a);
        for (int k = 0; k < convex_count(shape_b, chords[1]); k++) {
            place(shape_b, k, chords[1], poses[1], &b);
            least = min_of(least, max_of(gap_from(&a, &b), gap_from(&b, &a)));
        }
    }
    return least / min_of(width_of(shape_a), width_of(shape_b));
}

double gap_between(const CastBody *a, const CastBody *b, const BodyPose poses[2]) {
    double least = DBL_MAX;
    for (int i = 0; i < a->shape_count; i++) {
        for (int k = 0; k < b->shape_count; k++) {
            if (!a->shapes[i].is_sensor && !b->shapes[k].is_sensor) {
                least = min_of(least, gap_of_shapes(&a->shapes[i], &b->shapes[k], poses));
            }
        }
    }
    return least;
}
