#include "reports.h"
#include "trial.h"

#include <stdio.h>
#include <string.h>

/* One scene, timed with each of two lists of settings. */
typedef struct Study {
    const char *name;
    const char *scene;
    const char *before[3], *after[3];
    int timed_steps; /* the last so many; 0 for all */
    double target;   /* the most that after ÷ before should be */
    const char *change;
} Study;

#define TEN_TIMES "params.bodies=50000"

static const Study STUDIES[] = {
    {"wide", "studies/wide", {0}, {TEN_TIMES}, 40, 13, "5,000 to 50,000 bodies, spread wide"},
    {"tall", "studies/tall", {0}, {TEN_TIMES}, 20, 13, "5,000 to 50,000 bodies, stacked tall"},
    {"emitted", "studies/emitted", {0}, {TEN_TIMES}, 20, 13, "5,000 to 50,000 from one point"},
    {"asleep",
     "studies/wide",
     {"params.bodies=10000"},
     {"params.bodies=10000", "world.sleep=true"},
     10,
     0.02,
     "10,000 awake to all but one asleep"},
    {"bouncy", "studies/bin", {"params.bounce=0"}, {0}, 0, 3, "dead to bouncy balls in a bin"},
    {"weightless", "studies/lid", {"params.bounce=0"}, {0}, 0, 3, "the same under a sprung lid"},
    {"falling", "studies/fall", {0}, {"floor.collides_with=none"}, 0, 1, "at rest to free fall"},
    {"formula", "studies/air", {0}, {"params.formula=1"}, 0, 2, "drag to a formula of it"},
    {"waiting", "studies/waiting", {0}, {TEN_TIMES}, 0, 1.05, "1 to 50,000 yet to appear"},
    {"heap", "studies/heap", {0}, {"params.discs=20000"}, 0, 13, "2,000 to 20,000 on one spot"},
    {"hub", "studies/hub", {0}, {"params.rods=5000"}, 0, 13, "500 to 5,000 rods on one hub"},
    {"asked", "studies/asked", {0}, {"params.balls=5000"}, 0, 13, "500 to 5,000 asked of a floor"},
};
enum { STUDY_COUNT = sizeof STUDIES / sizeof STUDIES[0] };

static void print_study(const Study *study, int repeats) {
    Stage before = stage_open(study->scene, study->before);
    Stage after = stage_open(study->scene, study->after);
    Trial trials[] = {
        {.engine = &MOONPHYS_ENGINE, .stage = &before, .timed_steps = study->timed_steps},
        {.engine = &MOONPHYS_ENGINE, .stage = &after, .timed_steps = study->timed_steps},
    };
    trials_run(trials, 2, repeats);
    double ratio = trials[1].step_milliseconds / trials[0].step_milliseconds;
    printf("%-10s %10.4f %10.4f %9.3g %7g  %s\n", study->name, trials[0].step_milliseconds,
           trials[1].step_milliseconds, ratio, study->target, study->change);
    stage_close(&before);
    stage_close(&after);
}

static const Study *find_study(const char *name) {
    for (int i = 0; i < STUDY_COUNT; i++) {
        if (strcmp(STUDIES[i].name, name) == 0) {
            return &STUDIES[i];
        }
    }
    give_up(name, "there is no such study; --help names them");
}

void report_studies(const Request *request) {
    printf("%-10s %10s %10s %9s %7s  %s\n", "study", "ms before", "ms after", "ratio", "target",
           "change");
    for (int i = 0; request->names[i]; i++) {
        print_study(find_study(request->names[i]), request->repeats);
    }
    for (int i = 0; !request->names[0] && i < STUDY_COUNT; i++) {
        print_study(&STUDIES[i], request->repeats);
    }
}
