/* One step, from top to bottom. */
#include "collision/narrow_phase.h"
#include "world.h"

/* Forces found in a very short step hold its jolts, magnified. A much longer step starts from the
 * same impulses instead, and from a fresh forecast. */
static void temper_forces(mp_world *world, double factor) {
    contacts_scale_forces(world, factor);
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        Body *body = &world->bodies.items[index];
        if (is_dynamic(body)) {
            body->acceleration = outside_acceleration(world, body);
        }
    }
    joints_scale_forces(world, factor);
}

static void begin_step(mp_world *world, double seconds) {
    static const double MUCH_LONGER = 4;
    if (seconds > MUCH_LONGER * world->step_seconds) {
        temper_forces(world, MUCH_LONGER * world->step_seconds / seconds);
    }
    if (seconds != world->step_seconds) {
        world->epoch_seconds = world_time(world);
        world->epoch_steps = world->steps;
        world->step_seconds = seconds;
        world->step_rate = 1 / seconds;
        world->coarseness = clamp(seconds * LOWEST_RATE, (double)LOWEST_RATE / HIGHEST_RATE, 1);
    }
    world->step_fall = vec_length(world->settings.gravity) * seconds * seconds / 2;
    world->has_lost_finiteness = false;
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
    if (status == MP_ERROR_LIMIT) { /* pairs linger after they part, and those must not count */
        contacts_destroy_parted(world);
        status = broad_phase_find_pairs(world);
    }
    if (status != MP_OK) {
        return status;
    }
    narrow_phase_update(world);

    status = impacts_resolve(world);
    if (status != MP_OK) {
        return status;
    }

    broad_phase_move_origin(world);
    status = islands_form(world) ? solver_advance(world) : MP_ERROR_MEMORY;
    if (status == MP_OK) {
        attraction_end_step(world);
        sleep_update(world);
        world->steps++;
    }
    islands_dissolve(world);
    return world->has_lost_finiteness ? MP_ERROR_NOT_FINITE : status;
}
