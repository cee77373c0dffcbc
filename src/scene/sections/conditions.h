/* An event's `when`: comparisons joined by `and` and `or`. */
#ifndef MOONPHYS_SCENE_CONDITIONS_H
#define MOONPHYS_SCENE_CONDITIONS_H

#include "values/reading.h"

/* Adds to the description's comparisons. */
bool read_condition(Reading *reading, SceneRange *comparisons);

#endif
