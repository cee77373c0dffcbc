/* Times engines on stages, in CPU time, so as to hold up on a busy machine.
 *
 * The trials take turns, several times over. Each run is cut into laps, which do the same work in
 * every repeat, and the best time of each lap counts. */
#ifndef MOONPHYS_BENCH_TRIAL_H
#define MOONPHYS_BENCH_TRIAL_H

#include "quality.h"

enum { TRIAL_LAPS = 10 };

typedef struct Trial {
    const Engine *engine;
    const Stage *stage;
    int timed_steps;        /* the last so many; 0 for all */
    const Quality *quality; /* may be NULL */

    double lap_seconds[TRIAL_LAPS];
    double step_milliseconds;
    double quality_figure;
    uint64_t hash;
} Trial;

/* Quick trials are repeated more often than `repeats`. */
void trials_run(Trial *trials, int count, int repeats);

#endif
