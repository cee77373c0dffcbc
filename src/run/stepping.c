#include "stepping.h"

#include "accelerations.h"
#include "events.h"
#include "expectations.h"
#include "overlaps.h"
#include "roster.h"

static int first_not_finite(Run *run) {
    IndexList present = roster_present(run);
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        if (!vec_is_finite(state.position) || !vec_is_finite(state.velocity) ||
            !isfinite(state.angle) || !isfinite(state.angular_velocity)) {
            return present.items[i];
        }
    }
    return SCENE_NONE;
}

bool step_begin(Run *run) {
    return run_is_well(run) && events_before_step(run);
}

bool step_move(Run *run) {
    accelerations_before_step(run);
    mp_status status = mp_world_step(run->world, 1.0 / run->cast.rate);
    run->step++;
    if (status != MP_OK) {
        int body = status == MP_ERROR_NOT_FINITE ? first_not_finite(run) : SCENE_NONE;
        return run_note(run, status, body, SCENE_NONE);
    }
    accelerations_after_step(run);
    if (run->options.warn != NULL) {
        overlaps_after_step(run);
    }
    return run_is_well(run);
}

bool step_end(Run *run) {
    if (roster_update(run) && run->options.expectations) {
        expectations_observe(run);
    }
    return run_is_well(run);
}

bool run_step(Run *run) {
    return step_begin(run) && step_move(run) && step_end(run);
}

bool step_until(Run *run, int64_t step) {
    while (run->step < step && run_step(run)) {
    }
    return run_is_well(run);
}

bool run_advance_to_frame(Run *run, int frame) {
    Instant instant = instant_of_frame(frame, run->scene->fps, run->cast.rate);
    return step_until(run, step_at_or_after(instant));
}

bool run_advance_to_time(Run *run, double seconds) {
    return step_until(run, step_of_time(seconds, run->cast.rate));
}
