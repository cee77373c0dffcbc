/* Solves a run, and puts the answer or its lack into words. */
#include "results.h"

#include <base/format.h>
#include <math.h>

typedef struct Teller {
    Arena *arena;
    const Description *scene; /* as written */
    const Job *job;
    const Solution *solution;
} Teller;

static const SceneQuantity *value_of(Teller teller, int solve) {
    return &teller.scene->quantities[teller.scene->study.solves[solve].value];
}

static const char *amount(Teller teller, int solve, double number) {
    const char *unit = value_of(teller, solve)->unit;
    return arena_format(teller.arena, "%.7g%s%s", number + 0.0, space_before(unit), unit);
}

/* "aim = 45 and v = 20" */
static const char *params_in_words(Teller teller) {
    const Pins *pins = &teller.solution->pins;
    const char *words = "";
    for (int i = teller.job->swept_count; i < pins->count; i++) {
        words = arena_format(teller.arena, "%s%s%s = %.7g", words, *words ? " and " : "",
                             pins->items[i].name, pins->items[i].value + 0.0);
    }
    return words;
}

static const char *result_in_words(Teller teller, int solve) {
    const char *text = value_of(teller, solve)->text;
    const char *value = amount(teller, solve, teller.solution->values[solve]);
    switch (teller.job->solves[solve].goal) {
    case SCENE_GOAL_HOLDS:
        return arena_format(teller.arena, "%s only just holds", text);
    case SCENE_GOAL_FAILS:
        return arena_format(teller.arena, "%s only just fails to hold", text);
    case SCENE_GOAL_MAX:
        return arena_format(teller.arena, "%s is greatest, at %s", text, value);
    case SCENE_GOAL_MIN:
        return arena_format(teller.arena, "%s is least, at %s", text, value);
    default:
        return arena_format(teller.arena, "%s is %s", text, value);
    }
}

static const char *results_in_words(Teller teller) {
    const char *words = "";
    for (int i = 0; i < teller.scene->study.solve_count; i++) {
        words = arena_format(teller.arena, "%s%s%s", words, i > 0 ? " and " : "",
                             result_in_words(teller, i));
    }
    return words;
}

static Place place_of(Teller teller, int solve) {
    return (Place){teller.scene->file_name, teller.scene->study.solves[solve].line};
}

static void tell_answer(Teller teller) {
    give_note(place_of(teller, 0), "solved in %d run%s: %s, where %s", teller.solution->trials,
              teller.solution->trials == 1 ? "" : "s", params_in_words(teller),
              results_in_words(teller));
    for (int i = 0; i < teller.scene->study.solve_count; i++) {
        const SceneSolve *solve = &teller.job->solves[i];
        ScenePin found = teller.solution->pins.items[teller.job->swept_count + i];
        if (solve->goal >= SCENE_GOAL_MAX &&
            (found.value == solve->low || found.value == solve->high)) {
            give_warning(place_of(teller, i),
                         "%s = %.7g is an end of the range; a wider `between` may find a better",
                         found.name, found.value);
        }
    }
}

/* "no v between 10 and 50 gives carry = 900 m" */
static const char *lack_in_words(Teller teller) {
    const char *ranges = "";
    const char *wants = "";
    for (int i = teller.solution->culprit; i < teller.scene->study.solve_count; i++) {
        const SceneSolve *solve = &teller.job->solves[i];
        if (solve->goal == SCENE_GOAL_EQUALS) {
            const char *joiner = *ranges ? " and " : "";
            ranges = arena_format(teller.arena, "%s%s%s between %g and %g", ranges, joiner,
                                  teller.scene->study.solves[i].param, solve->low, solve->high);
            wants =
                arena_format(teller.arena, "%s%s%s = %s", wants, joiner, value_of(teller, i)->text,
                             amount(teller, i, teller.solution->wanted[i]));
        }
    }
    return arena_format(teller.arena, "found no %s to give %s", ranges, wants);
}

static const char *failure_in_words(Teller teller) {
    const Solution *solution = teller.solution;
    int culprit = solution->culprit;
    const SceneSolve *solve = &teller.job->solves[culprit];
    const char *param = teller.scene->study.solves[culprit].param;
    const char *text = value_of(teller, culprit)->text;
    if (solution->outcome == SOLVE_TOO_MANY_RUNS) {
        return arena_format(teller.arena, "the search gave up: the limit is %d runs",
                            STUDY_MOST_TRIALS);
    }
    if (solution->outcome == SOLVE_JUMPS) {
        return arena_format(
            teller.arena, "%s; the nearest is %s, where it jumps between %s and %s",
            lack_in_words(teller), params_in_words(teller),
            amount(teller, culprit, fmin(solution->values[culprit], solution->beyond)),
            amount(teller, culprit, fmax(solution->values[culprit], solution->beyond)));
    }
    if (solution->outcome == SOLVE_NO_VALUE || isnan(solution->values[culprit])) {
        bool is_period = is_a_period(teller.scene, teller.scene->study.solves[culprit].value);
        return arena_format(teller.arena,
                            "no %s between %g and %g was found to give %s a value%s; %s: look at "
                            "one run with --set params.%s=%g",
                            param, solve->low, solve->high, text,
                            solution->outcome == SOLVE_NO_VALUE ? "" : " that holds",
                            is_period ? PERIOD_NEEDS : "the run may fail, or end too soon", param,
                            solution->pins.items[teller.job->swept_count + culprit].value);
    }
    if (solve->goal != SCENE_GOAL_EQUALS) {
        return arena_format(
            teller.arena, "%s %s %s that was tried between %g and %g, so it has no edge there",
            text, formula_holds(solution->values[culprit]) ? "holds for every" : "holds for no",
            param, solve->low, solve->high);
    }
    return arena_format(teller.arena, "%s; the nearest is %s, where %s", lack_in_words(teller),
                        params_in_words(teller), results_in_words(teller));
}

Status job_solve(Job *job) {
    const SceneStudy *study = &job->scene->study;
    if (study->solve_count == 0) {
        return STATUS_DONE;
    }
    memcpy(job->solves, study->solves, (size_t)study->solve_count * sizeof *study->solves);
    Question question = job_question(job);
    Solution solution = study_solve(&question, job->solves);
    job_lap(job, STAGE_SOLVE);
    Teller teller = {&job->arena, job->written->scene, job, &solution};
    if (solution.outcome == SOLVE_NO_MEMORY) {
        return complain_of_memory();
    }
    if (solution.outcome != SOLVE_FOUND) {
        const char *words = failure_in_words(teller);
        return job->arena.exhausted
                   ? complain_of_memory()
                   : complain(STATUS_NOT_MET, place_of(teller, solution.culprit), "%s", words);
    }
    if (!job->options->quiet) {
        tell_answer(teller);
    }
    job->pins = solution.pins;
    return job_reload(job);
}
