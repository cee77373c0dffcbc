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
    if (kind & HAS_BELT_OR_ROLLING) {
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
    Lanes crosstalk[MAX_MANIFOLD_POINTS];
    for (int i = 0; i < count; i++) {
        held[i] = batch->points[i].impulse * 0.5;
        Lanes mass = batch->points[i].mass;
        Lanes gap_speed = batch_gap(batch, i, &bodies) * per_second;

        /* Only the easing is capped, not what bears the load, or a tall pile would crush. */
        Lanes spring =
            lanes_max(mass * gap_speed * MENDING + held[i] * SOFTNESS, -mass * batch->easing_speed);
        LaneMask is_open = (LaneMask)(gap_speed > LANES_ZERO);
        Lanes bias = lanes_select(is_open, mass * gap_speed, spring);
        Lanes firmness = lanes_select(is_open, LANES_ZERO + 1, LANES_ZERO + 1 / (1 + SOFTNESS));
        if (count > 1) {
            crosstalk[i] = batch->crosstalk[i] * firmness;
        }
        changes[i] = (mass * batch_opening(batch, i, bodies.velocity) + bias) * -firmness;
    }
    share_load(crosstalk, count, held, changes);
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
    share_load(batch->crosstalk, count, held, changes);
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

/* Brings the gaps up to the end of the step. */
SPECIALISED void finish_batch(Batch *batch, unsigned kind, Mover *movers) {
    BatchBodies bodies = batch_gather(batch, movers);
    for (int i = 0; i < point_count(kind); i++) {
        batch->points[i].gap = batch_gap(batch, i, &bodies);
    }
}

#endif
