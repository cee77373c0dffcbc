/* A body's shapes: its own, and those of the [shape] sections on it. */
#ifndef MOONPHYS_SCENE_SHAPES_H
#define MOONPHYS_SCENE_SHAPES_H

#include "values/fields.h"

/* A shape with the section's material and no geometry yet. */
SceneShape read_material(Fields *fields);

void add_shape(Fields *fields, const SceneShape *shape);

/* Makes the shapes of the current copy, and says whether the other copies can share them. */
bool build_shapes(Fields *fields, SceneBody *body);

#endif
