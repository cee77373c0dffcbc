/* Counts the shapes and points that sections will make, before any is made. */
#ifndef MOONPHYS_SCENE_CENSUS_H
#define MOONPHYS_SCENE_CENSUS_H

#include "values/fields.h"

/* Counts the outline of a [body], [chain] or [shape] once for each of `copies`. `passed_over` is
 * how many copies of its body a [shape] is not on. False once a limit is passed. */
bool count_geometry(Fields *fields, int64_t copies, int64_t passed_over);

#endif
