/* Makes frames: steps to a moment, and shows it as it is or as a blend of the steps around it. */
#include "exposure.h"
#include "forces.h"
#include "moment.h"
#include "stepping.h"

#include <limits.h>

struct Filming {
    Exposure shown;
    Exposure before, after; /* around the move between these two ticks */
    int64_t move_start, move_end;
    bool move_was_long;
    bool draws_forces;
    bool needs_a_step; /* whether anything shown is a mean over a step */
    Moment moment;     /* that is shown */
    double *values;    /* of what is sampled, then */
    ForceList earlier_forces, measured_forces, shown_forces;
    Frame frame;
};

static void add_range(IndexList *list, SceneRange range) {
    for (int i = 0; i < range.count; i++) {
        list->items[list->count++] = range.first + i;
    }
}

/* The quantities of the plots and of the marks, and then the columns. */
static IndexList list_sampled(Run *run) {
    const Description *scene = run->scene;
    int plot_count = run->options.figures ? scene->plot_count : 0;
    int mark_count = run->options.figures ? scene->marks.sampled_count : 0;
    size_t count = (size_t)run->options.columns.count + (size_t)mark_count;
    for (int i = 0; i < plot_count; i++) {
        count += 1 + (size_t)scene->plots[i].y.count;
    }
    IndexList sampled = {run_allocate(run, count, sizeof(int)), 0};
    if (sampled.items == NULL) {
        return sampled;
    }
    for (int i = 0; i < plot_count; i++) {
        add_range(&sampled, (SceneRange){scene->plots[i].x, 1});
        add_range(&sampled, scene->plots[i].y);
    }
    for (int i = 0; i < mark_count; i++) {
        add_range(&sampled, (SceneRange){scene->marks.sampled[i], 1});
    }
    add_range(&sampled, run->options.columns);
    return sampled;
}

static void find_needs(const Run *run, IndexList sampled, Filming *filming) {
    for (int i = 0; i < run->scene->body_count && run->options.figures; i++) {
        filming->draws_forces |= (run->scene->bodies[i].looks.arrows & SCENE_ARROW_FORCES) != 0;
        filming->needs_a_step |= filming->draws_forces || figure_needs_acceleration(run->scene, i);
    }
    for (int i = 0; i < sampled.count; i++) {
        filming->needs_a_step |=
            run->scene->quantities[sampled.items[i]].course == COURSE_STEP_MEAN;
    }
}

/* Made for the first frame, so that a run without frames pays nothing for them. */
static Filming *start_filming(Run *run) {
    Filming *filming = run_allocate(run, 1, sizeof *filming);
    IndexList sampled = list_sampled(run);
    if (!run_is_well(run)) {
        return NULL;
    }
    find_needs(run, sampled, filming);
    filming->values = run_allocate(run, (size_t)sampled.count, sizeof(double));
    bool is_ready = exposure_start(run, sampled, &filming->shown) &&
                    exposure_start(run, sampled, &filming->before) &&
                    exposure_start(run, sampled, &filming->after);
    return is_ready ? filming : NULL;
}

static void measure_forces(Run *run, Filming *filming) {
    if (filming->draws_forces) {
        forces_measure(run, &filming->measured_forces);
    }
}

static bool film_one_step(Run *run, Filming *filming) {
    filming->move_start = run->tick;
    if (!step_begin(run)) {
        return false;
    }
    exposure_take(run, &filming->before);
    if (filming->draws_forces && run->step_end > run->short_end) {
        forces_measure(run, &filming->earlier_forces);
    }
    if (!step_move(run)) {
        return false;
    }
    filming->move_end = run->tick;
    filming->move_was_long = run->step_was_long;
    exposure_take(run, &filming->after);
    measure_forces(run, filming);
    return step_end(run);
}

static void show_this_step(Run *run, Filming *filming) {
    int64_t tick = run->tick;
    exposure_take(run, &filming->shown);
    if (!filming->needs_a_step || run->last_arrival != tick) {
        measure_forces(run, filming);
    } else if (film_one_step(run, filming)) {
        exposure_complete(run, &filming->after, tick, &filming->shown);
    }
}

/* An event may cut a step short, so one that is filmed need not reach the instant. */
static bool show(Run *run, Filming *filming, Instant instant) {
    while (instant.tick >= filming->move_end) {
        if (instant.tick == run->tick && instant.fraction == 0) {
            show_this_step(run, filming);
            filming->moment =
                (Moment){run, filming->shown.samples, filming->shown.samples, .fraction = 1};
            return run_is_well(run);
        }
        if (!(instant.tick >= run->step_end ? run_step(run) : film_one_step(run, filming))) {
            return false;
        }
    }
    double fraction = share_of_ticks(instant, filming->move_start, filming->move_end);
    exposure_blend(run, &filming->before, &filming->after, fraction, filming->move_was_long,
                   &filming->shown);
    filming->moment = (Moment){run, filming->before.samples, filming->after.samples,
                               .fraction = fraction, .is_in_long_step = filming->move_was_long};
    return true;
}

static bool are_alike(const FrameForce *a, const FrameForce *b) {
    return a->body == b->body && a->kind == b->kind && a->source == b->source;
}

static void place_forces(Run *run, Filming *filming) {
    const ForceList *earlier = &filming->earlier_forces;
    filming->shown_forces.count = 0;
    for (int i = 0; i < filming->measured_forces.count; i++) {
        FrameForce force = filming->measured_forces.items[i];
        if (filming->moment.is_in_long_step && i < earlier->count &&
            are_alike(&force, &earlier->items[i])) {
            force.point = vec_lerp(earlier->items[i].point, force.point, filming->moment.fraction);
            force.force = vec_lerp(earlier->items[i].force, force.force, filming->moment.fraction);
        }
        force.point = vec_add(filming->shown.bodies[force.body].position, force.point);
        forces_append(run, &filming->shown_forces, force);
    }
}

static const Frame *make_frame(Run *run, Instant instant, int index, double time) {
    if (run->filming == NULL && run_is_well(run)) {
        run->filming = start_filming(run);
    }
    Filming *filming = run->filming;
    if (filming == NULL || !run_is_well(run) || !show(run, filming, instant)) {
        return NULL;
    }
    Exposure *shown = &filming->shown;
    exposure_place_anchors(run, shown);
    place_forces(run, filming);
    filming->moment.seconds = time;
    for (int i = 0; i < shown->sampled.count; i++) {
        filming->values[i] = quantity_at(&filming->moment, shown->sampled.items[i]);
    }
    int sample_count = shown->sampled.count - run->options.columns.count;
    filming->frame = (Frame){
        .index = index,
        .time = time,
        .bodies = shown->bodies,
        .present = shown->present.items,
        .present_count = shown->present.count,
        .joints = shown->joints,
        .forces = filming->shown_forces.items,
        .force_count = filming->shown_forces.count,
        .samples = filming->values,
        .sample_count = sample_count,
        .columns = filming->values + sample_count,
        .column_count = run->options.columns.count,
    };
    return run_is_well(run) ? &filming->frame : NULL;
}

const Frame *run_frame(Run *run, int frame) {
    return make_frame(run, frame_instant(run, frame), frame, frame / run->scene->frame_rate);
}

const Frame *run_frame_at_time(Run *run, double seconds) {
    int nearest = (int)min_of(floor(seconds * run->scene->frame_rate + 0.5), INT_MAX);
    if (seconds == nearest / run->scene->frame_rate) {
        return run_frame(run, nearest);
    }
    return make_frame(run, instant_of_time(seconds, run->cast.rate), nearest, seconds);
}
