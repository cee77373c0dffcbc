/* Soft contacts in substeps, after Erin Catto's "Solver2D", with each substep's impulse split in
 * two halves around the move. */
#include "solver/contact_batch.h"
#include "world.h"

/* Overlaps are springs, damped this many times critically so that piles settle. */
#define DAMPING_RATIO 4.0
static const double MENDING = CONTACT_RADIANS / (2 * DAMPING_RATIO + CONTACT_RADIANS);
static const double SOFTNESS = 1 / (CONTACT_RADIANS * (2 * DAMPING_RATIO + CONTACT_RADIANS));
/* In √m/s: times the root of the size, a speed that lifts a body by about 1% of that size. */
static const double EASING = 0.5;
/* A speed that no point reaches, so that one allowed to close at it gets no impulse. */
static const double ANY_SPEED = 1e30;

static int point_count(unsigned kind) {
    return kind & HAS_TWO_POINTS ? 2 : 1;
}

static void fill_lane(const mp_world *world, Batch *batch, int lane, uint32_t link_index,
                      unsigned kind) {
    static const Link NO_LINK = {0};
    static const Contact NO_CONTACT = {0};
    const Link *link = link_index == NONE ? &NO_LINK : &world->islands.links.items[link_index];
    const Contact *contact =
        link_index == NONE ? &NO_CONTACT : &world->contacts.items[link->contact];
    for (int side = 0; side < SIDES; side++) {
        batch->movers[side][lane] = world->islands.members.items[link->members[side]].mover;
        batch->depth[side][lane] = contact->depth[side];
    }
    batch->normal_x[lane] = contact->normal.x;
    batch->normal_y[lane] = contact->normal.y;
    batch->friction[lane] = contact->friction;
    batch->friction_impulse[lane] = contact->friction_force;
    batch->belt_speed[lane] = contact->is_conveyor ? contact_belt_speed(world, contact) : 0;
    batch->easing_speed[lane] = EASING * sqrtf(contact->size);
    for (int i = 0; i < point_count(kind); i++) {
        batch->points[i].lever[SIDE_A][lane] = contact->points[i].lever[SIDE_A];
        batch->points[i].lever[SIDE_B][lane] = contact->points[i].lever[SIDE_B];
        batch->points[i].gap[lane] = contact->points[i].gap;
        batch->points[i].impulse[lane] = contact->points[i].force;
    }
    if (kind & RESISTS_ROLLING) {
        batch->rolling_arm[lane] =
            contact->resists_rolling ? contact_rolling_arm(world, contact) : 0;
        batch->rolling_impulse[lane] = contact->rolling_torque;
    }
}

/* The change of speed along one pair of levers for a unit impulse along another. */
SPECIALISED Lanes response(const BatchBodies *bodies, const Lanes one[SIDES],
                           const Lanes other[SIDES]) {
    return (bodies->velocity[SIDE_A].inverse + bodies->velocity[SIDE_B].inverse) +
           (bodies->shift[SIDE_A].inverse * one[SIDE_A] * other[SIDE_A] +
            bodies->shift[SIDE_B].inverse * one[SIDE_B] * other[SIDE_B]);
}

SPECIALISED void warm_batch(Batch *batch, unsigned kind, Mover *movers, double seconds) {
    BatchBodies bodies = batch_gather(batch, movers);
    Lanes halves[MAX_MANIFOLD_POINTS];
    for (int i = 0; i < point_count(kind); i++) {
        BatchPoint *point = &batch->points[i];
        point->mass = lanes_invert(response(&bodies, point->lever, point->lever));
        point->impulse *= seconds;
        point->total = LANES_ZERO;
        halves[i] = point->impulse * 0.5;
    }
    if (kind & HAS_TWO_POINTS) {
        Lanes mutual = response(&bodies, batch->points[0].lever, batch->points[1].lever);
        batch->crosstalk[0] = mutual * batch->points[0].mass;
        batch->crosstalk[1] = mutual * batch->points[1].mass;
    }
    if (kind & RESISTS_ROLLING) {
        batch->rolling_impulse *= seconds;
        batch_apply_rolling(&bodies, batch->rolling_impulse * 0.5);
    }
    batch->friction_mass = lanes_invert(response(&bodies, batch->depth, batch->depth));
    batch->friction_impulse *= seconds;
    batch->friction_total = LANES_ZERO;
    batch_apply_normals(batch, point_count(kind), &bodies, halves);
    batch_apply_friction(batch, &bodies, batch->friction_impulse * 0.5);
    batch_scatter(batch, movers, &bodies);
}

SPECIALISED void push_batch(Batch *batch, unsigned kind, Mover *movers, double per_second) {
    int count = point_count(kind);
    BatchBodies bodies = batch_gather(batch, movers);
    Lanes held[MAX_MANIFOLD_POINTS];
    Lanes changes[MAX_MANIFOLD_POINTS];
    for (int i = 0; i < count; i++) {
        held[i] = batch->points[i].impulse * 0.5;
    }
    for (int i = 0; i < count; i++) {
        Lanes mass = batch->points[i].mass;
        Lanes gap_speed = batch_gap(batch, i, &bodies) * per_second;
        Lanes borne = held[i];
        if (count > 1) {
            borne += batch->crosstalk[i] * held[1 - i];
        }
        /* Only the easing is capped, not what bears the load, or a tall pile would crush. */
        Lanes spring =
            lanes_max(mass * gap_speed * MENDING + borne * SOFTNESS, -mass * batch->easing_speed);
        LaneMask is_open = (LaneMask)(gap_speed > LANES_ZERO);
        Lanes bias = lanes_select(is_open, mass * gap_speed, spring);
        Lanes scale = lanes_select(is_open, LANES_ZERO - 1, LANES_ZERO - 1 / (1 + SOFTNESS));
        changes[i] = (mass * batch_opening(batch, i, bodies.velocity) + bias) * scale;
    }
    batch_share_load(batch, count, held, changes);
    batch_apply_normals(batch, count, &bodies, changes);
    Lanes load = LANES_ZERO;
    for (int i = 0; i < count; i++) {
        batch->points[i].impulse += changes[i];
        load += held[i] + changes[i];
    }
    batch_resist(batch, kind, &bodies, load, 0.5);
    batch_scatter(batch, movers, &bodies);
}

SPECIALISED void relax_batch(Batch *batch, unsigned kind, Mover *movers, double per_second,
                             double counted) {
    int count = point_count(kind);
    BatchBodies bodies = batch_gather(batch, movers);
    Lanes held[MAX_MANIFOLD_POINTS];
    Lanes changes[MAX_MANIFOLD_POINTS];
    for (int i = 0; i < count; i++) {
        held[i] = batch->points[i].impulse;
        /* An open point that has had no impulse is left alone: it may be about to bounce. */
        Lanes gap = batch_gap(batch, i, &bodies);
        LaneMask is_idle = (LaneMask)(gap > LANES_ZERO) & (LaneMask)(held[i] <= LANES_ZERO);
        Lanes allowed =
            lanes_select(is_idle, LANES_ZERO + ANY_SPEED, lanes_max(gap, LANES_ZERO) * per_second);
        changes[i] = -batch->points[i].mass * (batch_opening(batch, i, bodies.velocity) + allowed);
    }
    batch_share_load(batch, count, held, changes);
    batch_apply_normals(batch, count, &bodies, changes);
    Lanes load = LANES_ZERO;
    for (int i = 0; i < count; i++) {
        batch->points[i].impulse += changes[i];
        batch->points[i].total += batch->points[i].impulse * counted;
        load += batch->points[i].impulse;
    }
    batch_resist(batch, kind, &bodies, load, 1);
    batch->friction_total += batch->friction_impulse * counted;
    batch_scatter(batch, movers, &bodies);
}

/* Calls a specialised function with the kind as a constant. */
#define CALL_FOR_KIND(function, batch, kind, ...)                                                  \
    ((kind) == 0                 ? function(batch, 0, __VA_ARGS__)                                 \
     : (kind) == HAS_TWO_POINTS  ? function(batch, HAS_TWO_POINTS, __VA_ARGS__)                    \
     : (kind) == RESISTS_ROLLING ? function(batch, RESISTS_ROLLING, __VA_ARGS__)                   \
                                 : function(batch, HAS_TWO_POINTS | RESISTS_ROLLING, __VA_ARGS__))

static Batch *batches_of(const Solver *solver) {
    return (void *)solver->batch_bytes.items;
}

static void load(mp_world *world) {
    Solver *solver = &world->solver;
    solver->batch_kinds.count = 0;
    for (uint32_t first = 0; first < solver->order.count; first += LANE_COUNT) {
        const uint32_t *links = solver->order.items + first;
        if (links[0] == NONE) {
            continue;
        }
        Batch *batch = &batches_of(solver)[solver->batch_kinds.count];
        uint8_t kind = world->islands.links.items[links[0]].kind;
        ARRAY_PUSH(solver->batch_kinds, kind);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            fill_lane(world, batch, lane, links[lane], kind);
        }
    }
    for (uint32_t i = 0; i < solver->batch_kinds.count; i++) {
        CALL_FOR_KIND(warm_batch, &batches_of(solver)[i], solver->batch_kinds.items[i],
                      solver->movers.items, solver->substep_seconds);
    }
}

static void push(mp_world *world) {
    const Solver solver = world->solver;
    double per_second = 1 / solver.substep_seconds;
    for (uint32_t i = 0; i < solver.batch_kinds.count; i++) {
        CALL_FOR_KIND(push_batch, &batches_of(&solver)[i], solver.batch_kinds.items[i],
                      solver.movers.items, per_second);
    }
}

static void relax(mp_world *world, bool is_last_pass) {
    const Solver solver = world->solver;
    double per_second = 1 / solver.substep_seconds;
    for (uint32_t i = 0; i < solver.batch_kinds.count; i++) {
        CALL_FOR_KIND(relax_batch, &batches_of(&solver)[i], solver.batch_kinds.items[i],
                      solver.movers.items, per_second, is_last_pass);
    }
}

SPECIALISED void store_batch(Batch *batch, unsigned kind, mp_world *world, const uint32_t *links) {
    BatchBodies bodies = batch_gather(batch, world->solver.movers.items);
    double per_substep = 1 / world->solver.substep_seconds;
    double per_step = 1 / world->step_seconds;
    Lanes gaps[MAX_MANIFOLD_POINTS];
    for (int i = 0; i < point_count(kind); i++) {
        gaps[i] = batch_gap(batch, i, &bodies);
    }
    for (int lane = 0; lane < LANE_COUNT && links[lane] != NONE; lane++) {
        Contact *contact = &world->contacts.items[world->islands.links.items[links[lane]].contact];
        MeanForces mean = contact->was_struck ? contact->mean : (MeanForces){0};
        for (int i = 0; i < point_count(kind); i++) {
            contact->points[i].gap = gaps[i][lane];
            contact->points[i].force = batch->points[i].impulse[lane] * per_substep;
            mean.normal[i] += (float)(batch->points[i].total[lane] * per_step);
        }
        mean.friction += (float)(batch->friction_total[lane] * per_step);
        contact->mean = mean;
        contact->friction_force = batch->friction_impulse[lane] * per_substep;
        contact->rolling_torque =
            kind & RESISTS_ROLLING ? batch->rolling_impulse[lane] * per_substep : 0;
        contact->grips =
            (contact->points[0].force + contact->points[1].force) * contact->friction > 0;
    }
}

static void store(mp_world *world) {
    const Solver *solver = &world->solver;
    uint32_t next = 0;
    for (uint32_t first = 0; first < solver->order.count; first += LANE_COUNT) {
        if (solver->order.items[first] != NONE) {
            CALL_FOR_KIND(store_batch, &batches_of(solver)[next], solver->batch_kinds.items[next],
                          world, solver->order.items + first);
            next++;
        }
    }
}

#ifndef CONTACT_KERNEL
#define CONTACT_KERNEL CONTACT_KERNEL_BASELINE
#endif

const ContactKernel CONTACT_KERNEL = {sizeof(Batch) / LANE_COUNT, load, push, relax, store};
