/* Acceleration is the change of velocity over a step, and is kept only where it is wanted. */
#ifndef MOONPHYS_RUN_ACCELERATIONS_H
#define MOONPHYS_RUN_ACCELERATIONS_H

#include "state.h"

bool accelerations_start(Run *run);
void accelerations_before_step(Run *run);
void accelerations_after_step(Run *run, int64_t ticks);

#endif
