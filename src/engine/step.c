/* One step, from top to bottom. */
#include "collision/breakaway.h"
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
    world->smoothness.lead = 0;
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

static mp_status move_bodies(mp_world *world, bool *is_taken) {
    mp_status status = impacts_resolve(world);
    if (status == MP_OK) {
        status = islands_form(world) && teams_form(world) ? solver_advance(world, is_taken)
                                                          : MP_ERROR_MEMORY;
    }
    if (status == MP_OK && *is_taken) {
        impact_budget_carry_over(world);
        sleep_update(world);
        world->effort.strides++;
    }
    islands_dissolve(world);
    return status;
}

/* If it is too long for only some islands, they are parked and it goes ahead. */
static bool is_stride_too_long(mp_world *world) {
    return is_long(&world->stride) ? !smooth_allows_stride(world) : strides_defer(world);
}

/* Leaves `*is_taken` false if the stride is too long. */
static mp_status try_stride(mp_world *world, bool *is_taken) {
    *is_taken = false;
    if (is_stride_too_long(world)) {
        return MP_OK;
    }
    guides_ask(world);
    mp_status status = find_contacts(world);
    if (status == MP_OK && world->settings.refine) { /* new contacts may need a shorter stride */
        needs_update(world);
    }
    if (status != MP_OK || is_stride_too_long(world)) {
        return status;
    }
    contacts_choose_friction(world);
    status = impacts_foresee(world);
    if (status != MP_OK || (is_long(&world->stride) && world->impacts.queue.heap.count > 0)) {
        return status;
    }
    return move_bodies(world, is_taken);
}

/* A long step is one stride, or is not taken at all. */
static mp_status take_step(mp_world *world, bool *is_taken) {
    if (!attraction_begin_step(world)) {
        return MP_ERROR_MEMORY;
    }
    uint64_t substeps = world->effort.substeps;
    do {
        mp_status status = try_stride(world, is_taken);
        if (status != MP_OK) {
            strides_abandon(world);
            return status;
        }
        if (is_long(&world->stride) && !*is_taken) {
            return MP_OK;
        }
    } while (strides_advance(world, *is_taken));

    substeps = world->effort.substeps - substeps;
    if (substeps > world->effort.most_substeps) {
        world->effort.most_substeps = substeps;
    }
    world->effort.steps++;
    return world->lapse;
}

#define NEED_STEP(world, seconds)                                                                  \
    NEED(world, seconds,                                                                           \
         is_finite_and_at_least(seconds, DBL_EPSILON *(world)->settings.time_scale),               \
         "must be finite, and at least 2.3e-16 of the time scale")

mp_status mp_world_step(mp_world *world, double seconds) {
    if (!world || !NEED_STEP(world, seconds)) {
        return MP_ERROR_ARGUMENT;
    }
    bool is_taken = false;
    begin_step(world, seconds);
    return take_step(world, &is_taken);
}

mp_status mp_world_step_up_to(mp_world *world, double shortest, double longest, double *seconds) {
    if (!world || !NEED_STEP(world, shortest) || !NEED_AT_LEAST_0(world, longest) ||
        !NEED_POINTER(world, seconds)) {
        return MP_ERROR_ARGUMENT;
    }
    if (!smooth_plan(world, shortest, longest, seconds)) {
        return MP_ERROR_MEMORY;
    }
    if (*seconds > 0) {
        double lead = *seconds / (*seconds + world->step_seconds);
        bool is_taken = false;
        begin_step(world, *seconds);
        world->stride = long_stride_of(world, *seconds, shortest);
        mp_status status = take_step(world, &is_taken);
        if (is_taken || status != MP_OK) {
            world->smoothness.lead = lead;
            return status;
        }
    }
    *seconds = shortest;
    return mp_world_step(world, shortest);
}
