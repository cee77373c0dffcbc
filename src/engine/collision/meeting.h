/* Where a stretch of a curve touches one feature of another piece: pure functions, in the axes of
 * the stretch's body.
 *
 * A curve may touch a hull in several places, each with its own normal, so there is a contact for
 * each feature: one for each of the hull's points, and unless the stretch is straight one for all
 * its faces. */
#ifndef MOONPHYS_MEETING_H
#define MOONPHYS_MEETING_H

#include "collision/collide.h"
#include "collision/stretch.h"

/* A piece, and how its body lies in the axes in use. */
typedef struct Placed {
    const Form *form;
    const Piece *piece;
    Vec2 offset;
    Rotation turn;
} Placed;

static inline Vec2 placed_point(const Placed *placed, Vec2 local) {
    return vec_add(placed->offset, vec_rotate(placed->turn, local));
}

/* The surfaces come nearest at the manifold's point, if it has one. That may be on a neighbouring
 * stretch, whose own contact finds the same. */
typedef struct Nearest {
    Manifold manifold;
    bool is_own;
    double clearance; /* no more than the gap between the feature and this very stretch */
    Vec2 edge;        /* of a hull's point: the way along a face that lies nearly flat, or zero */
} Nearest;

/* The contacts that a pair of pieces needs, where A is the stretch if either is. */
static inline int feature_count(const Piece *a, const Piece *b) {
    bool is_plain = !is_stretch(a) || is_stretch(b) || a->is_sensor || b->is_sensor;
    return is_plain ? 1 : b->count + (b->count > 1 && a->curvature > 0);
}

/* An overlap up to `graze` may be only the sag of a body in its support. */
Nearest stretch_meet(const Form *form, const Piece *stretch, const Placed *other, int feature,
                     double graze);

/* The sine of 10°: a face that leans less than this from a surface lies nearly flat on it. */
#define NEARLY_FLAT 0.17

#endif
