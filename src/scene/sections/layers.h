/* Names of collision layers, as bits. */
#ifndef MOONPHYS_SCENE_LAYERS_H
#define MOONPHYS_SCENE_LAYERS_H

#include "values/fields.h"

/* Reads `layer` or `collides_with`. */
uint64_t field_layers(Fields *fields, Key key);

#endif
