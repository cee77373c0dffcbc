#include "lines.h"

/* In pixels. */
#define UNSEEN 0.02

/* A third of a turn. Nearer to a half, rounding the radius would move the arc. */
#define MOST_DRAWN_BULGE 0.58

static Polyarc polyarc_of(Outline curve) {
    return (Polyarc){curve.points, curve.bulges, curve.point_count, curve.closed};
}

static Vec2 middle_of(const Polyarc *curve, int index) {
    Arc arc = polyarc_arc(curve, index);
    return arc_half(&arc, 0).end;
}

/* The one arc that stands for several, or NaN if none does. */
static double merged_bulge(const Polyarc *curve, int first, int count) {
    Vec2 start = curve->points[first];
    Vec2 end = polyarc_arc(curve, first + count - 1).end;
    Vec2 through = middle_of(curve, first + count / 2);
    double bulge = bulge_from_tangent(vec_sub(through, start), vec_sub(end, through));
    Arc arc = arc_between(start, end, bulge);
    for (int i = first; i < first + count; i++) {
        const Vec2 samples[] = {curve->points[i], middle_of(curve, i)};
        for (int k = 0; k < 2; k++) {
            if (!(vec_length(vec_sub(arc_nearest(&arc, samples[k]), samples[k])) <= UNSEEN)) {
                return NAN;
            }
        }
    }
    return fabs(bulge) <= MOST_DRAWN_BULGE ? bulge : NAN;
}

void line_simplify(Outline *curve) {
    Polyarc given = polyarc_of(*curve);
    int total = polyarc_count(&given);
    int kept = 0;
    for (int first = 0, count = 1; first < total; first += count) {
        double bulge = curve->bulges[first];
        bool may_double = true;
        count = 1;
        for (int more = 1; more > 0; more = may_double ? 2 * more : more / 2) {
            double merged =
                first + count + more <= total ? merged_bulge(&given, first, count + more) : NAN;
            may_double &= !isnan(merged);
            count += isnan(merged) ? 0 : more;
            bulge = isnan(merged) ? bulge : merged;
        }
        curve->points[kept] = curve->points[first];
        curve->bulges[kept++] = bulge;
    }
    if (!curve->closed) {
        curve->points[kept++] = curve->points[total];
    }
    curve->point_count = kept;
}

static void write_arc(Text *path, Vec2 from, Vec2 to, double bulge) {
    double chord = vec_length(vec_sub(to, from));
    if (chord * fabs(bulge) < UNSEEN) {
        TEXT_DRAW(path, "L$ $", to.x, to.y);
        return;
    }
    double radius = chord * (1 + bulge * bulge) / (4 * fabs(bulge));
    TEXT_DRAW(path, "A$ $ 0 0 $ $ $", radius, radius, bulge > 0, to.x, to.y);
}

static Arc arc_along(const Polyarc *curve, int index, bool is_backward) {
    int count = polyarc_count(curve);
    Arc arc = polyarc_arc(curve, is_backward ? count - 1 - index % count : index % count);
    return is_backward ? arc_between(arc.end, arc.start, -arc.bulge) : arc;
}

/* Where a wire's right side passes a corner. On the inner side, that is where two sides cross. */
static Vec2 side_at(Vec2 corner, Vec2 own, Vec2 before, Vec2 after, double radius) {
    static const double SHARPEST_MITRE = 0.04;
    if (vec_cross(before, after) < 0 && 1 + vec_dot(before, after) > SHARPEST_MITRE) {
        own = vec_scale(vec_add(before, after), 1 / (1 + vec_dot(before, after)));
    }
    return vec_advance(corner, vec_left(own), -radius);
}

/* Goes round a corner or an end in two halves, since that may be half a turn. */
static void write_round(Text *path, Vec2 from, Vec2 to, double bulge) {
    Arc round = arc_between(from, to, bulge);
    Arc half = arc_half(&round, 0);
    if (vec_length(vec_sub(to, from)) > UNSEEN) {
        write_arc(path, from, half.end, half.bulge);
        write_arc(path, half.end, to, half.bulge);
    }
}

/* One side of a wire, and the end that follows it. With no thickness it is the curve itself. */
static void write_side(Text *path, const Polyarc *curve, double radius, bool is_backward) {
    int count = polyarc_count(curve);
    for (int i = 0; i < count; i++) {
        Arc arc = arc_along(curve, i, is_backward);
        bool is_end = !curve->closed && i == count - 1;
        Vec2 before = i > 0 || curve->closed
                          ? arc_along(curve, i + count - 1, is_backward).end_tangent
                          : arc.start_tangent;
        Vec2 after = is_end ? vec_negate(arc.end_tangent)
                            : arc_along(curve, i + 1, is_backward).start_tangent;
        Vec2 from = side_at(arc.start, arc.start_tangent, before, arc.start_tangent, radius);
        Vec2 to = side_at(arc.end, arc.end_tangent, arc.end_tangent, after, radius);
        if (i == 0 && (curve->closed || !is_backward)) {
            TEXT_DRAW(path, "M$ $", from.x, from.y);
        }
        write_arc(path, from, to, arc.bulge);
        Vec2 next = side_at(arc.end, after, arc.end_tangent, after, radius);
        double outer = max_of(bulge_from_tangent(arc.end_tangent, vec_sub(next, to)), 0);
        write_round(path, to, next, min_of(outer, 1));
    }
    text_add(path, curve->closed || is_backward ? "Z" : "");
}

void line_write(Text *path, Outline curve) {
    Polyarc core = polyarc_of(curve);
    write_side(path, &core, curve.radius, false);
    if (curve.radius > 0) {
        write_side(path, &core, curve.radius, true);
    }
}

Outline line_flattened(Arena *arena, Outline curve) {
    static const double PARTS_A_BULGE = 64;
    Polyarc core = polyarc_of(curve);
    Outline flat = {0};
    for (int i = 0; i < polyarc_count(&core); i++) {
        Arc arc = polyarc_arc(&core, i);
        int parts = 1 + (int)min_of(PARTS_A_BULGE * fabs(arc.bulge), PARTS_A_BULGE);
        for (int k = i > 0; k <= parts; k++) {
            ARENA_APPEND(arena, flat.points, flat.point_count,
                         arc_at(&arc, arc_length(&arc) * k / parts).place);
        }
    }
    return flat;
}
