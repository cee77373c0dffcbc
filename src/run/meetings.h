/* Follows the engine's contact events, for the caller and for `.impulse(OTHER)`. */
#ifndef MOONPHYS_RUN_MEETINGS_H
#define MOONPHYS_RUN_MEETINGS_H

#include "state.h"

/* Before the world is made. It leaves `run->meetings` NULL if nothing asks for them. */
bool meetings_start(Run *run);

void meetings_after_step(Run *run);

#endif
