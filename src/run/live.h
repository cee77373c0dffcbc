/* The values of keys that may be live, in SI units and radians. */
#ifndef MOONPHYS_RUN_LIVE_H
#define MOONPHYS_RUN_LIVE_H

#include "state.h"

/* Now; NaN while it has none. */
double live_value(Run *run, SceneLive live);
Vec2 live_vector(Run *run, const SceneLiveVector *live);

/* The same for one that drives the run. Without a value it stops the run, and gives 0. */
double driving_value(Run *run, SceneLive live);
Vec2 driving_vector(Run *run, const SceneLiveVector *live);

/* Likewise, of one that is of time alone: its value at any time, and its rate. */
Dual driving_course(Run *run, SceneLive live, double seconds);

/* The value, unless it is not finite: then the run stops, and blames this formula. */
double require_finite(Run *run, int formula, double value, double seconds);

Vec2 live_vector_of(const SceneLiveVector *live, double x, double y);

#endif
