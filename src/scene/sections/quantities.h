/* Looks up what can be measured (ball.x, rod.force, world.energy, time), alone or in a condition.
 */
#ifndef MOONPHYS_SCENE_QUANTITIES_H
#define MOONPHYS_SCENE_QUANTITIES_H

#include "values/fields.h"

/* Adds a list to the description's quantities, and gives where. */
bool read_quantities(Reading *reading, SceneRange *range);

/* SCENE_NONE if the key is not given or cannot be read. */
int field_quantity(Fields *fields, Key key);

/* The root of its formula; likewise FORMULA_NONE. */
int field_condition(Fields *fields, Key key);

/* That in which a number is read to be compared with one of the description's quantities. */
Dimension quantity_dimension(const Loader *loader, int index);

#endif
