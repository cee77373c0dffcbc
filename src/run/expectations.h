/* Judges a scene's expectations as the run goes. */
#ifndef MOONPHYS_RUN_EXPECTATIONS_H
#define MOONPHYS_RUN_EXPECTATIONS_H

#include "state.h"

bool expectations_start(Run *run);

/* One whose moment lies within a move is judged on a blend of its two ends, as a frame is. */
void expectations_before_move(Run *run);
void expectations_after_move(Run *run, int64_t start);

/* Looks at those whose moment takes in this tick. */
void expectations_observe(Run *run);

#endif
