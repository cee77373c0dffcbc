#include "collision/seams.h"

#include "tolerances.h"

/* No other surface's face can pass a point that lies this many depths from the ends of its own. */
static const double DEPTHS_FROM_A_CORNER = 6;
/* A round body slides along a face if it nears it by less than this share of its travel. */
static const double SLIDING_SLOPE = 0.15;

typedef struct Bypass {
    Vec2 normal; /* from A toward B */
    double gap, final_gap;
    int side, face; /* whose it is, and which */
} Bypass;

static bool meets_round_corner(const Hull *a, const Hull *b, const Manifold *manifold) {
    return is_corner(manifold) && a->radius + b->radius > 0;
}

/* Looks among the faces of one hull for the one that stays clearest of the other. `sign` turns the
 * hull's outward normals into ones from A toward B. */
static void find_bypass(const Hull *hull, const Hull *other, double sign, const Passage *passage,
                        const Manifold *manifold, Bypass *best) {
    double radii = hull->radius + other->radius;
    /* A round body meets a corner at a slight tilt, so any other face counts, but only when it
     * slides: one that drops onto the corner must feel that tilt. */
    bool is_round = meets_round_corner(hull, other, manifold);
    double steepest = is_round ? -SLIDING_SLOPE * vec_length(passage->travel) : -INFINITY;
    for (int face = 0; face < hull_face_count(hull); face++) {
        Vec2 normal = vec_scale(hull->normals[face], sign);
        double alignment = vec_dot(normal, manifold->normal);
        double rise = vec_dot(normal, passage->travel);
        if ((!is_corner(manifold) && alignment > SAME_SURFACE) || rise <= steepest) {
            continue;
        }
        double gap = face_separation(hull, face, other) - radii;
        double final_gap = gap + min_of(rise, 0) - passage->wobble;
        if (gap > -passage->depth && final_gap > best->final_gap) {
            *best = (Bypass){normal, gap, final_gap, sign > 0 ? SIDE_A : SIDE_B, face};
        }
    }
}

/* Makes the manifold one point, where the other hull's corner stands over the face. */
static void ride(const Hull *a, const Hull *b, const Bypass *face, Manifold *manifold) {
    ManifoldPoint nearest =
        manifold->points[manifold->count > 1 && manifold->points[1].gap < manifold->points[0].gap];
    Vec2 core_a = vec_advance(nearest.on_a, manifold->normal, -a->radius);
    Vec2 core_b = vec_advance(nearest.on_a, manifold->normal, nearest.gap + b->radius);
    Vec2 on_a = face->side == SIDE_A ? vec_advance(core_b, face->normal, -(b->radius + face->gap))
                                     : vec_advance(core_a, face->normal, a->radius);
    *manifold =
        (Manifold){face->normal, face->gap, 0, {a->radius, b->radius}, 1, {{on_a, face->gap}}};
    manifold->radii[face->side] = INFINITY;
}

/* Makes the manifold the part of the other hull that is over the face, if any is. */
static bool rest_on(const Hull *a, const Hull *b, int side, int face, Manifold *manifold) {
    if ((side == SIDE_A ? b : a)->count == 1) {
        return false;
    }
    Manifold chosen = collide_at_face(a, b, side, face);
    *manifold = is_corner(&chosen) ? *manifold : chosen;
    return !is_corner(&chosen);
}

bool pass_inner_point(const Hull *a, const Hull *b, int side, const Vec2 beyond[2], double depth,
                      Manifold *manifold) {
    const Hull *segment = side == SIDE_A ? a : b;
    const Hull *other = side == SIDE_A ? b : a;
    Vec2 outward = side == SIDE_A ? manifold->normal : vec_negate(manifold->normal);
    int end = vec_dot(outward, vec_sub(segment->points[1], segment->points[0])) > 0;
    if (vec_dot(outward, vec_sub(beyond[end], segment->points[end])) <= 0) {
        return false;
    }
    double separations[] = {face_separation(segment, 0, other), face_separation(segment, 1, other)};
    int face = separations[1] > separations[0];
    return separations[face] - other->radius > -depth && rest_on(a, b, side, face, manifold);
}

bool pass_corner(const Hull *a, const Hull *b, const Passage *passage, Manifold *manifold) {
    double approach = -vec_dot(manifold->normal, passage->travel);
    double gap = max_of(manifold->gap, 0);
    bool is_far_from_corners = manifold->inset > DEPTHS_FROM_A_CORNER * (passage->depth + gap);
    if (is_far_from_corners || (a->radius + b->radius > 0 && approach <= 0)) {
        return false;
    }
    Bypass best = {.final_gap = -INFINITY};
    find_bypass(a, b, 1, passage, manifold, &best);
    find_bypass(b, a, -1, passage, manifold, &best);
    double sinking = -vec_dot(best.normal, passage->travel);
    bool ties = sinking < approach && (best.gap + passage->depth) * approach > sinking * gap;
    bool slides_on = isfinite(best.final_gap) && (meets_round_corner(a, b, manifold) || ties) &&
                     manifold->gap < max_of(approach, passage->depth);
    bool enters = sinking > max_of(approach, passage->creep);
    bool grazes = best.final_gap > -passage->depth && !enters;
    if (slides_on && (!grazes || sinking > CONTACT_TOUCH / CONTACT_SLOP * passage->depth)) {
        ride(a, b, &best, manifold);
    } else if (grazes &&
               !(approach > passage->creep && rest_on(a, b, best.side, best.face, manifold))) {
        manifold->count = 0;
        manifold->gap = 0;
    }
    return slides_on || grazes;
}

void choose_face(const Hull *a, const Hull *b, const Passage *passage, Manifold *manifold) {
    int side = isfinite(manifold->radii[SIDE_A]) ? SIDE_A : SIDE_B; /* whose face it is not */
    const Hull *hull = side == SIDE_A ? a : b;
    const Hull *other = side == SIDE_A ? b : a;
    double approach = fabs(vec_dot(manifold->normal, passage->travel));
    if (approach == 0 || is_corner(manifold) || hull->count == 1) {
        return;
    }
    Vec2 inward = side == SIDE_A ? vec_negate(manifold->normal) : manifold->normal;
    int face = most_opposed_face(hull, inward);
    double rise = vec_dot(hull->normals[face], passage->travel) * (side == SIDE_A ? 1 : -1);
    if (fabs(rise) < approach &&
        face_separation(hull, face, other) - (a->radius + b->radius) + min_of(rise, 0) >
            min_of(manifold->gap, 0) - passage->sag) {
        rest_on(a, b, side, face, manifold);
    }
}
