/* What a formula sees from the value that it is in: params, `i`, `pi` and random numbers. */
#ifndef MOONPHYS_SCENE_SCOPE_H
#define MOONPHYS_SCENE_SCOPE_H

#include "values/reading.h"

/* Its context is the reading. It has no `read_sides`, which needs the quantities. */
FormulaScope scope_of(Reading *reading);

/* `rest` starts at a `{`, or at the `[` of an index, and is moved past the bracket that closes it.
 * The result is finite. */
bool take_arithmetic(Reading *reading, Span *rest, double *result);

/* Rounds a number that is whole but for rounding errors, and says whether it was. */
bool make_whole(double *number);

#endif
