#include "live.h"

#include "quantities.h"

#include <base/elementary.h>

Vec2 live_vector_of(const SceneLiveVector *live, double x, double y) {
    if (!live->is_polar || isnan(y)) {
        return (Vec2){x, y};
    }
    Rotation direction = rotation_from_degrees(y);
    return (Vec2){x * direction.cosine, x * direction.sine};
}

/* The value, unless it is not finite: then the run stops, and blames this formula. */
static double require_finite(Run *run, int formula, double value, double seconds) {
    if (isfinite(value)) {
        return value;
    }
    if (run_is_well(run)) {
        run->failure = (RunFailure){MP_ERROR_NOT_FINITE, seconds, SCENE_NONE, SCENE_NONE, formula};
    }
    return 0;
}

double driving_quantity(void *context, int quantity) {
    Run *run = context;
    double value = quantity_value(run, quantity);
    bool is_first = run->tick == run->last_arrival &&
                    run->scene->quantities[quantity].course == COURSE_STEP_MEAN;
    return isnan(value) && is_first ? 0 : value;
}

double driving_value(Run *run, SceneLive live) {
    if (live.formula == SCENE_NONE) {
        return live.number;
    }
    int root = run->scene->quantities[live.formula].root;
    double value = live.scale * formula_value(run->scene->nodes, root, driving_quantity, run);
    return require_finite(run, live.formula, value, run_time(run));
}

Vec2 driving_vector(Run *run, const SceneLiveVector *live) {
    double x = driving_value(run, live->x);
    return live_vector_of(live, x, driving_value(run, live->y));
}

static double given_time(void *seconds, int quantity) {
    (void)quantity;
    return *(const double *)seconds;
}

double driving_value_at(Run *run, SceneLive live, double seconds) {
    if (live.formula == SCENE_NONE) {
        return live.number;
    }
    int root = run->scene->quantities[live.formula].root;
    double value = live.scale * formula_value(run->scene->nodes, root, given_time, &seconds);
    return require_finite(run, live.formula, value, seconds);
}

static Dual look_up_time(void *seconds, int quantity) {
    (void)quantity;
    return (Dual){*(const double *)seconds, 1};
}

Dual driving_course(Run *run, SceneLive live, double seconds) {
    if (live.formula == SCENE_NONE) {
        return (Dual){live.number, 0};
    }
    int root = run->scene->quantities[live.formula].root;
    Dual course = formula_dual(run->scene->nodes, root, look_up_time, &seconds);
    double value = require_finite(run, live.formula, live.scale * course.value, seconds);
    return (Dual){value, require_finite(run, live.formula, live.scale * course.slope, seconds)};
}
