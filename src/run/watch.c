#include "watch.h"

#include "quantities.h"

static Instant end_of_run(const Run *run) {
    return frame_instant(run, run->scene->frames);
}

static bool is_earlier(Instant a, Instant b) {
    return a.tick < b.tick || (a.tick == b.tick && a.fraction < b.fraction);
}

static bool is_a_span(const Watch *watch) {
    return watch->written->moment == SCENE_ALWAYS || watch->written->moment == SCENE_EVER;
}

static void look_once_at(const Run *run, Watch *watch, Instant instant) {
    SceneRange named = watch->written->quantities;
    bool has_step_mean = false;
    for (int i = named.first; i < named.first + named.count; i++) {
        has_step_mean |= run->scene->quantities[i].course == COURSE_STEP_MEAN;
    }
    watch->first = watch->last = instant;
    watch->patience =
        1 + (has_step_mean && tick_at_or_after(instant) < tick_at_or_after(end_of_run(run)));
    watch->awaits_condition = false;
}

Watch watch_plan(const Run *run, const SceneWatch *written, Looker *look, int index) {
    Watch watch = {written, look, index, .patience = 1};
    Instant end = end_of_run(run);
    if (written->moment == SCENE_AT_END || written->moment == SCENE_AT_TIME) {
        look_once_at(
            run, &watch,
            written->moment == SCENE_AT_END ? end : instant_of_time(written->time, run->cast.rate));
        return watch;
    }
    Instant to = instant_of_time(written->to, run->cast.rate);
    watch.first = instant_of_time(written->from, run->cast.rate);
    watch.last = is_earlier(to, end) ? to : end;
    watch.is_over = is_earlier(watch.last, watch.first);
    watch.seeks_moments = written->moment == SCENE_EVER;
    watch.awaits_condition = written->moment == SCENE_WHEN;
    return watch;
}

static bool lies_inside(Instant instant, int64_t start, int64_t end) {
    return tick_at_or_after(instant) > start && instant.tick < end;
}

void watch_before_move(Run *run, Watch *watch) {
    bool looks_within = watch->seeks_moments && run->step_end - run->tick > run->usual_ticks;
    bool follows = (watch->sees_moves || watch->awaits_condition || looks_within) &&
                   run->step_end > watch->first.tick;
    watch->is_sampling =
        !watch->is_over && (follows || lies_inside(watch->first, run->tick, run->step_end) ||
                            lies_inside(watch->last, run->tick, run->step_end));
    if (watch->is_sampling) {
        sample_quantities(run, watch->written->quantities, run->before_move);
    }
}

static Moment moment_in_move(Run *run, int64_t start, Instant instant) {
    return (Moment){run,
                    run->before_move,
                    run->after_move,
                    share_of_ticks(instant, start, run->tick),
                    .seconds = ((double)instant.tick + instant.fraction) / run->cast.rate,
                    .is_in_long_step = run->step_was_long};
}

static bool holds_at(const Watch *watch, Moment moment) {
    moment.holds_back = true;
    return formula_holds(quantity_at(&moment, watch->written->when));
}

static Moment moment_between(Moment from, Moment to, double share) {
    to.fraction = lerp(to.fraction, from.fraction, 1 - share);
    to.seconds = lerp(to.seconds, from.seconds, 1 - share);
    return to;
}

/* What is brief is sought once in each usual step of a longer one, up to a bound. */
static int count_looks(const Run *run, int64_t start) {
    enum { MOST_LOOKS = 8 };
    int64_t usual_steps = (run->tick - start) / run->usual_ticks;
    return (int)clamp((double)usual_steps, 1, MOST_LOOKS);
}

/* By halving, given that the condition holds at `to` and not at `from`. */
static Moment first_holding(const Watch *watch, Moment from, Moment to) {
    for (int bit = 0; bit < DBL_MANT_DIG - 1; bit++) {
        Moment middle = moment_between(from, to, 0.5);
        *(holds_at(watch, middle) ? &to : &from) = middle;
    }
    return to;
}

static bool find_holding(const Watch *watch, Moment from, Moment to, int looks, Moment *found) {
    *found = from;
    if (holds_at(watch, from)) {
        return true;
    }
    for (int i = 1; i <= looks; i++) {
        Moment next = moment_between(from, to, (double)i / looks);
        if (holds_at(watch, next)) {
            *found = first_holding(watch, *found, next);
            return true;
        }
        *found = next;
    }
    return false;
}

void watch_after_move(Run *run, Watch *watch, int64_t start) {
    if (!watch->is_sampling || run->tick <= watch->first.tick) { /* the step may have been short */
        return;
    }
    sample_quantities(run, watch->written->quantities, run->after_move);
    bool opens = lies_inside(watch->first, start, run->tick);
    bool closes = lies_inside(watch->last, start, run->tick);
    Moment from = moment_in_move(run, start, opens ? watch->first : (Instant){start, 0});
    Moment to = moment_in_move(run, start, closes ? watch->last : (Instant){run->tick, 0});
    int looks = count_looks(run, start);
    if (watch->awaits_condition) {
        Moment found;
        if (find_holding(watch, from, to, looks, &found)) {
            look_once_at(run, watch, (Instant){run->tick, 0});
            closes = watch->look(&found, watch->index);
        }
        watch->is_over = closes;
        return;
    }
    if (is_a_span(watch) && (watch->sees_moves || opens)) {
        watch->look(&from, watch->index);
    }
    for (int i = 1; watch->seeks_moments && i < looks; i++) {
        Moment within = moment_between(from, to, (double)i / looks);
        watch->look(&within, watch->index);
    }
    if (watch->sees_moves || closes) {
        bool has_value = watch->look(&to, watch->index);
        watch->is_over = closes && (has_value || watch->sees_moves);
    }
}

void watch_observe(Run *run, Watch *watch) {
    if (watch->is_over || run->tick < tick_at_or_after(watch->first)) {
        return;
    }
    if (watch->awaits_condition && formula_holds(quantity_value(run, watch->written->when))) {
        look_once_at(run, watch, (Instant){run->tick, 0});
    }
    bool is_due = run->tick >= tick_at_or_after(watch->last);
    Moment now = moment_now(run);
    if (watch->awaits_condition) {
        watch->is_over = is_due;
    } else if (is_due) {
        watch->is_over = watch->look(&now, watch->index) || --watch->patience == 0;
    } else if (is_a_span(watch) && !watch->sees_moves) {
        watch->look(&now, watch->index);
    }
}
