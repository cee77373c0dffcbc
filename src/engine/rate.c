/* Chooses a rate: accuracy is spent where it is cheap, and where masses or sizes demand it. */
#include "world.h"

enum { SOUND_RATE = 240, HIGHEST_RATE_FOR_GRAINS = 15360 };

/* Body-steps a second that are spent freely; to reach a sound rate, or one that unlike masses need;
 * and for small grains. */
static const double FREE_WORK = 61440;
static const double WORK_FOR_SOUNDNESS = 245760;
static const double WORK_FOR_GRAINS = 4e6;

/* Steps in the time √(size / gravity), in which a body falls half its size. */
static const double STEPS_A_FALL = 8;

typedef struct Census {
    double count, lightest, heaviest, smallest, inverse_sizes;
} Census;

static Census take_census(const mp_world *world) {
    Census census = {.lightest = INFINITY, .smallest = INFINITY};
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        const Body *body = &world->bodies.items[index];
        if (is_dynamic(body)) {
            census.count++;
            census.lightest = min_of(census.lightest, body->form->mass);
            census.heaviest = max_of(census.heaviest, body->form->mass);
            census.smallest = min_of(census.smallest, body->form->size);
            census.inverse_sizes += 1 / body->form->size;
        }
    }
    return census;
}

static int double_while(int rate, double wanted, double affordable) {
    while (rate < wanted && 2.0 * rate <= affordable) {
        rate *= 2;
    }
    return rate;
}

mp_status mp_world_suggest_rate(const mp_world *world, size_t most_bodies, int *rate) {
    if (!world || !rate) {
        return MP_ERROR_ARGUMENT;
    }
    Census census = take_census(world);
    double count = max_of(most_bodies > 0 ? (double)most_bodies : census.count, 1);
    *rate = double_while(LOWEST_RATE, HIGHEST_RATE, FREE_WORK / count);
    if (census.count > 0) {
        double gravity = vec_length(world->settings.gravity);
        double ratio = census.heaviest / census.lightest;
        double for_masses = STEPS_A_FALL * sqrt(gravity * ratio / census.smallest);

        double for_grains = STEPS_A_FALL * sqrt(gravity * census.inverse_sizes / census.count);
        *rate = double_while(*rate, clamp(for_masses, SOUND_RATE, HIGHEST_RATE),
                             WORK_FOR_SOUNDNESS / count);
        *rate = double_while(*rate, min_of(for_grains, HIGHEST_RATE_FOR_GRAINS),
                             WORK_FOR_GRAINS / count);
    }
    return MP_OK;
}
