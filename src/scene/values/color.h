/* Colours as CSS writes them: a name, #hex, rgb() or hsl(). */
#ifndef MOONPHYS_SCENE_COLOR_H
#define MOONPHYS_SCENE_COLOR_H

#include "values/reading.h"

bool read_color(Reading *reading, Value *value);

#endif
