#include "reports.h"
#include "trial.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const Engine *const ENGINES[] = {
    &MOONPHYS_ENGINE,
#ifdef HAVE_BOX2D
    &BOX2D_ENGINE,
#endif
#ifdef HAVE_CHIPMUNK
    &CHIPMUNK_ENGINE,
#endif
};
enum { ENGINE_COUNT = sizeof ENGINES / sizeof ENGINES[0] };

static const char *const USUAL_SCENES[] = {"chain",   "curtain", "net",      "stack",
                                           "crowd",   "bounce",  "dominoes", "valley",
                                           "tumbler", "pyramid", NULL};

/* Of our time to one peer's. */
typedef struct Ratios {
    double product, worst;
    int count;
} Ratios;

static void print_row(const char *name, const Trial *trial, double ratio) {
    printf("%-10s %-9s %10.4f %7.2f  ", name, trial->engine->name, trial->step_milliseconds, ratio);
    if (trial->engine->hash) {
        printf("%016" PRIx64, trial->hash);
    } else {
        printf("%-16s", "-");
    }
    if (trial->quality) {
        printf("  %.4g %s", trial->quality_figure, trial->quality->unit);
    }
    putchar('\n');
}

static void race(const char *name, const Request *request, bool first, Ratios *ratios) {
    Stage stage = stage_open(name, request->settings);
    bool alone = request->alone || !stage_suits_peers(&stage);
    int count = alone ? 1 : ENGINE_COUNT;
    Trial trials[ENGINE_COUNT];
    for (int i = 0; i < count; i++) {
        trials[i] = (Trial){.engine = ENGINES[i], .stage = &stage, .quality = quality_for(&stage)};
    }
    trials_run(trials, count, request->repeats);

    /* Only now, because a debug build of Chipmunk prints a banner when it is first used. */
    if (first) {
        printf("%-10s %-9s %10s %7s  %-16s  %s\n", "scene", "engine", "ms a step", "ours/it",
               "hash", "quality");
    }
    for (int i = 0; i < count; i++) {
        double ratio = trials[0].step_milliseconds / trials[i].step_milliseconds;
        print_row(name, &trials[i], ratio);
        ratios[i].product = ratios[i].count++ > 0 ? ratios[i].product * ratio : ratio;
        ratios[i].worst = fmax(ratios[i].worst, ratio);
    }
    if (alone && !request->alone) {
        printf("%-10s uses more than plain bodies, hinges and rods, so no peer ran it\n", name);
    }
    stage_close(&stage);
}

void report_race(const Request *request) {
    const char *const *names = request->names[0] ? request->names : USUAL_SCENES;
    Ratios ratios[ENGINE_COUNT] = {0};
    for (int i = 0; names[i]; i++) {
        race(names[i], request, i == 0, ratios);
    }
    for (int i = 1; i < ENGINE_COUNT; i++) {
        if (ratios[i].count > 0) {
            printf("ours/%s: geometric mean %.2f, worst %.2f\n", ENGINES[i]->name,
                   pow(ratios[i].product, 1.0 / ratios[i].count), ratios[i].worst);
        }
    }
}

static void print_auto_rate(const char *name, int repeats) {
    Stage stage = stage_open(name, (const char *const[]){"world.rate=auto", NULL});
    Trial trial = {.engine = &MOONPHYS_ENGINE, .stage = &stage, .quality = quality_for(&stage)};
    trials_run(&trial, 1, repeats);
    printf("%-12s %12.1f", name, trial.step_milliseconds * stage.cast->rate);
    if (trial.quality) {
        printf("  %.4g %s", trial.quality_figure, trial.quality->unit);
    }
    putchar('\n');
    stage_close(&stage);
}

void report_auto_rate(const Request *request) {
    const char *const *names = request->names[0] ? request->names : USUAL_SCENES;
    printf("%-12s %12s  %s\n", "scene", "ms a second", "quality");
    for (int i = 0; names[i]; i++) {
        print_auto_rate(names[i], request->repeats);
    }
}
