#include "expectations.h"

#include "quantities.h"

struct Expectation {
    int64_t first_step, last_step;
    RunVerdict verdict;
};

static Expectation plan(const Run *run, const SceneExpectation *written) {
    const Description *scene = run->scene;
    int64_t end = step_at_or_after(instant_of_frame(scene->frames, scene->fps, run->cast.rate));
    if (written->moment == SCENE_ALWAYS || written->moment == SCENE_EVER) {
        return (Expectation){.first_step = 0, .last_step = end};
    }
    int64_t step =
        written->moment == SCENE_AT_END ? end : step_of_time(written->time, run->cast.rate);
    /* The mean over a step has no value until its subject has taken one. */
    bool may_wait = quantity_is_step_mean(scene->quantities[written->quantity].kind);
    return (Expectation){.first_step = step, .last_step = step < end ? step + may_wait : end};
}

bool expectations_start(Run *run) {
    int count = run->scene->expectation_count;
    run->expectations = run_allocate(run, (size_t)count, sizeof(Expectation));
    for (int i = 0; i < count && run_is_well(run); i++) {
        run->expectations[i] = plan(run, &run->scene->expectations[i]);
    }
    return run_is_well(run);
}

/* How far outside its bounds a value is: negative when it is inside. */
static double miss(const SceneExpectation *written, double value) {
    return max_of(written->min - value, value - written->max);
}

static bool replaces(const SceneExpectation *written, double value, const RunVerdict *verdict) {
    if (!verdict->measured) {
        return true;
    }
    if (written->moment == SCENE_ALWAYS) {
        return miss(written, value) > miss(written, verdict->value);
    }
    return miss(written, value) < miss(written, verdict->value);
}

static bool is_settled(const SceneExpectation *written, const RunVerdict *verdict) {
    return written->moment == SCENE_EVER ? verdict->met
                                         : written->moment != SCENE_ALWAYS && verdict->measured;
}

void expectations_observe(Run *run) {
    for (int i = 0; i < run->scene->expectation_count; i++) {
        const SceneExpectation *written = &run->scene->expectations[i];
        Expectation *expectation = &run->expectations[i];
        if (run->step < expectation->first_step || run->step > expectation->last_step ||
            is_settled(written, &expectation->verdict)) {
            continue;
        }
        double value = quantity_value(run, written->quantity);
        if (!isnan(value) && replaces(written, value, &expectation->verdict)) {
            bool met = value >= written->min && value <= written->max;
            expectation->verdict = (RunVerdict){met, true, value, run_time(run)};
        }
    }
}

RunVerdict run_verdict(const Run *run, int expectation) {
    return run->expectations[expectation].verdict;
}
