/* Nothing here goes by way of an arc's centre, which is far off when the arc is nearly straight. */
#include <base/polyarc.h>

#include <base/trig.h>

Arc arc_between(Vec2 start, Vec2 end, double bulge) {
    Vec2 chord = vec_sub(end, start);
    double length = vec_length(chord);
    if (length == 0) {
        return (Arc){start, end, {1, 0}, {1, 0}, 0, 0};
    }
    Vec2 along = {chord.x / length, chord.y / length};
    double scale = 1 / (1 + bulge * bulge);
    Rotation half = {(1 - bulge * bulge) * scale, 2 * bulge * scale};
    return (Arc){
        start, end, vec_unrotate(half, along), vec_rotate(half, along), 2 * half.sine / length,
        bulge};
}

Arc polyarc_arc(const Polyarc *curve, int index) {
    Vec2 end = curve->points[index + 1 < curve->point_count ? index + 1 : 0];
    return arc_between(curve->points[index], end, curve->bulges ? curve->bulges[index] : 0);
}

double bulge_from_tangent(Vec2 tangent, Vec2 chord) {
    return vec_cross(tangent, chord) /
           (vec_length(tangent) * vec_length(chord) + vec_dot(tangent, chord));
}

double arc_length(const Arc *arc) {
    return arc->curvature == 0 ? vec_length(vec_sub(arc->end, arc->start))
                               : 4 * arctangent(arc->bulge, 1) / arc->curvature;
}

Arc arc_half(const Arc *arc, int which) {
    Vec2 middle = vec_advance(vec_lerp(arc->start, arc->end, 0.5),
                              vec_left(vec_sub(arc->start, arc->end)), arc->bulge / 2);
    double bulge = arc->bulge / (1 + sqrt(1 + arc->bulge * arc->bulge));
    return which == 0 ? arc_between(arc->start, middle, bulge)
                      : arc_between(middle, arc->end, bulge);
}

ArcFoot arc_at(const Arc *arc, double distance) {
    Rotation half = rotation_advance((Rotation){1, 0}, arc->curvature * distance / 2);
    Vec2 along = vec_rotate(half, arc->start_tangent);
    double chord = arc->curvature == 0 ? distance : 2 * half.sine / arc->curvature;
    return (ArcFoot){vec_advance(arc->start, along, chord), vec_rotate(half, along), 0};
}

ArcFoot arc_foot(const Arc *arc, Vec2 point) {
    Rotation axes = {arc->start_tangent.x, arc->start_tangent.y};
    Vec2 local = vec_unrotate(axes, vec_sub(point, arc->start));
    Vec2 heading = {1 - arc->curvature * local.y, arc->curvature * local.x};
    double offset =
        (2 * local.y - arc->curvature * vec_dot(local, local)) / (1 + vec_length(heading));
    Vec2 tangent = vec_rotate(axes, vec_unit_or(heading, (Vec2){1, 0}));
    return (ArcFoot){vec_advance(point, vec_left(tangent), -offset), tangent, offset};
}

Vec2 arc_nearest(const Arc *arc, Vec2 point) {
    Vec2 from_start = vec_sub(point, arc->start);
    Vec2 from_end = vec_sub(point, arc->end);
    if (vec_dot(from_start, arc->start_tangent) > 0 && vec_dot(from_end, arc->end_tangent) < 0) {
        return arc_foot(arc, point).place;
    }
    return vec_dot(from_start, from_start) < vec_dot(from_end, from_end) ? arc->start : arc->end;
}

Vec2 arc_where_heading(const Arc *arc, Vec2 tangent) {
    Vec2 sum = vec_add(arc->start_tangent, tangent);
    double chord = 2 * vec_cross(arc->start_tangent, tangent) / arc->curvature;
    return vec_advance(arc->start, sum, chord / vec_dot(sum, sum));
}

/* Whether the arc first goes out along a direction, and then comes back. */
static bool peaks(const Arc *arc, Vec2 direction) {
    return vec_dot(arc->start_tangent, direction) > 0 && vec_dot(arc->end_tangent, direction) < 0;
}

static double arc_extent(const Arc *arc, Vec2 direction) {
    if (peaks(arc, direction)) {
        Vec2 tangent = vec_scale(vec_left(direction), arc->curvature > 0 ? 1 : -1);
        return vec_dot(arc_where_heading(arc, tangent), direction);
    }
    return max_of(vec_dot(arc->start, direction), vec_dot(arc->end, direction));
}

static Box arc_box(const Arc *arc) {
    return (Box){{-arc_extent(arc, (Vec2){-1, 0}), -arc_extent(arc, (Vec2){0, -1})},
                 {arc_extent(arc, (Vec2){1, 0}), arc_extent(arc, (Vec2){0, 1})}};
}

static double arc_reach(const Arc *arc) {
    double at_ends = max_of(vec_length(arc->start), vec_length(arc->end));
    if (vec_dot(arc->start_tangent, arc->start) <= 0 || vec_dot(arc->end_tangent, arc->end) >= 0) {
        return at_ends;
    }
    Vec2 to_center = vec_scale(vec_left(arc->start_tangent), 1 / arc->curvature);
    return vec_length(vec_add(arc->start, to_center)) + 1 / fabs(arc->curvature);
}

Box polyarc_box(const Polyarc *curve, Rotation turn) {
    Box box = EMPTY_BOX;
    for (int i = 0; i < curve->point_count; i++) {
        Vec2 start = vec_rotate(turn, curve->points[i]);
        box = box_with_point(box, start);
        if (curve->bulges && i < polyarc_count(curve)) {
            Vec2 end = vec_rotate(turn, curve->points[(i + 1) % curve->point_count]);
            Arc arc = arc_between(start, end, curve->bulges[i]);
            box = box_union(box, arc_box(&arc));
        }
    }
    return box;
}

double polyarc_reach(const Polyarc *curve) {
    double reach = 0;
    for (int i = 0; i < curve->point_count; i++) {
        reach = max_of(reach, vec_length(curve->points[i]));
        if (curve->bulges && i < polyarc_count(curve)) {
            Arc arc = polyarc_arc(curve, i);
            reach = max_of(reach, arc_reach(&arc));
        }
    }
    return reach;
}
