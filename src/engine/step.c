/* One step, from top to bottom. */
#include "collision/narrow_phase.h"
#include "world.h"

static void begin_step(mp_world *world, double seconds) {
    if (seconds != world->step_seconds) {
        world->epoch_seconds = world_time(world);
        world->epoch_steps = world->steps;
        world->step_seconds = seconds;
    }
    world->step_fall = vec_length(world->settings.gravity) * seconds * seconds / 2;
}

/* Leaves every box holding its piece, for queries. */
static mp_status end_step(mp_world *world) {
    mp_status status = MP_OK;
    world->steps++;
    broad_phase_end_step(world);
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        const Body *body = &world->bodies.items[index];
        if (!twist_is_finite(twist_add(body->velocity, (Twist){body->position, body->angle}))) {
            status = MP_ERROR_NOT_FINITE;
        } else if (body->has_strayed) {
            broad_phase_fit_pose(world, index);
        }
    }
    return status;
}

mp_status mp_world_step(mp_world *world, double seconds) {
    if (!world || !is_finite_and_at_least(seconds, DBL_EPSILON)) {
        return MP_ERROR_ARGUMENT;
    }
    begin_step(world, seconds);
    if (!attraction_begin_step(world)) {
        return MP_ERROR_MEMORY;
    }

    broad_phase_begin_step(world);
    mp_status status = broad_phase_find_pairs(world);
    if (status != MP_OK) {
        return status;
    }
    narrow_phase_update(world);

    status = impacts_resolve(world);
    if (status != MP_OK) {
        return status;
    }

    status = islands_form(world) ? solver_advance(world) : MP_ERROR_MEMORY;
    if (status == MP_OK) {
        attraction_end_step(world);
        status = end_step(world);
        sleep_update(world);
    }
    islands_dissolve(world);
    return status;
}
