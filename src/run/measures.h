/* Takes a scene's measures as the run goes. */
#ifndef MOONPHYS_RUN_MEASURES_H
#define MOONPHYS_RUN_MEASURES_H

#include "state.h"

bool measures_start(Run *run);
void measures_before_move(Run *run);
void measures_after_move(Run *run, int64_t start);
void measures_observe(Run *run);

/* NaN unless it had been taken by then. */
double measure_value(const Run *run, int measure, double seconds);

#endif
