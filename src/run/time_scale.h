/* How long a second of the engine's rules of thumb is, for a scene that has `plays_in`. */
#ifndef MOONPHYS_RUN_TIME_SCALE_H
#define MOONPHYS_RUN_TIME_SCALE_H

#include <run/run.h>

/* A power of two. It is 1 for everyday things over everyday times, however they are played. */
double choose_time_scale(const Description *scene, const Cast *cast);

/* The same for the run's ticks, which stay short in a slow scene so that timed things are on time.
 */
double choose_tick_scale(const Description *scene, double time_scale);

#endif
