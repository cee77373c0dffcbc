/* Where times and frames fall among the steps. */
#ifndef MOONPHYS_RUN_CLOCK_H
#define MOONPHYS_RUN_CLOCK_H

#include <stdint.h>

#define NEVER INT64_MAX

/* The moment `fraction` of the way from one step to the next. */
typedef struct Instant {
    int64_t step;
    double fraction; /* from 0, and below 1 */
} Instant;

/* Exact, because it counts in whole numbers. */
Instant instant_of_frame(int frame, int fps, int rate);

/* A time within rounding of a step is on it, so that 0.1 · 3 s at a rate of 10 is step 3. One too
 * far off to count is at step NEVER. */
Instant instant_of_time(double seconds, int rate);

static inline int64_t step_at_or_after(Instant instant) {
    return instant.step + (instant.fraction > 0);
}

static inline int64_t step_of_time(double seconds, int rate) {
    return step_at_or_after(instant_of_time(seconds, rate));
}

#endif
