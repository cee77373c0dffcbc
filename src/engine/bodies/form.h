/* All that never changes about a body: its shapes, mass and settings. Bodies that are made alike,
 * one after another, share one form. */
#ifndef MOONPHYS_FORM_H
#define MOONPHYS_FORM_H

#include "bodies/hull.h"
#include "core/memory.h"
#include <base/polyarc.h>

typedef struct Material {
    double friction, static_friction, restitution, rolling_resistance, surface_speed;
} Material;

/* A whole convex shape, one segment of a polyline, or a stretch or corner of a curve (see
 * collision/stretch.h). Measured from the centre of mass. */
typedef struct Piece {
    uint32_t first_point, first_normal;
    int count;
    uint8_t kind; /* of its shape */
    bool is_sensor;
    uint32_t shape_points; /* of the shape that starts with this piece; 0 for a later one */
    /* Of a segment, the next point past each end, or else that end. Of a curve, the next piece. */
    uint32_t beyond[2];
    float curvature; /* of a stretch, on average, whichever way it turns */
    double radius;
    double size;              /* least width; tolerances follow it */
    double swing;             /* how far the core reaches, so how fast turning moves its surface */
    Vec2 middle, half_extent; /* of the core's box */
    Material material;
} Piece;

typedef struct Form {
    uint32_t users;
    Vec2 *points, *normals; /* these follow the pieces in the same block */
    double *bulges;         /* likewise, of the arc from each point; NULL unless it has a curve */

    size_t bytes; /* from here on, equal forms are equal byte for byte */
    double mass;  /* if not dynamic, only what it attracts with */
    double inertia;
    Vec2 local_center;
    double size;   /* of the thinnest piece */
    double swing;  /* of the piece that reaches furthest */
    double extent; /* the radius that holds it all */
    double linear_damping, angular_damping, drag, gravity_scale;
    uint64_t layers, collides_with;
    bool may_sleep, is_sticky;
    uint32_t piece_count;
    Piece pieces[];
} Form;

typedef struct FormCounts {
    uint32_t pieces, points, normals;
} FormCounts;

/* Checks the shapes and works out their mass. If the result equals the world's recent form, that is
 * shared, and otherwise the new form takes its place. */
mp_status form_create(mp_world *world, const mp_body_def *def, const mp_shape_def *shapes,
                      size_t shape_count, Form **form);
void form_release(const Memory *memory, Form *form);

/* Where a call has a shape's fields, which is how a refusal names them. */
typedef enum ShapeSource { IN_SHAPES, IN_DEF, IN_ARGUMENTS } ShapeSource;

/* Lays a caller's shape over the defaults. */
bool shape_def_copy(mp_shape_def *shape, const mp_shape_def *theirs);
bool shape_is_valid(const mp_world *world, const mp_shape_def *shape, ShapeSource source);
bool shape_material_is_valid(const mp_world *world, const mp_shape_def *shape, ShapeSource source);

static inline Hull form_hull(const Form *form, const Piece *piece) {
    return (Hull){form->points + piece->first_point, form->normals + piece->first_normal,
                  piece->count, piece->radius};
}

/* The whole polyline or curve that starts with this piece. */
static inline Polyarc form_polyarc(const Form *form, const Piece *piece) {
    const Vec2 *points = form->points + piece->first_point;
    bool closed = vec_is_zero(vec_sub(points[piece->shape_points - 1], points[0]));
    return (Polyarc){points,
                     piece->kind == MP_SHAPE_CURVE ? form->bulges + piece->first_point : NULL,
                     (int)piece->shape_points - closed, closed};
}

#endif
