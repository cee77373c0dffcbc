/* What never changes about a body, as a renderer sees it. */
#ifndef MOONPHYS_RUN_CAST_BODIES_H
#define MOONPHYS_RUN_CAST_BODIES_H

#include <base/width.h>

typedef struct CastShape {
    mp_shape_kind kind;
    const mp_vec2 *points; /* in the body's axes, from its centre of mass */
    int point_count;
    double radius;
    bool closed;
} CastShape;

typedef struct CastBody {
    const char *name;
    mp_body_type type;
    double mass, inertia;    /* 0 unless dynamic */
    mp_vec2 local_center;    /* the centre of mass in the body's axes, from its written origin */
    const CastShape *shapes; /* in the description's order; copies that are alike share them */
    int shape_count;
} CastBody;

/* The width of a shape across its narrowest direction; 0 for a polyline. */
static inline double shape_thickness(const CastShape *shape) {
    bool is_line = shape->kind == MP_SHAPE_POLYLINE;
    return is_line ? 0 : convex_width(shape->points, shape->point_count, shape->radius);
}

/* That of the body's thickest shape. */
static inline double body_thickness(const CastBody *body) {
    double thickness = 0;
    for (int i = 0; i < body->shape_count; i++) {
        thickness = max_of(thickness, shape_thickness(&body->shapes[i]));
    }
    return thickness;
}

#endif
