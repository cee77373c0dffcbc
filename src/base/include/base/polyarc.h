/* The one form of a curve: points joined by circular arcs, any of which may be straight. */
#ifndef MOONPHYS_POLYARC_H
#define MOONPHYS_POLYARC_H

#include <base/box.h>

/* Arcs that meet at a smaller angle than this, in radians, have no corner between them. */
#define SMOOTH_JOIN 1e-4

/* The bulge of an arc of 45°, and a little more for rounding. The engine halves any greater arc. */
#define MOST_BULGE 0.19891237

typedef struct Polyarc {
    const Vec2 *points;
    /* Of the arc from each point to the next: the tangent of a quarter of its turn to the left.
     * NULL makes them all straight. */
    const double *bulges;
    int point_count;
    bool closed; /* one more arc joins the last point to the first */
} Polyarc;

typedef struct Arc {
    Vec2 start, end;
    Vec2 start_tangent, end_tangent;
    double curvature; /* positive to the left */
    double bulge;
} Arc;

/* A place on an arc, and how far to the left of it some point lies. */
typedef struct ArcFoot {
    Vec2 place, tangent;
    double offset;
} ArcFoot;

static inline bool shape_is_line(mp_shape_kind kind) {
    return kind == MP_SHAPE_POLYLINE || kind == MP_SHAPE_CURVE;
}

static inline int polyarc_count(const Polyarc *curve) {
    return curve->point_count - !curve->closed;
}

Arc arc_between(Vec2 start, Vec2 end, double bulge);
Arc polyarc_arc(const Polyarc *curve, int index);

/* Of the arc that leaves along `tangent`, which need not be a unit, and spans `chord`. */
double bulge_from_tangent(Vec2 tangent, Vec2 chord);

double arc_length(const Arc *arc);

/* The first half for 0, and the second for 1. */
Arc arc_half(const Arc *arc, int which);

/* At a distance along the arc from its start. */
ArcFoot arc_at(const Arc *arc, double distance);

/* The nearest place on the arc's whole circle or line. */
ArcFoot arc_foot(const Arc *arc, Vec2 point);

/* The nearest place between the ends of an arc of less than half a turn. */
Vec2 arc_nearest(const Arc *arc, Vec2 point);

/* The place where its circle runs in a direction. It must not be straight. */
Vec2 arc_where_heading(const Arc *arc, Vec2 tangent);

/* Of any points, and of the arcs between them if none is half a turn: the upright box after they
 * are turned, and the greatest distance from the origin. */
Box polyarc_box(const Polyarc *curve, Rotation turn);
double polyarc_reach(const Polyarc *curve);

#endif
