/* Finds the moments at which an expectation or a measure is to look, within steps too. */
#ifndef MOONPHYS_RUN_WATCH_H
#define MOONPHYS_RUN_WATCH_H

#include "moment.h"

/* Is shown each moment in order of time, and returns whether there was a value to look at. */
typedef bool Looker(const Moment *moment, int index);

typedef struct Watch {
    const SceneWatch *written;
    Looker *look;
    int index;
    bool sees_moves;     /* over a span of time: at both ends of every move, not once a step */
    bool seeks_moments;  /* however brief, and so looks within a step that is longer than usual */
    Instant first, last; /* the same for one moment */
    /* A subject that is due at the moment arrives at the end of that move, and a mean over a step
     * has no value until it has taken one. So it may wait for so many ends of steps. */
    int patience;
    bool awaits_condition, is_sampling, is_over;
} Watch;

Watch watch_plan(const Run *run, const SceneWatch *written, Looker *look, int index);

void watch_before_move(Run *run, Watch *watch);
void watch_after_move(Run *run, Watch *watch, int64_t start);

/* At the end of a step, once bodies have come and gone. */
void watch_observe(Run *run, Watch *watch);

#endif
