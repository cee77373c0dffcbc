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
    if (seconds > MUCH_LONGER * world->step_seconds && !world->settings.refine) {
        temper_forces(world, MUCH_LONGER * world->step_seconds / seconds);
    }
    if (seconds != world->step_seconds) {
        world->epoch_seconds = world_time(world);
        world->epoch_steps = world->effort.steps;
        world->step_seconds = seconds;
        world->step_rate = 1 / seconds;
    }
    world->lapse = MP_OK;
    world->broad_phase.stray = 0;
    tallies_clear(world);
    world->touches.events.count = 0;
    strides_begin(world);
}

static mp_status find_contacts(mp_world *world) {
    broad_phase_begin_stride(world);
    mp_status status = broad_phase_find_pairs(world);
    if (status == MP_ERROR_LIMIT) { /* pairs linger after they part, and those must not count */
        contacts_destroy_parted(world);
        status = broad_phase_find_pairs(world);
    }
    if (status == MP_OK) {
        narrow_phase_update(world);
        status = narrow_phase_catch_up(world, 0);
    }
    return status;
}

static mp_status move_bodies(mp_world *world) {
    mp_status status = impacts_resolve(world);
    if (status == MP_OK) {
        status = islands_form(world) ? solver_advance(world) : MP_ERROR_MEMORY;
    }
    if (status == MP_OK) {
        impact_budget_carry_over(world);
        sleep_update(world);
        world->effort.strides++;
    }
    islands_dissolve(world);
    return status;
}

/* Leaves `*is_taken` false if every awake island needs a shorter stride. */
static mp_status try_stride(mp_world *world, bool *is_taken) {
    *is_taken = false;
    if (strides_defer(world)) {
        return MP_OK;
    }
    guides_ask(world);
    mp_status status = find_contacts(world);
    if (status == MP_OK && world->settings.refine) { /* new contacts may need a shorter stride */
        needs_update(world);
    }
    if (status != MP_OK || strides_defer(world)) {
        return status;
    }
    *is_taken = true;
    return move_bodies(world);
}

mp_status mp_world_step(mp_world *world, double seconds) {
    if (!world || !NEED(world, seconds,
                        is_finite_and_at_least(seconds, DBL_EPSILON * world->settings.time_scale),
                        "must be finite, and at least 2.3e-16 of the time scale")) {
        return MP_ERROR_ARGUMENT;
    }
    begin_step(world, seconds);
    if (!attraction_begin_step(world)) {
        return MP_ERROR_MEMORY;
    }
    uint64_t substeps = world->effort.substeps;
    bool is_taken = false;
    do {
        mp_status status = try_stride(world, &is_taken);
        if (status != MP_OK) {
            strides_abandon(world);
            return status;
        }
    } while (strides_advance(world, is_taken));

    substeps = world->effort.substeps - substeps;
    if (substeps > world->effort.most_substeps) {
        world->effort.most_substeps = substeps;
    }
    world->effort.steps++;
    return world->lapse;
}
