#include "bodies/pen.h"

/* Of a curve's size. Points nearer than this are one, but for rounding. */
static const double SAME_PLACE = 1e-9;

static bool has_returned(const Pen *pen) {
    Box box = box_of_disc(pen->start, 0);
    for (int i = 0; i < pen->count; i++) {
        box = box_with_point(box, pen->ends[i]);
    }
    return pen->count > 1 &&
           vec_length(vec_sub(pen->place, pen->start)) <= SAME_PLACE * box_longer_side(box);
}

void pen_move(Pen *pen, Vec2 to) {
    SceneShape shape = pen->shape;
    Fields *fields = pen->fields;
    double *bulges = pen->count > 0 ? ARENA_NEW(&fields->loader->arena, double, pen->count) : NULL;
    if (bulges && pen_is_well(pen) && count_curve(fields, pen->reading.entry->key, pen->count)) {
        shape.closed = has_returned(pen);
        shape.bulges = bulges;
        add_point(fields, &shape, placed(pen->placement, pen->start));
        for (int i = 0; i < pen->count; i++) {
            bulges[i] = pen->bulges[i];
            if (i + shape.closed < pen->count) {
                add_point(fields, &shape, placed(pen->placement, pen->ends[i]));
            }
        }
        add_shape(fields, &shape);
    }
    pen->total += pen->count;
    pen->count = 0;
    pen->start = pen->place = to;
}

static bool is_in_range(Vec2 point) {
    return fabs(point.x) <= LARGEST_SIZE && fabs(point.y) <= LARGEST_SIZE;
}

void pen_arc(Pen *pen, Vec2 to, double bulge) {
    static const double AS_GOOD_AS_STRAIGHT = 1e-10;
    Arena *arena = &pen->fields->loader->arena;
    Key key = pen->reading.entry->key;
    double rounding = 1e-13 * (vec_length(to) + vec_length(pen->placement.position));
    if (!pen_is_well(pen)) {
        return;
    }
    if (!is_in_range(to) || !is_in_range(pen->place) || !(fabs(bulge) < 1 / DBL_EPSILON)) {
        field_fail(pen->fields, key, "this curve goes too far: the limit is %g m", LARGEST_SIZE);
    } else if (fabs(bulge) > MOST_BULGE) {
        Arc whole = arc_between(pen->place, to, bulge);
        Arc half = arc_half(&whole, 0);
        pen_arc(pen, half.end, half.bulge);
        pen_arc(pen, to, half.bulge);
    } else if (vec_length(vec_sub(to, pen->place)) <=
               max_of(rounding, SMALLEST_SIZE * SAME_PLACE)) {
        return;
    } else if (pen->total + pen->count == MAX_CURVE_ARCS) {
        field_fail(pen->fields, key,
                   "this curve winds too much: the limit is %d arcs, and a wave takes about 2000",
                   MAX_CURVE_ARCS);
    } else if (ARENA_RESERVE(arena, pen->ends, pen->count + 1) &&
               ARENA_RESERVE(arena, pen->bulges, pen->count + 1)) {
        pen->bulges[pen->count] = fabs(bulge) < AS_GOOD_AS_STRAIGHT ? 0 : bulge;
        pen->ends[pen->count++] = pen->place = to;
    } else {
        pen->fields->failed = true;
    }
}
