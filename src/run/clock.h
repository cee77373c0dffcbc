/* Where times and frames fall among the ticks, of which there are `rate` in a second. A step of the
 * world is one tick, or at `rate = auto` a whole number of them. */
#ifndef MOONPHYS_RUN_CLOCK_H
#define MOONPHYS_RUN_CLOCK_H

#include <stdint.h>

#define NEVER INT64_MAX

enum { AUTO_RATE = 1920 };

/* The moment `fraction` of the way from one tick to the next. */
typedef struct Instant {
    int64_t tick;
    double fraction; /* from 0, and below 1 */
} Instant;

/* Exact at a whole rate, because it then counts in whole numbers. */
Instant instant_of_frame(int frame, int fps, double rate);

/* A time within rounding of a tick is on it, so that 0.1 · 3 s at a rate of 10 is tick 3. One too
 * far off to count is at tick NEVER. */
Instant instant_of_time(double seconds, double rate);

static inline int64_t tick_at_or_after(Instant instant) {
    return instant.tick + (instant.fraction > 0);
}

static inline int64_t earlier_tick(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* How far an instant lies into the ticks from `start` to `end`. */
static inline double share_of_ticks(Instant instant, int64_t start, int64_t end) {
    return ((double)(instant.tick - start) + instant.fraction) / (double)(end - start);
}

static inline int64_t tick_of_time(double seconds, double rate) {
    return tick_at_or_after(instant_of_time(seconds, rate));
}

#endif
