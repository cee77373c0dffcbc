#include "measures.h"

#include "watch.h"

/* Of a time: two ways to work out one moment differ by less. */
static const double TIME_ROUNDING = 1e-14;

struct Measure {
    Watch watch;
    double value, seconds; /* at the last look; the value is NaN where there was none */
    bool has_seen;
    double extreme;
    double area, duration; /* under the value or its square, and the time for which there was one */
    int rises;
    double first_rise, last_rise;
};

static void note_rise(Measure *measure, double seconds) {
    measure->first_rise = measure->rises++ == 0 ? seconds : measure->first_rise;
    measure->last_rise = seconds;
}

/* Between two looks the value is taken to change evenly. */
static void add_stretch(Measure *measure, SceneTake take, double value, double duration) {
    double earlier = measure->value;
    double mean = take == SCENE_TAKE_RMS ? (earlier * earlier + earlier * value + value * value) / 3
                                         : (earlier + value) / 2;
    measure->area += mean * duration;
    measure->duration += duration;
    if (take == SCENE_TAKE_PERIOD && earlier < 0 && value >= 0) {
        note_rise(measure, measure->seconds + duration * earlier / (earlier - value));
    } else if (take == SCENE_TAKE_COUNT && earlier == 0 && value != 0) {
        note_rise(measure, measure->seconds);
    }
}

static bool look(const Moment *moment, int index) {
    const SceneMeasure *written = &moment->run->scene->measures[index];
    Measure *measure = &moment->run->measures[index];
    double value = quantity_at(moment, written->watch.value);
    if (!isunordered(value, measure->value)) {
        add_stretch(measure, written->take, value, moment->seconds - measure->seconds);
    }
    if (!isnan(value)) {
        double (*pick)(double, double) = written->take == SCENE_TAKE_MIN ? min_of : max_of;
        measure->extreme = measure->has_seen ? pick(measure->extreme, value) : value;
        measure->has_seen = true;
    }
    measure->value = value;
    measure->seconds = moment->seconds;
    return !isnan(value);
}

bool measures_start(Run *run) {
    const Description *scene = run->scene;
    run->measures = run_allocate(run, (size_t)scene->measure_count, sizeof(Measure));
    for (int i = 0; i < scene->measure_count && run_is_well(run); i++) {
        run->measures[i] =
            (Measure){watch_plan(run, &scene->measures[i].watch, look, i), .value = NAN};
        run->measures[i].watch.sees_moves = scene->measures[i].take != SCENE_TAKE_VALUE;
        run->measures[i].watch.seeks_moments = scene->measures[i].take == SCENE_TAKE_COUNT;
    }
    return run_is_well(run);
}

void measures_before_move(Run *run) {
    for (int i = 0; i < run->scene->measure_count; i++) {
        watch_before_move(run, &run->measures[i].watch);
    }
}

void measures_after_move(Run *run, int64_t start) {
    for (int i = 0; i < run->scene->measure_count; i++) {
        watch_after_move(run, &run->measures[run->scene->measure_order[i]].watch, start);
    }
}

void measures_observe(Run *run) {
    for (int i = 0; i < run->scene->measure_count; i++) {
        watch_observe(run, &run->measures[run->scene->measure_order[i]].watch);
    }
}

double measure_value(const Run *run, int measure, double seconds) {
    const Measure *taken = &run->measures[measure];
    const SceneMeasure *written = &run->scene->measures[measure];
    bool is_taken = taken->watch.is_over && seconds >= taken->seconds * (1 - TIME_ROUNDING);
    if (!taken->has_seen || !(is_taken || written->is_running)) {
        bool starts_at_0 =
            written->take == SCENE_TAKE_INTEGRAL || written->take == SCENE_TAKE_COUNT;
        return written->is_running && starts_at_0 ? 0 : NAN;
    }
    double mean = taken->duration > 0 ? taken->area / taken->duration : NAN;
    switch (written->take) {
    case SCENE_TAKE_MEAN:
        return mean;
    case SCENE_TAKE_RMS:
        return sqrt(mean);
    case SCENE_TAKE_INTEGRAL:
        return taken->area;
    case SCENE_TAKE_PERIOD:
        return taken->rises > 1 ? (taken->last_rise - taken->first_rise) / (taken->rises - 1) : NAN;
    case SCENE_TAKE_COUNT:
        return taken->rises;
    default:
        return taken->extreme;
    }
}

bool run_measure(const Run *run, int measure, double *value) {
    *value = measure_value(run, measure, INFINITY);
    return run->measures[measure].watch.is_over;
}
