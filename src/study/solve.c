/* Puts a scene's solves to the searches. An edge or an extreme is a search of its own, and for each
 * of its samples the later ones are done again. Innermost are the equations, all together. */
#include "runs.h"
#include "search/search.h"

#include <base/arena.h>

/* For the progress, which cannot be known: half is shown as done after so many. */
enum { USUAL_TRIALS = 6 };

_Static_assert((int)MOST_UNKNOWNS == (int)SCENE_MAX_SOLVES, "a point has a place for each solve");

typedef struct Trial {
    Point params, values, wanted;
} Trial;

typedef struct Solver {
    const Question *question;
    const SceneSolve *solves;
    int count;
    int order[SCENE_MAX_SOLVES]; /* of the solves, from the outermost */
    Point params;
    Trial *trials; /* all so far, so that none is run twice */
    int trial_count;
    Arena arena;
} Solver;

/* The search at one depth. */
typedef struct Level {
    Solver *solver;
    int depth;
} Level;

typedef struct Attempt {
    Ending ending;
    int culprit;
    Trial trial;
    double beyond;
} Attempt;

static Pins pins_of(const Solver *solver, Point params) {
    Pins pins = solver->question->swept;
    for (int i = 0; i < solver->count; i++) {
        pins.items[pins.count++] =
            (ScenePin){solver->question->written->solves[i].param, params.at[i]};
    }
    return pins;
}

static void measure(Solver *solver, const Description *scene, Trial *trial) {
    SceneRange asked = scene->study.asked;
    Run *run = run_create(scene, &(RunOptions){.columns = asked, .finer = solver->question->finer});
    const Frame *frame = run != NULL && run_failure(run)->status == MP_OK
                             ? run_until_known(run, scene, asked)
                             : NULL;
    for (int i = 0; frame != NULL && i < solver->count; i++) {
        const SceneSolve *solve = &scene->study.solves[i];
        trial->values.at[i] = frame->columns[solve->value - asked.first];
        trial->wanted.at[i] = solve->equals.formula == SCENE_NONE
                                  ? solve->equals.number
                                  : frame->columns[solve->equals.formula - asked.first];
    }
    solver->arena.exhausted |= run == NULL || run_failure(run)->status == MP_ERROR_MEMORY;
    run_free(run);
}

static bool are_same(Point a, Point b) {
    return a.at[0] == b.at[0] && a.at[1] == b.at[1] && a.at[2] == b.at[2];
}

/* Params with which the scene does not load, or its run fails, give no value. */
static Trial try_params(Solver *solver) {
    for (int i = solver->trial_count - 1; i >= 0; i--) {
        if (are_same(solver->trials[i].params, solver->params)) {
            return solver->trials[i];
        }
    }
    Trial trial = {solver->params, {{NAN, NAN, NAN}}, {{NAN, NAN, NAN}}};
    if (solver->trial_count == STUDY_MOST_TRIALS || solver->arena.exhausted) {
        return trial;
    }
    Pins pins = pins_of(solver, solver->params);
    Scene *scene = study_load(solver->question->input, &pins);
    solver->arena.exhausted |= scene == NULL;
    if (scene != NULL && scene_description(scene) != NULL) {
        measure(solver, scene_description(scene), &trial);
    }
    scene_free(scene);
    ARENA_APPEND(&solver->arena, solver->trials, solver->trial_count, trial);
    if (solver->question->progress != NULL) {
        solver->question->progress(solver->trial_count /
                                   (double)(solver->trial_count + USUAL_TRIALS));
    }
    return trial;
}

static Range range_of(const SceneSolve *solve) {
    return (Range){clamp(solve->start, solve->low, solve->high), solve->low, solve->high};
}

static Attempt solve_from(Solver *solver, int depth);

static Attempt attempt_at(const Level *level, double x) {
    level->solver->params.at[level->solver->order[level->depth]] = x;
    return solve_from(level->solver, level->depth + 1);
}

static double sample(void *context, double x) {
    const Level *level = context;
    int index = level->solver->order[level->depth];
    Attempt inner = attempt_at(level, x);
    double value = inner.ending == ENDS_FOUND ? inner.trial.values.at[index] : NAN;
    switch (level->solver->solves[index].goal) {
    case SCENE_GOAL_HOLDS:
        return formula_holds(value) ? 1 : -1;
    case SCENE_GOAL_FAILS:
        return value == 0 ? 1 : -1;
    case SCENE_GOAL_MAX:
        return -value;
    case SCENE_GOAL_MIN:
        return value;
    default:
        return value - inner.trial.wanted.at[index];
    }
}

static Found search_for(Level *level, int index) {
    const SceneSolve *solve = &level->solver->solves[index];
    Search search = {range_of(solve), sample, level};
    if (solve->goal == SCENE_GOAL_EQUALS) {
        double wanted = attempt_at(level, search.range.start).trial.wanted.at[index];
        return find_root(search, fabs(isnan(wanted) ? solve->equals.number : wanted));
    }
    return solve->goal >= SCENE_GOAL_MAX ? find_least(search) : find_edge(search);
}

static Attempt solve_one(Level level) {
    int index = level.solver->order[level.depth];
    Found found = search_for(&level, index);
    Attempt inner = attempt_at(&level, found.x);
    if (inner.ending != ENDS_FOUND) {
        return inner;
    }
    bool jumps = found.ending == ENDS_AT_JUMP;
    return (Attempt){found.ending, index, inner.trial,
                     jumps ? attempt_at(&level, found.beyond).trial.values.at[index] : NAN};
}

static Point misses(void *context, Point x) {
    const Level *level = context;
    Solver *solver = level->solver;
    for (int i = level->depth; i < solver->count; i++) {
        solver->params.at[solver->order[i]] = x.at[i - level->depth];
    }
    Trial trial = try_params(solver);
    Point y = {0};
    for (int i = level->depth; i < solver->count; i++) {
        int index = solver->order[i];
        y.at[i - level->depth] = trial.values.at[index] - trial.wanted.at[index];
    }
    return y;
}

static Attempt solve_together(Level level) {
    Solver *solver = level.solver;
    System system = {.function = misses, .context = &level};
    for (int i = level.depth; i < solver->count; i++) {
        system.ranges[system.count++] = range_of(&solver->solves[solver->order[i]]);
    }
    Point root;
    Ending ending = find_common_root(&system, &root);
    misses(&level, root);
    return (Attempt){ending, solver->order[level.depth], try_params(solver), NAN};
}

static Attempt solve_from(Solver *solver, int depth) {
    if (depth == solver->count) {
        return (Attempt){ENDS_FOUND, .trial = try_params(solver)};
    }
    bool are_equations =
        depth + 1 < solver->count && solver->solves[solver->order[depth]].goal == SCENE_GOAL_EQUALS;
    return (are_equations ? solve_together : solve_one)((Level){solver, depth});
}

static void put_in_order(Solver *solver) {
    int placed = 0;
    for (int equations = false; equations <= true; equations++) {
        for (int i = 0; i < solver->count; i++) {
            if ((solver->solves[i].goal == SCENE_GOAL_EQUALS) == equations) {
                solver->order[placed++] = i;
            }
        }
    }
}

Solution study_solve(const Question *question, const SceneSolve *solves) {
    static const SolveOutcome OUTCOMES[] = {[ENDS_FOUND] = SOLVE_FOUND,
                                            [ENDS_SHORT] = SOLVE_OUT_OF_REACH,
                                            [ENDS_AT_JUMP] = SOLVE_JUMPS,
                                            [ENDS_WITHOUT_VALUE] = SOLVE_NO_VALUE};
    Solver solver = {question, solves, .count = question->written->solve_count};
    if (solver.count == 0) {
        return (Solution){SOLVE_FOUND, .pins = question->swept};
    }
    put_in_order(&solver);
    Attempt attempt = solve_from(&solver, 0);
    Solution solution = {solver.arena.exhausted                    ? SOLVE_NO_MEMORY
                         : solver.trial_count == STUDY_MOST_TRIALS ? SOLVE_TOO_MANY_RUNS
                                                                   : OUTCOMES[attempt.ending],
                         pins_of(&solver, attempt.trial.params), .culprit = attempt.culprit,
                         .beyond = attempt.beyond, .trials = solver.trial_count};
    for (int i = 0; i < solver.count; i++) {
        solution.values[i] = attempt.trial.values.at[i];
        solution.wanted[i] = attempt.trial.wanted.at[i];
    }
    arena_free(&solver.arena);
    return solution;
}
