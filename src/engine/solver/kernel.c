#include <string.h>

#include "collision/bend.h"
#include "solver/contact_passes.h"
#include "world.h"

/* In √m/s: times the root of the size, a speed that lifts a body by about 1% of that size. */
static const double EASING = 0.5;

static const size_t BYTES_OF_KIND[CONTACT_KINDS] = BATCH_BYTES;

/* Calls a function with each batch and its kind. */
#define FOR_EACH_BATCH(solver, function, ...)                                                      \
    for (unsigned run = 0; run < (solver)->run_count; run++) {                                     \
        size_t bytes = BYTES_OF_KIND[kind_of_run(run)];                                            \
        for (size_t byte = (solver)->runs[run].first_byte; byte < (solver)->runs[run].end_byte;    \
             byte += bytes) {                                                                      \
            function((void *)((solver)->batches.items + byte), kind_of_run(run), __VA_ARGS__);     \
        }                                                                                          \
    }

/* A contact's place in the batches. Contacts are visited in the order of memory, and each takes the
 * next place in its run. */
typedef struct Place {
    Batch *batch;
    int lane;
} Place;

static void find_first_places(const Solver *solver, Place places[MAX_RUNS]) {
    for (unsigned run = 0; run < solver->run_count; run++) {
        places[run] = (Place){(void *)(solver->batches.items + solver->runs[run].first_byte), 0};
    }
}

static inline Place take_place(Place places[MAX_RUNS], unsigned run) {
    Place place = places[run];
    bool is_last = (place.lane == LANE_COUNT - 1) | (run >= FIRST_LONE_RUN);
    places[run].batch = (void *)((char *)place.batch + is_last * BYTES_OF_KIND[kind_of_run(run)]);
    places[run].lane = !is_last * (place.lane + 1);
    return place;
}

/* A lane that no contact fills is all zeros, and does nothing. */
static void clear_spare_lanes(const Solver *solver) {
    for (unsigned index = 0; index < solver->run_count; index++) {
        const Run *run = &solver->runs[index];
        if (run->contact_count > 0) {
            size_t last = run->end_byte - BYTES_OF_KIND[kind_of_run(index)];
            size_t first = index < FIRST_LONE_RUN ? last : run->first_byte;
            memset(solver->batches.items + first, 0, run->end_byte - first);
        }
    }
}

static inline void fill_lane(const mp_world *world, const Link *link, Batch *batch, int lane) {
    const Contact *contact = &world->contacts.items[link->contact];
    for (int side = 0; side < SIDES; side++) {
        batch->movers[side][lane] = world->islands.members.items[link->members[side]].mover;
        batch->depth[side][lane] = contact->depth[side];
    }
    batch->normal_x[lane] = contact->normal.x;
    batch->normal_y[lane] = contact->normal.y;
    batch->friction[lane] = contact->friction;
    batch->friction_impulse[lane] = contact->friction_force;
    batch->easing_speed[lane] = EASING * sqrtf(contact->size);
    if (world->solver.refinement > 1) { /* or a sag that is suddenly too deep would spring back */
        double overlap = -min_of(contact->points[0].gap, contact->points[contact->count - 1].gap);
        batch->easing_speed[lane] =
            clamp(overlap * MENDING * world->solver.pace / world->solver.refinement, 0,
                  batch->easing_speed[lane]);
    }
    for (int i = 0; i < point_count(link->kind); i++) {
        BatchPoint *point = &batch->points[i];
        point->lever[SIDE_A][lane] = contact->points[i].lever[SIDE_A];
        point->lever[SIDE_B][lane] = contact->points[i].lever[SIDE_B];
        point->gap[lane] = contact->points[i].gap;
        point->impulse[lane] = contact->points[i].force;
    }
    if (link->kind & HAS_EXTRAS) {
        batch->belt_speed[lane] = contact_belt_speed(world, contact);
        batch->rolling_arm[lane] = contact_rolling_arm(world, contact);
        batch->rolling_impulse[lane] = contact->rolling_torque;
        batch->bend[lane] = contact->bend;
        batch->slip_bend[lane] = contact->slip_bend;
    }
}

/* A mover's velocity with its inverse mass, like each half of a kick, is this many vectors. The
 * inverse mass rides along: it is the same in the baseline, so its kick is 0. */
enum { VECTORS = 4 / LANE_COUNT };

static void load(mp_world *world) {
    const Solver *solver = &world->solver;
    Place places[MAX_RUNS];
    find_first_places(solver, places);
    clear_spare_lanes(solver);
    for (const Link *link = solver->links, *end = solver->links_end; link < end; link++) {
        Place place = take_place(places, link->run);
        if (end - link > PREFETCH_AHEAD) {
            contact_prefetch(&world->contacts.items[link[PREFETCH_AHEAD].contact]);
        }
        fill_lane(world, link, place.batch, place.lane);
    }
    Mover *movers = solver->movers.items;
    FOR_EACH_BATCH(solver, warm_batch, movers, solver->substep_seconds)
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        Kick *kick = &solver->kicks.items[i];
        kick->half = twist_sub(movers[i].velocity, kick->baseline);
    }
}

static void kick(const Solver *solver) {
    Mover *movers = solver->movers.items;
    Kick *kicks = solver->kicks.items;
    bool has_contacts = solver->run_count > 0; /* without them the kick is steady */
    for (uint32_t i = 0, count = solver->movers.count; i < count; i++) {
        Lanes *velocity = (Lanes *)&movers[i];
        Lanes *half_kick = (Lanes *)&kicks[i];
        Lanes *baseline = half_kick + VECTORS;
        for (int part = 0; part < VECTORS; part++) {
            Lanes now = velocity[part];
            if (has_contacts) {
                half_kick[part] = (now - baseline[part]) * 0.5;
                baseline[part] = now;
            }
            velocity[part] = now + half_kick[part];
        }
    }
}

static void move_and_kick(const Solver *solver) {
    double seconds = solver->substep_seconds;
    const union {
        double each[4];
        Lanes parts[VECTORS];
    } times = {{seconds, seconds, seconds, 0}};
    Mover *movers = solver->movers.items;
    const Kick *kicks = solver->kicks.items;
    for (uint32_t i = 0, count = solver->movers.count; i < count; i++) {
        Lanes *velocity = (Lanes *)&movers[i];
        Lanes *shift = velocity + VECTORS;
        const Lanes *half_kick = (const Lanes *)&kicks[i];
        for (int part = 0; part < VECTORS; part++) {
            shift[part] += velocity[part] * times.parts[part];
            velocity[part] += half_kick[part];
        }
    }
}

/* One batch is a long chain of operations that wait for each other. Taking a few through each stage
 * together gives the processor something else to do meanwhile. */
SPECIALISED void pass_over_run(const Solver *solver, unsigned index, unsigned kind, Pass pass,
                               const Moment *moment) {
    enum { TOGETHER = 8 };
    Work works[TOGETHER];
    Mover *movers = solver->movers.items;
    size_t bytes = BYTES_OF_KIND[kind];
    size_t reach = index < FIRST_LONE_RUN ? TOGETHER * bytes : bytes;
    char *end = solver->batches.items + solver->runs[index].end_byte;
    for (char *first = solver->batches.items + solver->runs[index].first_byte; first < end;) {
        char *stop = (size_t)(end - first) > reach ? first + reach : end;
        Work *work = works;
        for (char *batch = first; batch < stop; batch += bytes) {
            begin_pass((void *)batch, kind, work++, movers, pass, moment);
        }
        work = works;
        for (char *batch = first; batch < stop; batch += bytes) {
            press((void *)batch, kind, work++);
        }
        for (work = works; first < stop; first += bytes) {
            end_pass((void *)first, kind, work++, movers, pass, moment);
        }
    }
}

SPECIALISED void pass_over_runs(const Solver *solver, Pass pass, const Moment *moment) {
    for (unsigned index = 0; index < solver->run_count; index++) {
        if (solver->runs[index].contact_count == 0) {
            continue;
        }
        if (kind_of_run(index) == 0) {
            pass_over_run(solver, index, 0, pass, moment);
        } else if (kind_of_run(index) == HAS_TWO_POINTS) {
            pass_over_run(solver, index, HAS_TWO_POINTS, pass, moment);
        } else {
            pass_over_run(solver, index, kind_of_run(index), pass, moment);
        }
    }
}

/* The gap is that before the move, and the speed that at its middle. */
static void push(const Solver *solver) {
    double start = solver->substep * solver->substep_seconds;
    Moment moment = {solver->pace, bent_gap(start, solver->stride_seconds),
                     bent_speed(start + solver->substep_seconds / 2, solver->stride_seconds), 0, 0};
    pass_over_runs(solver, PUSH, &moment);
}

static void relax(const Solver *solver, bool is_last_pass) {
    double end = (solver->substep + 1) * solver->substep_seconds;
    Moment moment = {solver->pace, bent_gap(end, solver->stride_seconds),
                     bent_speed(end, solver->stride_seconds), is_last_pass, solver->closed_gap};
    pass_over_runs(solver, RELAX, &moment);
}

static inline void empty_lane(mp_world *world, const Link *link, const Batch *batch, int lane) {
    double rate = world->stride.rate;
    Contact *contact = &world->contacts.items[link->contact];
    double pace = world->solver.pace;
    contact->mean.normal[1] = 0;
    double load = 0;
    for (int i = 0; i < point_count(link->kind); i++) {
        const BatchPoint *point = &batch->points[i];
        load += point->impulse[lane];
        contact->points[i].gap = point->gap[lane];
        contact->points[i].force = point->impulse[lane] * pace;
        contact->mean.normal[i] = (float)(point->total[lane] * rate);
    }
    contact->mean.friction = (float)(batch->friction_total[lane] * rate);
    contact->friction_force = batch->friction_impulse[lane] * pace;
    if (link->kind & HAS_EXTRAS) {
        contact->rolling_torque = (float)(batch->rolling_impulse[lane] * pace);
    }
    world->contact_briefs.items[link->contact].load = (load > 0) + (load * contact->friction > 0);
}

static void store(mp_world *world) {
    const Solver *solver = &world->solver;
    Mover *movers = solver->movers.items;
    FOR_EACH_BATCH(solver, finish_batch, movers)
    Place places[MAX_RUNS];
    find_first_places(solver, places);

    for (const Link *link = solver->links, *end = solver->links_end; link < end; link++) {
        Place place = take_place(places, link->run);
        empty_lane(world, link, place.batch, place.lane);
    }
}

#ifndef KERNEL
#define KERNEL KERNEL_BASELINE
#endif

const Kernel KERNEL = {LANE_COUNT, BATCH_BYTES, load, kick, push, move_and_kick, relax, store};
