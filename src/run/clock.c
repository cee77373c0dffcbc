#include "clock.h"

#include <math.h>

/* Of a time: far above the rounding of a scene's arithmetic, and far below anything meant. */
static const double TIME_PRECISION = 1e-12;

/* Ticks are still whole numbers in a double here, and no run gets this far. */
static const double MOST_TICKS = 1e15;

Instant instant_of_frame(int frame, int fps, double rate) {
    if (rate != floor(rate) || rate > INT32_MAX) {
        return instant_of_time((double)frame / fps, rate);
    }
    int64_t ticks = frame * (int64_t)rate;
    return (Instant){ticks / fps, (double)(ticks % fps) / fps};
}

Instant instant_of_time(double seconds, double rate) {
    double ticks = seconds > 0 ? seconds * rate : 0;
    if (ticks > MOST_TICKS) {
        return (Instant){NEVER, 0};
    }
    double nearest = floor(ticks + 0.5);
    if (fabs(ticks - nearest) <= TIME_PRECISION * ticks) {
        return (Instant){(int64_t)nearest, 0};
    }
    return (Instant){(int64_t)ticks, ticks - floor(ticks)};
}
