#define _POSIX_C_SOURCE 200809L
#include "trial.h"

#include <base/vector.h>

#include <time.h>

static const double LEAST_SECONDS_A_REPEAT = 0.2;

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void take_steps(const Engine *engine, void *simulation, int64_t count) {
    for (int64_t step = 0; step < count; step++) {
        engine->step(simulation);
    }
}

static void run_timed(Trial *trial, bool first) {
    const Engine *engine = trial->engine;
    int64_t timed = trial->timed_steps > 0 ? trial->timed_steps : trial->stage->steps;
    void *simulation = engine->open(trial->stage);
    take_steps(engine, simulation, trial->stage->steps - timed);
    double total = 0;
    for (int lap = 0; lap < TRIAL_LAPS; lap++) {
        double started = cpu_seconds();
        take_steps(engine, simulation, timed * (lap + 1) / TRIAL_LAPS - timed * lap / TRIAL_LAPS);
        double seconds = cpu_seconds() - started;
        trial->lap_seconds[lap] = first ? seconds : min_of(seconds, trial->lap_seconds[lap]);
        total += trial->lap_seconds[lap];
    }
    trial->step_milliseconds = 1000 * total / (double)timed;
    if (first && trial->quality) {
        trial->quality_figure = trial->quality->measure(trial->stage, engine, simulation);
    }
    if (first && engine->hash) {
        trial->hash = engine->hash(simulation);
    }
    engine->close(simulation);
}

static void watch_every_step(Trial *trial) {
    const Engine *engine = trial->engine;
    void *simulation = engine->open(trial->stage);
    for (int step = 0; step < trial->stage->steps; step++) {
        engine->step(simulation);
        double figure = trial->quality->measure(trial->stage, engine, simulation);
        trial->quality_figure = max_of(trial->quality_figure, figure);
    }
    engine->close(simulation);
}

void trials_run(Trial *trials, int count, int repeats) {
    double earliest_end = cpu_seconds() + repeats * LEAST_SECONDS_A_REPEAT;
    for (int repeat = 0; repeat < repeats || cpu_seconds() < earliest_end; repeat++) {
        for (int i = 0; i < count; i++) {
            run_timed(&trials[i], repeat == 0);
        }
    }
    for (int i = 0; i < count; i++) {
        if (trials[i].quality && trials[i].quality->every_step) {
            watch_every_step(&trials[i]);
        }
    }
}
