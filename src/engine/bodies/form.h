/* All that never changes about a body: its shapes, mass and settings. Bodies that are made alike,
 * one after another, share one form. */
#ifndef MOONPHYS_FORM_H
#define MOONPHYS_FORM_H

#include "bodies/hull.h"
#include "core/memory.h"

typedef struct Material {
    double friction, restitution, rolling_resistance, surface_speed;
} Material;

/* One convex part: a whole shape, or one segment of a polyline. Measured from the centre of mass.
 */
typedef struct Piece {
    uint32_t first_point, first_normal;
    int count;
    mp_shape_kind kind;
    uint32_t shape_points; /* of the shape that starts with this piece; 0 for a later segment */
    uint32_t beyond[2];    /* of a segment: the next point past each end, or else that end */
    double radius;
    double size;              /* least width; tolerances follow it */
    double swing;             /* how far the core reaches, so how fast turning moves its surface */
    Vec2 middle, half_extent; /* of the core's box */
    Material material;
} Piece;

typedef struct Form {
    uint32_t users;
    Vec2 *points, *normals; /* these follow the pieces in the same block */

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

/* Checks the shapes and works out their mass. If the result equals `*recent`, that is shared, and
 * otherwise the new form takes its place. */
mp_status form_create(const Memory *memory, const mp_body_def *def, const mp_shape_def *shapes,
                      size_t shape_count, Form **recent, Form **form);
void form_release(const Memory *memory, Form *form);

/* Reads a caller's shape into a whole definition, and checks it. */
bool shape_def_read(mp_shape_def *shape, const mp_shape_def *theirs);
bool shape_material_is_valid(const mp_shape_def *shape);

static inline Hull form_hull(const Form *form, const Piece *piece) {
    return (Hull){form->points + piece->first_point, form->normals + piece->first_normal,
                  piece->count, piece->radius};
}

#endif
