/* What the state of one moment cannot tell: accelerations, distances and whole turns. Each is kept
 * only where it is wanted. */
#ifndef MOONPHYS_RUN_HISTORY_H
#define MOONPHYS_RUN_HISTORY_H

#include "state.h"

bool history_start(Run *run);
void history_before_step(Run *run);
void history_after_step(Run *run, double earlier_seconds);

#endif
