/* A curve as collision takes it: a row of pieces, each a stretch or a corner.
 *
 * A stretch is a smooth run of arcs that turn one way, by 45° at most, so that a point has one
 * nearest place on it and a face one that stands out furthest. A corner is a circle as thick as the
 * curve, at each of its ends and wherever it is not smooth. */
#ifndef MOONPHYS_STRETCH_H
#define MOONPHYS_STRETCH_H

#include "bodies/form.h"

enum { BACKWARD, FORWARD, WITHIN };

/* Cuts a curve into the form, after what is there. Without a form it only counts. */
FormCounts curve_cut(const mp_shape_def *shape, Form *form, FormCounts before);

static inline bool is_stretch(const Piece *piece) {
    return piece->kind == MP_SHAPE_CURVE && piece->count > 1;
}

static inline bool is_curve_corner(const Piece *piece) {
    return piece->kind == MP_SHAPE_CURVE && piece->count == 1;
}

static inline Arc stretch_arc(const Form *form, const Piece *stretch, int index) {
    uint32_t point = stretch->first_point + (uint32_t)index;
    return arc_between(form->points[point], form->points[point + 1], form->bulges[point]);
}

static inline Arc stretch_end_arc(const Form *form, const Piece *stretch, int end) {
    return stretch_arc(form, stretch, end == FORWARD ? stretch->count - 2 : 0);
}

static inline Vec2 stretch_end(const Form *form, const Piece *stretch, int end) {
    return form->points[stretch->first_point + (end == FORWARD ? (uint32_t)stretch->count - 1 : 0)];
}

/* The way in which the curve leaves a corner; zero on the side where it ends. */
Vec2 corner_arm(const Form *form, const Piece *corner, int way);

typedef struct Spot {
    const Piece *stretch;
    Arc arc;
    int past; /* the end of the stretch beyond which the place that was sought lies, or WITHIN */
} Spot;

/* The arc of a stretch that is nearest a point. */
Spot stretch_nearest(const Form *form, const Piece *stretch, Vec2 point);

/* The same, going on into the next stretches while the curve is smooth and comes nearer. */
Spot curve_nearest(const Form *form, const Piece *stretch, Vec2 point);

/* The arc of a stretch, and the place on it, that is lowest along a unit direction. */
Spot stretch_lowest(const Form *form, const Piece *stretch, Vec2 up, Vec2 *place);

#endif
