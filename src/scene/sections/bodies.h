/* The keys that [body] and [chain] sections share. */
#ifndef MOONPHYS_SCENE_BODIES_H
#define MOONPHYS_SCENE_BODIES_H

#include "values/fields.h"

/* The current copy, without its shapes. */
SceneBody read_body(Fields *fields);

#endif
