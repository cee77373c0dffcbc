#include "expectations.h"

#include "watch.h"

struct Expectation {
    Watch watch;
    RunVerdict verdict;
};

static double bound_at(const Moment *moment, SceneBound bound) {
    return bound.formula == SCENE_NONE || moment == NULL ? bound.number
                                                         : quantity_at(moment, bound.formula);
}

/* Without a moment, a bound that is a formula is left open. */
static RunVerdict bounds_at(const Moment *moment, const SceneExpectation *written) {
    RunVerdict verdict = {.min = bound_at(moment, written->min),
                          .max = bound_at(moment, written->max)};
    if (written->has_equals && !isnan(verdict.min)) {
        verdict.equals = verdict.min;
        verdict.tolerance = written->is_percent
                                ? min_of(fabs(verdict.equals) * written->tolerance / 100, DBL_MAX)
                                : written->tolerance;
        verdict.min = max_of(verdict.equals - verdict.tolerance, -DBL_MAX);
        verdict.max = min_of(verdict.equals + verdict.tolerance, DBL_MAX);
    }
    return verdict;
}

/* How far outside its bounds a value is: negative when it is inside. */
static double miss(const RunVerdict *verdict) {
    return max_of(verdict->min - verdict->value, verdict->value - verdict->max);
}

static bool judge(const Moment *moment, int index) {
    const SceneExpectation *written = &moment->run->scene->expectations[index];
    RunVerdict *kept = &moment->run->expectations[index].verdict;
    bool keeps_worst = written->watch.moment == SCENE_ALWAYS;
    if (kept->met && !keeps_worst) {
        return true;
    }
    RunVerdict verdict = bounds_at(moment, written);
    verdict.value = quantity_at(moment, written->watch.value);
    verdict.time = moment->seconds;
    verdict.met = verdict.value >= verdict.min && verdict.value <= verdict.max;
    verdict.measured = !isnan(verdict.value) && !isunordered(verdict.min, verdict.max);
    if (verdict.measured && (!kept->measured || (keeps_worst ? miss(&verdict) > miss(kept)
                                                             : miss(&verdict) < miss(kept)))) {
        *kept = verdict;
    }
    kept->has_come = true;
    return verdict.measured;
}

bool expectations_start(Run *run) {
    int count = run->scene->expectation_count;
    run->expectations = run_allocate(run, (size_t)count, sizeof(Expectation));
    for (int i = 0; i < count && run_is_well(run); i++) {
        const SceneExpectation *written = &run->scene->expectations[i];
        run->expectations[i] =
            (Expectation){watch_plan(run, &written->watch, judge, i), bounds_at(NULL, written)};
    }
    return run_is_well(run);
}

void expectations_before_move(Run *run) {
    for (int i = 0; i < run->scene->expectation_count; i++) {
        watch_before_move(run, &run->expectations[i].watch);
    }
}

void expectations_after_move(Run *run, int64_t start) {
    for (int i = 0; i < run->scene->expectation_count; i++) {
        watch_after_move(run, &run->expectations[i].watch, start);
    }
}

void expectations_observe(Run *run) {
    for (int i = 0; i < run->scene->expectation_count; i++) {
        watch_observe(run, &run->expectations[i].watch);
    }
}

RunVerdict run_verdict(const Run *run, int expectation) {
    return run->expectations[expectation].verdict;
}
