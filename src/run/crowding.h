/* Warns once of a heap that the engine could not thin, and that costs the square of its number. */
#ifndef MOONPHYS_RUN_CROWDING_H
#define MOONPHYS_RUN_CROWDING_H

#include "state.h"

void crowding_after_step(Run *run);

#endif
