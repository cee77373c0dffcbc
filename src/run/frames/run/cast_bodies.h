/* What never changes about a body, as a renderer sees it. */
#ifndef MOONPHYS_RUN_CAST_BODIES_H
#define MOONPHYS_RUN_CAST_BODIES_H

#include <base/polyarc.h>
#include <base/width.h>

typedef struct CastShape {
    mp_shape_kind kind;
    const mp_vec2 *points; /* in the body's axes, from its centre of mass */
    int point_count;
    double radius;
    bool closed;
    const double *bulges; /* of a curve's arcs, none beyond MOST_BULGE; otherwise NULL */
    bool is_sensor, is_hoop;
} CastShape;

typedef struct CastBody {
    const char *name;
    mp_body_type type;
    double mass, inertia;    /* 0 unless dynamic */
    mp_vec2 local_center;    /* the centre of mass in the body's axes, from its written origin */
    const CastShape *shapes; /* in the description's order; copies that are alike share them */
    int shape_count;
} CastBody;

/* The core of any shape, as a line. */
static inline Polyarc shape_polyarc(const CastShape *shape) {
    return (Polyarc){shape->points, shape->bulges, shape->point_count, shape->closed};
}

/* The width of a shape across its narrowest direction; of a line, its thickness. */
static inline double shape_thickness(const CastShape *shape) {
    return convex_width(shape->points, shape_is_line(shape->kind) ? 1 : shape->point_count,
                        shape->radius);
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
