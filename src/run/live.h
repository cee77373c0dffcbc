/* The values of keys that may be live, in SI units and radians. */
#ifndef MOONPHYS_RUN_LIVE_H
#define MOONPHYS_RUN_LIVE_H

#include "state.h"

/* Now. Without a value it stops the run, and gives 0. */
double driving_value(Run *run, SceneLive live);
Vec2 driving_vector(Run *run, const SceneLiveVector *live);

/* Likewise, of one that is of time alone: its value at any time, and that with its rate. */
double driving_value_at(Run *run, SceneLive live, double seconds);
Dual driving_course(Run *run, SceneLive live, double seconds);

/* A lookup, whose context is the run. Before the first step it gives 0 for a force or an
 * acceleration, which has no value until then. */
double driving_quantity(void *context, int quantity);

Vec2 live_vector_of(const SceneLiveVector *live, double x, double y);

#endif
