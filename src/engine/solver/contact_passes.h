/* The passes over a batch: soft contacts in substeps, after Erin Catto's "Solver2D", with each
 * substep's impulse split in two halves around the move. */
#ifndef MOONPHYS_CONTACT_PASSES_H
#define MOONPHYS_CONTACT_PASSES_H

#include "solver/contact_batch.h"
#include "solver/kernel.h"

/* Overlaps are springs, damped this many times critically so that piles settle. */
#define DAMPING_RATIO 4.0
static const double MENDING = CONTACT_RADIANS / (2 * DAMPING_RATIO + CONTACT_RADIANS);
static const double SOFTNESS = 1 / (CONTACT_RADIANS * (2 * DAMPING_RATIO + CONTACT_RADIANS));
/* A speed that no point reaches, so that one allowed to close at it gets no impulse. */
static const double ANY_SPEED = 1e30;

static inline int point_count(unsigned kind) {
    return kind & HAS_TWO_POINTS ? 2 : 1;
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
    if (kind & HAS_EXTRAS) {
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

/* A batch partway through a pass. */
typedef struct Work {
    BatchBodies bodies;
    Lanes held[MAX_MANIFOLD_POINTS];    /* the impulses that this pass may take back */
    Lanes changes[MAX_MANIFOLD_POINTS]; /* that each point wants on its own */
    Lanes crosstalk[MAX_MANIFOLD_POINTS];
} Work;

/* Where in the stride a pass falls. */
typedef struct Moment {
    double pace;
    double bent_gap, bent_speed; /* see bend.h */
    double counted;              /* 1 if the impulses are then final for the substep, or else 0 */
    double closed;               /* a gap up to this counts as none */
} Moment;

/* A point's gap, and the speed at which that grows. */
typedef struct Opening {
    Lanes gap, speed;
} Opening;

SPECIALISED Opening find_opening(const Batch *batch, unsigned kind, int point,
                                 const BatchBodies *bodies, const Moment *moment) {
    Opening opening = {batch_gap(batch, point, bodies),
                       batch_opening(batch, point, bodies->velocity)};
    if (kind & HAS_EXTRAS) {
        opening.gap += batch->bend * moment->bent_gap;
        opening.speed += batch->bend * moment->bent_speed;
    }
    return opening;
}

SPECIALISED void aim_push(const Batch *batch, int point, Work *work, Opening opening, int count,
                          const Moment *moment) {
    Lanes held = batch->points[point].impulse * 0.5;
    Lanes mass = batch->points[point].mass;
    Lanes closing = mass * moment->pace * opening.gap;
    /* Only the easing is capped, not what bears the load, or a tall pile would crush. */
    Lanes spring = lanes_max(closing * MENDING + held * SOFTNESS, -mass * batch->easing_speed);
    LaneMask is_open = (LaneMask)(closing > LANES_ZERO);
    Lanes firmness = lanes_select(is_open, LANES_ZERO + 1, LANES_ZERO + 1 / (1 + SOFTNESS));
    Lanes excess = mass * opening.speed + lanes_select(is_open, closing, spring);
    work->held[point] = held;
    work->changes[point] = excess * -firmness;
    if (count > 1) {
        work->crosstalk[point] = batch->crosstalk[point] * firmness;
    }
}

SPECIALISED void aim_relax(const Batch *batch, int point, Work *work, Opening opening, int count,
                           const Moment *moment) {
    Lanes held = batch->points[point].impulse;
    /* An open point that has had no impulse is left alone: it may be about to bounce. */
    Lanes if_open = lanes_select((LaneMask)(held <= LANES_ZERO), LANES_ZERO + ANY_SPEED,
                                 opening.gap * moment->pace);
    Lanes allowed = lanes_select((LaneMask)(opening.gap > moment->closed), if_open, LANES_ZERO);
    work->held[point] = held;
    work->changes[point] = -batch->points[point].mass * (opening.speed + allowed);
    if (count > 1) {
        work->crosstalk[point] = batch->crosstalk[point];
    }
}

typedef enum Pass { PUSH, RELAX } Pass;

SPECIALISED void begin_pass(const Batch *batch, unsigned kind, Work *work, const Mover *movers,
                            Pass pass, const Moment *moment) {
    BatchBodies bodies = batch_gather(batch, movers);
    for (int i = 0; i < point_count(kind); i++) {
        Opening opening = find_opening(batch, kind, i, &bodies, moment);
        (pass == PUSH ? aim_push : aim_relax)(batch, i, work, opening, point_count(kind), moment);
    }
    for (int side = 0; side < SIDES; side++) {
        work->bodies.velocity[side] = bodies.velocity[side];
        work->bodies.shift[side].inverse = bodies.shift[side].inverse;
    }
}

SPECIALISED void press(Batch *batch, unsigned kind, Work *work) {
    share_load(work->crosstalk, point_count(kind), work->held, work->changes);
    batch_apply_normals(batch, point_count(kind), &work->bodies, work->changes);
}

SPECIALISED void end_pass(Batch *batch, unsigned kind, const Work *work, Mover *movers, Pass pass,
                          const Moment *moment) {
    BatchBodies bodies = work->bodies;
    Lanes load = LANES_ZERO;
    for (int i = 0; i < point_count(kind); i++) {
        load += work->held[i] + work->changes[i];
        batch->points[i].impulse += work->changes[i];
        if (pass == RELAX) {
            batch->points[i].total += batch->points[i].impulse * moment->counted;
        }
    }
    batch_resist(batch, kind, &bodies, load, pass == PUSH ? 0.5 : 1, moment->bent_speed);
    if (pass == RELAX) {
        batch->friction_total += batch->friction_impulse * moment->counted;
    }
    batch_scatter(batch, movers, &bodies);
}

/* Brings the gaps up to the end of the stride, where bending adds nothing. */
SPECIALISED void finish_batch(Batch *batch, unsigned kind, Mover *movers) {
    BatchBodies bodies = batch_gather(batch, movers);
    for (int i = 0; i < point_count(kind); i++) {
        batch->points[i].gap = batch_gap(batch, i, &bodies);
    }
}

#endif
