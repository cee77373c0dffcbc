#include "world.h"

#include <limits.h>

Stride stride_of(const mp_world *world, double seconds) {
    const mp_world_def *settings = &world->settings;
    return (Stride){
        .seconds = seconds,
        .rate = 1 / seconds,
        .fall = vec_length(settings->gravity) * seconds * seconds / 2,
        .coarseness = clamp(seconds / settings->time_scale * LOWEST_RATE,
                            LOWEST_RATE / settings->fineness / HIGHEST_RATE, 1),
        .fineness = settings->fineness,
        .tempo = settings->fineness / settings->time_scale,
        .parts = 1,
    };
}

Stride long_stride_of(const mp_world *world, double seconds, double shortest) {
    Stride stride = stride_of(world, min_of(shortest, 1 / (HIGHEST_RATE * world->stride.tempo)));
    stride.parts = seconds * stride.rate;
    stride.seconds = seconds;
    stride.rate = 1 / seconds;
    return stride;
}

/* The same work is spent on any number of bodies, and more to stay at a good or a sound rate. */
static double work_allowed(double rate, double sound_rate) {
    enum { GOOD_RATE = 480, WORK = FEW_BODIES * HIGHEST_RATE / 4 };
    if (rate <= sound_rate) {
        return 16 * WORK;
    }
    return rate <= GOOD_RATE ? 4 * WORK : WORK;
}

/* At a sound rate the heaviest can press on the lightest, and it is at least a usual one. */
double affordable_rate(const Stride *stride, double bodies, double pressing) {
    enum { SOUND_RATE = 240 };
    double sound =
        max_of(2 * pressing * stride->fineness / stride->tempo / COARSE_ANGLE, SOUND_RATE);
    double rate = HIGHEST_RATE;
    while (rate > LOWEST_RATE && rate * bodies > work_allowed(rate, sound)) {
        rate /= 2;
    }
    return rate * stride->tempo;
}

double rate_needed(const Stride *stride, double bodies, Frequencies frequencies) {
    double wanted = min_of(frequencies.quickest * stride->fineness / FINE_ANGLE,
                           affordable_rate(stride, bodies, frequencies.pressing));
    return max_of(wanted, frequencies.typical * stride->fineness / COARSE_ANGLE);
}

/* A stride costs at least two substeps. */
double affordable_part(const Stride *stride, double rate, double bodies) {
    double bounded = HIGHEST_RATE * stride->tempo;
    while (bounded < rate && is_affordable(stride, 4 * bounded, bodies)) {
        bounded *= 2;
    }
    while (bounded > LOWEST_RATE * stride->tempo && !is_affordable(stride, 2 * bounded, bodies)) {
        bounded /= 2;
    }
    return min_of(rate, bounded);
}

double bound_rate(mp_world *world, double rate, double bodies, uint32_t body_a, uint32_t body_b) {
    double bounded = affordable_part(&world->stride, rate, bodies);
    if (bounded < rate) {
        note_shortcut(world, MP_SHORTCUT_FEW_SUBSTEPS, body_a, body_b);
    }
    return bounded;
}

mp_status mp_world_suggest_rate(const mp_world *world, size_t most_bodies, int *rate) {
    if (!world || !NEED_POINTER(world, rate)) {
        return MP_ERROR_ARGUMENT;
    }
    double count = 0;
    double inverse_sizes = 0;
    double heaviest = 0;
    double yield = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        const Body *body = &world->bodies.items[index];
        if (is_dynamic(body)) {
            count++;
            inverse_sizes += 1 / body->form->size;
            heaviest = max_of(heaviest, body->mass);
            yield = max_of(yield, body->inverse_mass / body->form->size);
        }
    }
    double bodies = max_of(most_bodies > 0 ? (double)most_bodies : count, 1);
    double gravity = vec_length(world->settings.gravity);
    double needed =
        rate_needed(&world->stride, bodies,
                    (Frequencies){INFINITY, sqrt(gravity * inverse_sizes / max_of(count, 1)),
                                  sqrt(gravity * heaviest * yield)});
    for (*rate = LOWEST_RATE; *rate < min_of(needed, INT_MAX / 2.0) &&
                              is_affordable(&world->stride, 4.0 * *rate, bodies);) {
        *rate *= 2;
    }
    return MP_OK;
}

/* Counts free fall too, which is exact at any rate but is no straight line between two steps. */
static double highest_rate_needed(const mp_world *world) {
    double highest = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        const Body *body = &world->bodies.items[index];
        if (is_dynamic(body)) {
            Vec2 pull = vec_sub(outside_acceleration(world, body).linear, body->attraction);
            double falling =
                rate_needed(&world->stride, 1,
                            (Frequencies){.quickest = sqrt(vec_length(pull) / body->form->size)});
            highest = max_of(highest, max_of(body->rate_needed, falling));
        }
    }
    return highest;
}

mp_status mp_world_suggest_step(const mp_world *world, double longest, double *seconds) {
    if (!world || !NEED_POINTER(world, seconds) || !NEED_AT_LEAST_0(world, longest)) {
        return MP_ERROR_ARGUMENT;
    }
    *seconds =
        1 / affordable_rate(&world->stride, (double)bitset_count(&world->bodies.slots.awake), 0);
    if (2 * *seconds <= longest) {
        longest = min_of(longest, 1 / highest_rate_needed(world));
        while (2 * *seconds <= longest) {
            *seconds *= 2;
        }
    }
    return MP_OK;
}

void pace_keep_sag(mp_world *world) {
    const Islands *islands = &world->islands;
    for (uint32_t i = 0; i < islands->links.count; i++) {
        const Link *link = &islands->links.items[i];
        const Member *island = &islands->members.items[dynamic_member(islands, link)->root];
        if (island->size <= FEW_BODIES) {
            continue;
        }
        double share = affordable_rate(&world->stride, island->size, 0) * world->stride.seconds;
        while (share < world->bodies.items[island->body].rate_needed * world->stride.seconds) {
            share *= 2;
        }
        Contact *contact = &world->contacts.items[link->contact];
        for (int k = 0; share < 1 - ROUNDING && k < contact->count; k++) {
            double gap = contact->points[k].gap;
            contact->points[k].gap =
                gap < 0 && contact->points[k].force > 0 ? gap * share * share : gap;
            world->contact_briefs.items[link->contact].leeway = -1;
        }
    }
}
