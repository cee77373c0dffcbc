/* Titles, labels and other text. */
#ifndef MOONPHYS_SCENE_TEXT_H
#define MOONPHYS_SCENE_TEXT_H

#include "values/reading.h"

/* Gives NULL for an empty text. */
bool read_text(Reading *reading, Value *value);

#endif
