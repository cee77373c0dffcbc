/* Turns [body] and [shape] into the description. */
#ifndef MOONPHYS_SCENE_BODIES_H
#define MOONPHYS_SCENE_BODIES_H

#include "values/fields.h"

void collect_layers(Loader *loader);
void attach_shape(Fields *fields);
void build_bodies(Fields *fields);

/* ---- layers.c ---- */
/* Reads `layer` or `collides_with`. */
uint64_t field_layers(Fields *fields, Key key);

/* ---- layout.c ---- */
typedef struct Copies {
    Layout layout;
    int columns, rows; /* of a pyramid, both are the length of its lowest row */
    int64_t count;     /* 0 after an error */
} Copies;

Copies read_copies(Fields *fields);

/* Moves each of the section's bodies from `position` to its place. */
void lay_out(Fields *fields, Copies copies, SceneBody *bodies);

/* ---- census.c ---- */
/* Counts the outline of a [body], [chain] or [shape] once for each of `copies`. `passed_over` is
 * how many copies of its body a [shape] is not on. False once a limit is passed. */
bool count_geometry(Fields *fields, int64_t copies, int64_t passed_over);

/* Counts a curve, whose arcs are not known until it is made, likewise. */
bool count_curve(Fields *fields, Key key, int arcs);

/* ---- course.c ---- */
/* Of a body whose type is known. */
void read_course(Fields *fields, SceneBody *body);

/* ---- outlines.c ---- */
/* Where a shape lies in its body's axes. */
typedef struct Placement {
    Vec2 position;
    Rotation rotation;
} Placement;

#define IN_PLACE ((Placement){{0, 0}, {1, 0}})

static inline Vec2 placed(Placement placement, Vec2 point) {
    return vec_add(placement.position, vec_rotate(placement.rotation, point));
}

void add_point(Fields *fields, SceneShape *shape, Vec2 point);

/* Whether the section has any geometry. */
bool has_outline(const Fields *fields);

/* Adds a shape of the given material; or for a path, one for each of its subpaths. */
void read_outline(Fields *fields, Placement placement, SceneShape material);

/* Fills in a shape's kind and points. */
void make_box(Fields *fields, Vec2 size, Placement placement, SceneShape *shape);

double shape_area(const Loader *loader, const SceneShape *shape);

/* ---- shapes.c ---- */
/* A shape with the section's material and no geometry yet. */
SceneShape read_material(Fields *fields);

void add_shape(Fields *fields, const SceneShape *shape);

/* Makes the shapes of the current copy, and says whether the other copies can share them. */
bool build_shapes(Fields *fields, SceneBody *body);

/* ---- bodies.c ---- */
/* The current copy, without its shapes. */
SceneBody read_body(Fields *fields);

/* `name` is what `label = true` shows. */
SceneLooks read_looks(Fields *fields, const char *name);

#endif
