/* Asks questions of a scene by running it many times. Each run loads the scene afresh, with its
 * params pinned. Nothing here reads or prints. */
#ifndef MOONPHYS_STUDY_STUDY_H
#define MOONPHYS_STUDY_STUDY_H

#include <run/run.h>
#include <scene/load.h>

/* The time of its last frame. */
static inline double scene_end(const Description *scene) {
    return scene->frames / scene->frame_rate;
}

/* The swept params of one run, and then the solved. Their names belong to the written scene. */
typedef struct Pins {
    ScenePin items[SCENE_MAX_SWEEPS + SCENE_MAX_SOLVES];
    int count;
} Pins;

Pins sweep_pins(const SceneStudy *written, int run);

/* As scene_load. */
Scene *study_load(const SceneInput *input, const Pins *pins);

/* Is told, now and then, roughly what share of the work is done. */
typedef void StudyProgress(double share);

/* What all the runs behind one answer have in common. */
typedef struct Question {
    const SceneInput *input;
    const SceneStudy *written;
    Pins swept;
    int finer;               /* as in RunOptions */
    StudyProgress *progress; /* may be NULL */
} Question;

/* Steps until every measure is settled, or to the end. False if the run failed. */
bool run_until_measured(Run *run, const Description *scene, StudyProgress *progress);

/* ---- Solving ---- */

enum { STUDY_MOST_TRIALS = 10000 };

typedef enum SolveOutcome {
    SOLVE_FOUND,
    SOLVE_OUT_OF_REACH, /* the rest is of the run that came nearest */
    SOLVE_JUMPS,        /* the value jumps past what is wanted, between its `values` and `beyond` */
    SOLVE_NO_VALUE,     /* no run gave one */
    SOLVE_TOO_MANY_RUNS,
    SOLVE_NO_MEMORY
} SolveOutcome;

/* The arrays have a place for each solve. */
typedef struct Solution {
    SolveOutcome outcome;
    Pins pins;
    double values[SCENE_MAX_SOLVES], wanted[SCENE_MAX_SOLVES];
    int culprit; /* the solve that failed; of several equations, the first */
    double beyond;
    int trials;
} Solution;

/* `solves` are those of the scene as loaded with the swept pins; there may be none. */
Solution study_solve(const Question *question, const SceneSolve *solves);

#endif
