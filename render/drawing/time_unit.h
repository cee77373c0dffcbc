/* The unit in which a replay's clock and plots tell the time. */
#ifndef MOONPHYS_RENDER_TIME_UNIT_H
#define MOONPHYS_RENDER_TIME_UNIT_H

#include "drawing.h"

typedef struct TimeUnit {
    const char *name;
    double seconds;
} TimeUnit;

/* Seconds, unless the replay is faster or slower than its scene. */
TimeUnit time_unit_of(const Drawing *drawing);

#endif
