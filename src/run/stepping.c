#include "stepping.h"

#include "cadence.h"
#include "courses.h"
#include "crowding.h"
#include "events.h"
#include "expectations.h"
#include "history.h"
#include "joints/joints.h"
#include "measures.h"
#include "meetings.h"
#include "overlaps.h"
#include "passing.h"
#include "pushes.h"
#include "roster.h"

/* The first that is not finite, or else the nearest to overflowing. */
static int wildest_body(Run *run) {
    IndexList present = roster_present(run);
    int wildest = SCENE_NONE;
    double largest = 0;
    for (int i = 0; i < present.count && isfinite(largest); i++) {
        mp_body_state state = body_state(run, present.items[i]);
        double size = fabs(state.position.x) + fabs(state.position.y) + fabs(state.angle) +
                      fabs(state.velocity.x) + fabs(state.velocity.y) +
                      fabs(state.angular_velocity);
        if (isnan(size) || size > largest) {
            wildest = present.items[i];
            largest = size;
        }
    }
    return wildest;
}

bool step_begin(Run *run) {
    world_has_changed(run); /* by the caller, perhaps */
    return run_is_well(run) && events_before_step(run) && joints_drive(run);
}

static bool move_world(Run *run) {
    int64_t start = run->tick;
    double shortest = (double)(run->short_end - start) / run->cast.rate;
    double longest = (double)(run->step_end - start) / run->cast.rate;
    double seconds = shortest;
    pushes_before_step(run);
    courses_set_masses(run, run_time(run) + seconds / 2);
    mp_status status =
        run_is_well(run) ? mp_world_step_up_to(run->world, shortest, longest, &seconds) : MP_OK;
    double earlier_seconds = run->step_seconds;
    run->step_was_long = seconds > shortest;
    run->tick +=
        (run->short_end - start) * (run->step_was_long ? (int64_t)(seconds / shortest) : 1);
    run->step_end = run->tick;
    run->step_seconds = seconds;
    if (status == MP_ERROR_NOT_FINITE) {
        pushes_take_blame(run);
    }
    int body = status == MP_ERROR_NOT_FINITE ? wildest_body(run) : SCENE_NONE;
    if (!run_note(run, status, body, SCENE_NONE)) {
        return false;
    }
    history_after_step(run, earlier_seconds);
    meetings_after_step(run);
    world_has_changed(run);
    pushes_after_step(run);
    courses_set_masses(run, run_time(run));
    world_has_changed(run);
    return run_is_well(run);
}

bool step_move(Run *run) {
    int64_t start = run->tick;
    run_note(run, mp_world_start_motors(run->world), SCENE_NONE, SCENE_NONE);
    world_has_changed(run);
    history_before_step(run);
    measures_before_move(run);
    if (run->options.expectations) {
        expectations_before_move(run);
    }
    if (!move_world(run)) {
        return false;
    }
    measures_after_move(run, start);
    if (run->options.expectations) {
        expectations_after_move(run, start);
    }
    if (run->options.warn != NULL) {
        overlaps_after_step(run);
        crowding_after_step(run);
        passing_after_step(run);
    }
    return run_is_well(run);
}

bool step_end(Run *run) {
    if (roster_update(run)) {
        measures_observe(run);
    }
    if (run_is_well(run) && run->options.expectations) {
        expectations_observe(run);
    }
    cadence_plan(run);
    return run_is_well(run);
}

bool run_step(Run *run) {
    return step_begin(run) && step_move(run) && step_end(run);
}

static bool step_until(Run *run, int64_t tick) {
    while (run->tick < tick && run_step(run)) {
    }
    return run_is_well(run);
}

bool run_tick(Run *run) {
    return step_until(run, ++run->ticks_asked);
}

bool run_step_short_of(Run *run, double seconds) {
    return run->step_end < instant_of_time(seconds, run->cast.rate).tick && run_step(run);
}

bool run_advance_to_frame(Run *run, int frame) {
    Instant instant = frame_instant(run, frame);
    return step_until(run, tick_at_or_after(instant));
}

bool run_advance_to_time(Run *run, double seconds) {
    return step_until(run, tick_of_time(seconds, run->cast.rate));
}
