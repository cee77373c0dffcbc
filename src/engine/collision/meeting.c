#include "collision/meeting.h"

#include "collision/distance.h"
#include "tolerances.h"

/* Of a surface `thickness` out from an arc, on the side that `normal` points to. */
static double surface_radius(const Arc *arc, Vec2 normal, double thickness, double size) {
    static const double AS_GOOD_AS_STRAIGHT = 1e-7; /* far centres would only bring rounding */
    double curvature = vec_cross(arc->start_tangent, normal) > 0 ? -arc->curvature : arc->curvature;
    return fabs(curvature) * size < AS_GOOD_AS_STRAIGHT ? INFINITY : 1 / curvature + thickness;
}

static Manifold one_point(Vec2 core, Vec2 normal, double distance, const double thickness[SIDES],
                          double radius_a, double radius_b) {
    double gap = distance - (thickness[SIDE_A] + thickness[SIDE_B]);
    return (Manifold){normal, gap,
                      0,      {radius_a, radius_b},
                      1,      {{vec_advance(core, normal, thickness[SIDE_A]), gap}}};
}

static double hull_extent(const Hull *hull, Vec2 from, Vec2 direction) {
    double most = -INFINITY;
    for (int i = 0; i < hull->count; i++) {
        most = max_of(most, vec_dot(vec_sub(hull->points[i], from), direction));
    }
    return most;
}

/* A sharp point rests a little way into its support, and so comes up against the far side of a wall
 * that goes down from there. It is past that wall if the hull only grazes the wall's end, or the
 * line of the side that meets it. */
static bool passes_end(const Form *form, const Piece *stretch, int end, const Hull *hull,
                       Vec2 normal, double graze) {
    const Piece *corner = &form->pieces[stretch->beyond[end]];
    if (is_stretch(corner)) {
        return false;
    }
    Vec2 place = form->points[corner->first_point];
    Vec2 own = corner_arm(form, corner, FORWARD - end);
    Vec2 other = corner_arm(form, corner, end);
    Vec2 inward = vec_scale(vec_left(other), vec_cross(other, own) > 0 ? 1 : -1);
    return hull_extent(hull, place, own) < graze ||
           (vec_dot(normal, other) > 0 && hull_extent(hull, place, inward) < graze);
}

/* Whether a foot is on the curve, or no more than `overhang` past its end. */
static bool is_beside(const Form *form, const Spot *spot, Vec2 foot, double overhang) {
    return spot->past == WITHIN ||
           vec_length(vec_sub(foot, stretch_end(form, spot->stretch, spot->past))) < overhang;
}

/* Whether a polygon's point has gone through the curve, and left the polygon's middle behind. */
static bool has_gone_through(const Form *form, const Spot *spot, const ArcFoot *foot,
                             const Hull *hull, Vec2 point, double graze) {
    Vec2 middle = {0, 0};
    for (int i = 0; i < hull->count; i++) {
        middle = vec_advance(middle, hull->points[i], 1.0 / hull->count);
    }
    double height = vec_cross(foot->tangent, vec_sub(middle, foot->place));
    if ((height < 0) == (foot->offset < 0)) {
        return false;
    }
    if (fabs(foot->offset) <= graze) {
        return true;
    }
    /* The way to the middle must cross the curve itself, and not only its tangent. */
    double share = foot->offset / (foot->offset - height);
    Vec2 crossing = vec_lerp(point, middle, share);
    Vec2 inner = vec_lerp(point, middle, min_of(2 * share, 1));
    Spot crossed = curve_nearest(form, spot->stretch, crossing);
    Spot beside = curve_nearest(form, crossed.stretch, inner);
    return is_beside(form, &crossed, arc_foot(&crossed.arc, crossing).place, graze) &&
           (arc_foot(&beside.arc, inner).offset < 0) == (height < 0);
}

/* Whether a point of a hull leads toward the curve, or nearly. Notes a face that lies flat. */
static bool leads(const Hull *hull, int index, Vec2 normal, Vec2 *flat) {
    const int beside[] = {hull_next(hull, index), (index > 0 ? index : hull->count) - 1};
    for (int i = 0; i < 2 && hull->count > 1; i++) {
        Vec2 edge = vec_unit_or(vec_sub(hull->points[beside[i]], hull->points[index]), normal);
        if (vec_dot(edge, normal) < -NEARLY_FLAT) {
            return false;
        }
        *flat = vec_dot(edge, normal) < NEARLY_FLAT ? edge : *flat;
    }
    return true;
}

static Nearest meet_point(const Form *form, const Piece *stretch, const Hull *hull, int index,
                          double size, double graze) {
    const double thickness[SIDES] = {stretch->radius, hull->radius};
    double radii = stretch->radius + hull->radius;
    Vec2 point = hull->points[index];
    Spot spot = curve_nearest(form, stretch, point);
    ArcFoot foot = arc_foot(&spot.arc, point);
    Nearest nearest = {.is_own = spot.stretch == stretch, .clearance = fabs(foot.offset) - radii};
    if (!nearest.is_own || spot.past != WITHIN) {
        nearest.clearance =
            min_of(vec_length(vec_sub(point, stretch_end(form, stretch, BACKWARD))),
                   vec_length(vec_sub(point, stretch_end(form, stretch, FORWARD)))) -
            radii;
    }
    /* A round point is left to the corner beyond an end. A sharp one could slip by under that. */
    bool is_sharp = radii < graze;
    if (!is_beside(form, &spot, foot.place, is_sharp ? graze : 0)) {
        return nearest;
    }
    bool is_through = hull->count > 2 && has_gone_through(form, &spot, &foot, hull, point, graze);
    double side = (foot.offset < 0) == is_through ? 1 : -1;
    Vec2 normal = vec_scale(vec_left(foot.tangent), side);
    if (!leads(hull, index, normal, &nearest.edge) ||
        (is_sharp && (passes_end(form, spot.stretch, BACKWARD, hull, normal, graze) ||
                      passes_end(form, spot.stretch, FORWARD, hull, normal, graze)))) {
        return nearest;
    }
    nearest.manifold =
        one_point(foot.place, normal, foot.offset * side, thickness,
                  surface_radius(&spot.arc, normal, stretch->radius, size), hull->radius);
    nearest.clearance = min_of(nearest.clearance, is_through ? nearest.manifold.gap : INFINITY);
    return nearest;
}

/* The radius with which the lowest place of a stretch bears on a surface, or NaN if it does not. A
 * straight stretch lies flat on the ends of its neighbours. */
static double bearing_radius(const Form *form, const Spot *spot, Vec2 up, double size) {
    if (spot->past == WITHIN) {
        return spot->arc.curvature == 0
                   ? spot->stretch->radius
                   : min_of(1 / fabs(spot->arc.curvature), 1e7 * size) + spot->stretch->radius;
    }
    const Piece *next = &form->pieces[spot->stretch->beyond[spot->past]];
    Vec2 tangent = spot->past == FORWARD ? spot->arc.end_tangent : spot->arc.start_tangent;
    bool lies_flat = is_stretch(next) && next->curvature == 0 && spot->stretch->curvature != 0 &&
                     fabs(vec_dot(tangent, up)) < NEARLY_FLAT;
    return lies_flat ? spot->stretch->radius : NAN;
}

static Nearest meet_faces(const Form *form, const Piece *stretch, const Hull *hull, double size,
                          double core_width) {
    const double thickness[SIDES] = {stretch->radius, hull->radius};
    double distance = -INFINITY;
    int face = 0;
    Spot spot = {.stretch = stretch};
    Vec2 place = {0, 0};
    for (int i = 0; i < hull->count; i++) {
        Vec2 lowest;
        Spot found = stretch_lowest(form, stretch, hull->normals[i], &lowest);
        double height = vec_dot(hull->normals[i], vec_sub(lowest, hull->points[i]));
        if (height > distance) {
            distance = height;
            face = i;
            spot = found;
            place = lowest;
        }
    }
    Nearest nearest = {.is_own = true, .clearance = distance - (stretch->radius + hull->radius)};
    Vec2 up = hull->normals[face];
    bool is_over = vec_cross(up, vec_sub(place, hull->points[face])) >= 0 &&
                   vec_cross(up, vec_sub(hull->points[hull_next(hull, face)], place)) >= 0;
    double radius = bearing_radius(form, &spot, up, size);
    /* What lies further behind a face is the floor of a hollow that the hull is in. */
    if (is_over && distance >= -core_width / 2 && !isnan(radius)) {
        nearest.manifold = one_point(place, vec_negate(up), distance, thickness, radius, INFINITY);
    }
    return nearest;
}

static Vec2 local_point(const Placed *placed, Vec2 point) {
    return vec_unrotate(placed->turn, vec_sub(point, placed->offset));
}

/* Of two stretches, the more curved is laid on the other as the circle of one of its arcs. The
 * normal that this gives picks a better arc. */
static Nearest lay_on(const Placed *outer, const Placed *inner, Spot spot, Vec2 place,
                      double size) {
    enum { ROUNDS = 4 };
    Nearest nearest = {0};
    Vec2 near = local_point(outer, placed_point(inner, place));
    Spot under = curve_nearest(outer->form, outer->piece, near);
    ArcFoot foot = arc_foot(&under.arc, near);
    double side = foot.offset < 0 ? -1 : 1;
    Vec2 up = {0, 0};
    for (int round = 0; round < ROUNDS; round++) {
        /* The end of a stretch bears as a point. */
        bool is_point = spot.arc.curvature == 0 || (round == ROUNDS - 1 && spot.past != WITHIN);
        Vec2 center = is_point ? place
                               : vec_advance(spot.arc.start, vec_left(spot.arc.start_tangent),
                                             1 / spot.arc.curvature);
        near = local_point(outer, placed_point(inner, center));
        under = curve_nearest(outer->form, outer->piece, near);
        foot = arc_foot(&under.arc, near);
        up = vec_rotate(outer->turn, vec_scale(vec_left(foot.tangent), side));
        if (!is_point) {
            spot = stretch_lowest(inner->form, inner->piece, vec_unrotate(inner->turn, up), &place);
        }
    }
    double radius = bearing_radius(inner->form, &spot, vec_unrotate(inner->turn, up), size);
    Vec2 core = placed_point(outer, foot.place);
    Vec2 apart = vec_sub(placed_point(inner, place), core);
    bool has_settled = fabs(vec_cross(up, apart)) < CONTACT_SLOP * size;
    if (under.past == WITHIN && !isnan(radius) && has_settled && vec_dot(up, apart) > 0) {
        const double thickness[SIDES] = {outer->piece->radius, inner->piece->radius};
        Vec2 normal = vec_unrotate(outer->turn, up);
        nearest.is_own = under.stretch == outer->piece;
        nearest.manifold =
            one_point(core, up, vec_dot(up, apart), thickness,
                      surface_radius(&under.arc, normal, thickness[0], size), radius);
    }
    return nearest;
}

static Nearest meet_stretch(const Placed *a, const Placed *b) {
    const Placed *const both[SIDES] = {a, b};
    Spot spots[SIDES];
    Vec2 places[SIDES] = {{0, 0}, b->piece->middle};
    for (int turn = 0; turn < 2 * SIDES; turn++) {
        int side = turn % SIDES;
        Vec2 other = placed_point(both[SIDE_B - side], places[SIDE_B - side]);
        Vec2 point = local_point(both[side], other);
        spots[side] = stretch_nearest(both[side]->form, both[side]->piece, point);
        places[side] = arc_nearest(&spots[side].arc, point);
    }
    if (a->piece->curvature + b->piece->curvature == 0) { /* their ends are others' */
        return (Nearest){.clearance = pieces_apart(a, b, INFINITY).gap};
    }
    int inner = fabs(spots[SIDE_B].arc.curvature) >= fabs(spots[SIDE_A].arc.curvature);
    Nearest nearest = lay_on(both[SIDE_B - inner], both[inner], spots[inner], places[inner],
                             a->piece->size + b->piece->size);
    if (inner == SIDE_A) {
        nearest.manifold = manifold_swapped(&nearest.manifold);
    }
    nearest.clearance =
        nearest.manifold.count > 0 ? nearest.manifold.gap : pieces_apart(a, b, INFINITY).gap;
    return nearest;
}

Nearest stretch_meet(const Form *form, const Piece *stretch, const Placed *other, int feature,
                     double graze) {
    if (is_stretch(other->piece)) {
        return meet_stretch(&(Placed){form, stretch, {0, 0}, {1, 0}}, other);
    }
    HullStorage storage;
    Hull own = form_hull(other->form, other->piece);
    Hull hull = hull_place(&own, other->offset, other->turn, &storage);
    double size = other->piece->size > 0 ? other->piece->size : stretch->size;
    if (feature < hull.count || hull.count < 2) {
        return meet_point(form, stretch, &hull, feature, size, graze);
    }
    Nearest nearest = meet_faces(form, stretch, &hull, size, other->piece->size - 2 * hull.radius);
    /* No face parts a hull from a hollow that it is well clear of. */
    Vec2 middle = placed_point(other, other->piece->middle);
    Spot spot = stretch_nearest(form, stretch, middle);
    double reach = vec_length(other->piece->half_extent) + hull.radius + stretch->radius;
    nearest.clearance = max_of(nearest.clearance,
                               vec_length(vec_sub(middle, arc_nearest(&spot.arc, middle))) - reach);
    return nearest;
}
