/* The geometry keys of a [body] or a [shape], to a shape's points. */
#ifndef MOONPHYS_SCENE_OUTLINES_H
#define MOONPHYS_SCENE_OUTLINES_H

#include "values/fields.h"

/* Where a shape lies in its body's axes. */
typedef struct Placement {
    Vec2 position;
    Rotation rotation;
} Placement;

#define IN_PLACE ((Placement){{0, 0}, {1, 0}})

/* Whether the section has any geometry. */
bool has_outline(const Fields *fields);

/* Each fills in a shape's kind, points and radius. */
void read_outline(Fields *fields, Placement placement, SceneShape *shape);
void make_box(Fields *fields, Vec2 size, Placement placement, SceneShape *shape);

double shape_area(const Loader *loader, const SceneShape *shape);

#endif
