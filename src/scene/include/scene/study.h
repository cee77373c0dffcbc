/* What a scene asks of many runs. Params are in the scene's units, so angles are degrees. */
#ifndef MOONPHYS_SCENE_STUDY_H
#define MOONPHYS_SCENE_STUDY_H

#include <scene/script.h>

enum { SCENE_MAX_SOLVES = 3, SCENE_MAX_SWEEPS = 8, SCENE_MAX_RUNS = 1000000 };

typedef enum SceneGoal {
    SCENE_GOAL_EQUALS,
    SCENE_GOAL_HOLDS, /* the edge of where the value holds, on that side */
    SCENE_GOAL_FAILS, /* the same edge, on the other side */
    SCENE_GOAL_MAX,
    SCENE_GOAL_MIN
} SceneGoal;

typedef struct SceneSolve {
    const char *name, *param;
    int line;
    double start, low, high; /* the param's value in this description, and its range */
    SceneGoal goal;
    int value;         /* a quantity */
    SceneBound equals; /* 0 for the other goals */
} SceneSolve;

typedef enum SceneShow { SCENE_SHOW_SLIDER, SCENE_SHOW_PANELS, SCENE_SHOW_OVERLAY } SceneShow;

typedef struct SceneSweep {
    const char *param; /* or from --sweep a key, such as ball.mass */
    const char *label; /* NULL if none */
    int line;
    SceneShow show;
    int count;
    const double *listed; /* NULL for even steps; read either kind through sweep_value */
    double first, last;
    double written; /* the param's own value, which need not be among them; NaN for a key */
    int stride;     /* the runs from one of its values to the next */
} SceneSweep;

/* The runs are every combination of the sweeps' values, and the last sweep changes fastest. Only
 * the description of the scene as written has the sweeps: that of one run has none. */
typedef struct SceneStudy {
    const SceneSolve *solves;
    const SceneSweep *sweeps;
    int solve_count, sweep_count;
    int run_count;    /* 1 without a sweep */
    SceneRange asked; /* all the quantities of the solves, in a row */
} SceneStudy;

/* Which of a sweep's values a run has. */
static inline int sweep_step(const SceneSweep *sweep, int run) {
    return run / sweep->stride % sweep->count;
}

double sweep_value(const SceneSweep *sweep, int step);

#endif
