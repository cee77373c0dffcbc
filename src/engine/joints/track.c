#include "joints/track.h"

#include <base/trig.h>

/* How far a rounded corner passes from its point, as a share of the size. */
static const double CORNER_MISS = 4e-4;
/* The cosine of 170°. */
static const double SHARPEST_CORNER = -0.985;

double line_size(const Polyarc *line) {
    Box box = EMPTY_BOX;
    for (int i = 0; i < line->point_count; i++) {
        box = box_with_point(box, line->points[i]);
    }
    return box_longer_side(box);
}

/* -1 past an end. */
static int neighbour_of(const Track *track, int index, int way) {
    int count = polyarc_count(&track->line);
    int next = track->line.closed ? (index + way + count) % count : index + way;
    return next < count ? next : -1;
}

/* What the corner after an arc takes from each side: 0 if it is smooth, and -1 if it is an end. */
static double cut_after(const Track *track, int index) {
    int next = index < 0 ? -1 : neighbour_of(track, index, 1);
    if (next < 0) {
        return -1;
    }
    Arc before = polyarc_arc(&track->line, index);
    Arc after = polyarc_arc(&track->line, next);
    double cosine = vec_dot(before.end_tangent, after.start_tangent);
    double sine = fabs(vec_cross(before.end_tangent, after.start_tangent));
    if (cosine < SHARPEST_CORNER || sine < SMOOTH_JOIN) {
        return cosine < 0 ? -1 : 0;
    }
    /* The tangents of half and of a quarter of the turn. One arc joins two curved ones only nearly,
     * so it is kept short there. */
    double half = sine / (1 + cosine);
    double quarter =
        before.curvature == 0 && after.curvature == 0 ? half / (1 + sqrt(1 + half * half)) : 1;
    double cut = max_of(CORNER_MISS * track->size / quarter, track->radius * half);
    return min_of(cut, min_of(arc_length(&before), arc_length(&after)) / 3);
}

static Stretch stretch_between(ArcFoot from, ArcFoot to, int index, bool is_corner) {
    Arc arc = arc_between(from.place, to.place,
                          bulge_from_tangent(from.tangent, vec_sub(to.place, from.place)));
    return (Stretch){arc, 0, arc_length(&arc), index, is_corner};
}

Stretch track_stretch(const Track *track, int index) {
    Arc arc = polyarc_arc(&track->line, index);
    double first = max_of(cut_after(track, neighbour_of(track, index, -1)), 0);
    double last = max_of(cut_after(track, index), 0);
    if (first == 0 && last == 0) {
        return (Stretch){arc, 0, arc_length(&arc), index, false};
    }
    return stretch_between(arc_at(&arc, first), arc_at(&arc, arc_length(&arc) - last), index,
                           false);
}

static Stretch corner_after(const Track *track, int index, double cut) {
    Arc before = polyarc_arc(&track->line, index);
    Arc after = polyarc_arc(&track->line, neighbour_of(track, index, 1));
    return stretch_between(arc_at(&before, arc_length(&before) - cut), arc_at(&after, cut), index,
                           true);
}

bool track_advance(const Track *track, Stretch *stretch, int way) {
    /* The join that is crossed or left comes after this arc. */
    int join =
        way > 0 || stretch->is_corner ? stretch->index : neighbour_of(track, stretch->index, -1);
    double cut = stretch->is_corner ? 0 : cut_after(track, join);
    if (cut < 0) {
        return false;
    }
    Stretch next = cut > 0 ? corner_after(track, join, cut)
                           : track_stretch(track, way > 0 ? neighbour_of(track, join, 1) : join);
    next.start = way > 0 ? stretch->start + stretch->length : stretch->start - next.length;
    *stretch = next;
    return true;
}

double stretch_along(const Stretch *stretch, Vec2 point) {
    const Arc *arc = &stretch->arc;
    Vec2 offset = vec_sub(point, arc->start);
    double ahead = vec_dot(arc->start_tangent, offset);
    if (arc->curvature == 0) {
        return ahead;
    }
    double turn = arctangent(arc->curvature * ahead,
                             1 - arc->curvature * vec_cross(arc->start_tangent, offset));
    return turn / arc->curvature;
}

static bool is_beyond(const Arc *arc, Vec2 point, int way) {
    return way > 0 ? vec_dot(vec_sub(point, arc->end), arc->end_tangent) > 0
                   : vec_dot(vec_sub(point, arc->start), arc->start_tangent) < 0;
}

double track_follow(const Track *track, Stretch *stretch, Vec2 point) {
    int way = is_beyond(&stretch->arc, point, 1) ? 1 : -1;
    for (int left = 2 * polyarc_count(&track->line);
         left > 0 && is_beyond(&stretch->arc, point, way) && track_advance(track, stretch, way);
         left--) {
    }
    return stretch->start + stretch_along(stretch, point);
}
