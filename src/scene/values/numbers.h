/* Numbers, pairs, vectors and lists of points. */
#ifndef MOONPHYS_SCENE_NUMBERS_H
#define MOONPHYS_SCENE_NUMBERS_H

#include "values/reading.h"

bool read_numbers(Reading *reading, Span text, const KeyRule *rule, Value *value);

#endif
