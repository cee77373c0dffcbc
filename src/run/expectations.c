#include "expectations.h"

#include "quantities.h"

struct Expectation {
    Instant last;  /* its own moment, or for `always` and `ever` the end */
    double before; /* its value before the move that passes over that moment */
    /* A subject that is due at the moment arrives at the end of that move, and a mean over a step
     * has no value until it has taken one. So it may wait for so many ends of steps. */
    int patience;
    RunVerdict verdict;
};

static bool is_watched(const SceneExpectation *written) {
    return written->moment == SCENE_ALWAYS || written->moment == SCENE_EVER;
}

static Expectation plan(const Run *run, const SceneExpectation *written) {
    const Description *scene = run->scene;
    Instant end = instant_of_frame(scene->frames, scene->fps, run->cast.rate);
    if (is_watched(written) || written->moment == SCENE_AT_END) {
        return (Expectation){.last = end, .patience = 1};
    }
    Instant instant = instant_of_time(written->time, run->cast.rate);
    bool may_wait = quantity_is_step_mean(scene->quantities[written->quantity].kind) &&
                    tick_at_or_after(instant) < tick_at_or_after(end);
    return (Expectation){.last = instant, .patience = 1 + may_wait};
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

static void judge(Run *run, int index, double value, double time) {
    const SceneExpectation *written = &run->scene->expectations[index];
    RunVerdict *verdict = &run->expectations[index].verdict;
    if (!isnan(value) && !is_settled(written, verdict) && replaces(written, value, verdict)) {
        *verdict = (RunVerdict){value >= written->min && value <= written->max, true, value, time};
    }
}

static bool lies_inside(Instant instant, int64_t start, int64_t end) {
    return tick_at_or_after(instant) > start && instant.tick < end;
}

void expectations_before_move(Run *run) {
    for (int i = 0; i < run->scene->expectation_count; i++) {
        if (lies_inside(run->expectations[i].last, run->tick, run->step_end)) {
            run->expectations[i].before = quantity_value(run, run->scene->expectations[i].quantity);
        }
    }
}

void expectations_after_move(Run *run, int64_t start) {
    for (int i = 0; i < run->scene->expectation_count; i++) {
        Expectation *expectation = &run->expectations[i];
        Instant last = expectation->last;
        if (lies_inside(last, start, run->tick)) {
            int quantity = run->scene->expectations[i].quantity;
            double value =
                quantity_between(run, quantity, expectation->before, quantity_value(run, quantity),
                                 share_of_ticks(last, start, run->tick));
            judge(run, i, value, ((double)last.tick + last.fraction) / run->cast.rate);
            expectation->patience *= isnan(value);
        }
    }
}

void expectations_observe(Run *run) {
    for (int i = 0; i < run->scene->expectation_count; i++) {
        const SceneExpectation *written = &run->scene->expectations[i];
        Expectation *expectation = &run->expectations[i];
        bool is_due = run->tick >= tick_at_or_after(expectation->last);
        if ((is_due ? expectation->patience > 0 : is_watched(written)) &&
            !is_settled(written, &expectation->verdict)) {
            expectation->patience -= is_due;
            judge(run, i, quantity_value(run, written->quantity), run_time(run));
        }
    }
}

RunVerdict run_verdict(const Run *run, int expectation) {
    return run->expectations[expectation].verdict;
}
