/* Works out {arithmetic}. */
#ifndef MOONPHYS_SCENE_ARITHMETIC_H
#define MOONPHYS_SCENE_ARITHMETIC_H

#include "values/reading.h"

/* `rest` starts at a `{`, or at the `[` of an index, and is moved past the bracket that closes it.
 * The result is finite. */
bool take_arithmetic(Reading *reading, Span *rest, double *result);

/* Rounds a number that is whole but for rounding errors, and says whether it was. */
bool make_whole(double *number);

#endif
