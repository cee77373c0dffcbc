/* A contact in each lane, and the arithmetic of one pass over them. */
#ifndef MOONPHYS_CONTACT_BATCH_H
#define MOONPHYS_CONTACT_BATCH_H

#include "collision/contact.h"
#include "solver/lanes.h"

/* Inlined so that each kind of batch gets its own code, without the branches. */
#define SPECIALISED static inline __attribute__((always_inline))

typedef struct BatchPoint {
    Lanes lever[SIDES];
    Lanes gap;     /* at the start of the stride */
    Lanes mass;    /* that an impulse here moves */
    Lanes impulse; /* of a whole substep */
    Lanes total;   /* over the stride */
} BatchPoint;

typedef struct Batch {
    uint32_t movers[SIDES][LANE_COUNT];
    Lanes normal_x, normal_y;
    Lanes depth[SIDES];
    Lanes friction, friction_mass, friction_impulse, friction_total;
    Lanes easing_speed; /* the fastest that an overlap is pushed apart */
    BatchPoint points[MAX_MANIFOLD_POINTS];
    /* An impulse on the other point does this share of what one on this point does. */
    Lanes crosstalk[MAX_MANIFOLD_POINTS];
    Lanes belt_speed, rolling_arm, rolling_impulse, bend, slip_bend;
} Batch;

/* A batch ends after the last field that its kind uses. */
#define BATCH_BYTES                                                                                \
    { offsetof(Batch, points[1]), offsetof(Batch, belt_speed), sizeof(Batch), sizeof(Batch) }

/* The two bodies of each contact. */
typedef struct BatchBodies {
    LaneTwist velocity[SIDES]; /* with the inverse mass */
    LaneTwist shift[SIDES];    /* with the inverse inertia */
} BatchBodies;

SPECIALISED BatchBodies batch_gather(const Batch *batch, const Mover *movers) {
    return (BatchBodies){{lanes_gather(movers, batch->movers[SIDE_A], VELOCITY_AND_MASS),
                          lanes_gather(movers, batch->movers[SIDE_B], VELOCITY_AND_MASS)},
                         {lanes_gather(movers, batch->movers[SIDE_A], SHIFT_AND_INERTIA),
                          lanes_gather(movers, batch->movers[SIDE_B], SHIFT_AND_INERTIA)}};
}

SPECIALISED void batch_scatter(const Batch *batch, Mover *movers, const BatchBodies *bodies) {
    lanes_scatter(movers, batch->movers[SIDE_A], &bodies->velocity[SIDE_A]);
    lanes_scatter(movers, batch->movers[SIDE_B], &bodies->velocity[SIDE_B]);
}

/* How fast, or how far, a point opens when the bodies move so. */
SPECIALISED Lanes batch_opening(const Batch *batch, int point, const LaneTwist motion[SIDES]) {
    const Lanes *lever = batch->points[point].lever;
    return (batch->normal_x * (motion[SIDE_B].x - motion[SIDE_A].x) +
            batch->normal_y * (motion[SIDE_B].y - motion[SIDE_A].y)) +
           (lever[SIDE_B] * motion[SIDE_B].angular - lever[SIDE_A] * motion[SIDE_A].angular);
}

SPECIALISED Lanes batch_gap(const Batch *batch, int point, const BatchBodies *bodies) {
    return batch->points[point].gap + batch_opening(batch, point, bodies->shift);
}

SPECIALISED Lanes batch_slip(const Batch *batch, const BatchBodies *bodies) {
    const LaneTwist *a = &bodies->velocity[SIDE_A];
    const LaneTwist *b = &bodies->velocity[SIDE_B];
    return (batch->normal_x * (b->y - a->y) - batch->normal_y * (b->x - a->x)) +
           (batch->depth[SIDE_B] * b->angular - batch->depth[SIDE_A] * a->angular);
}

/* Gives B an impulse and a moment, and A the opposite impulse and its own moment. */
SPECIALISED void batch_apply(BatchBodies *bodies, Lanes x, Lanes y, Lanes moment_a,
                             Lanes moment_b) {
    LaneTwist *a = &bodies->velocity[SIDE_A];
    LaneTwist *b = &bodies->velocity[SIDE_B];
    a->x -= a->inverse * x;
    a->y -= a->inverse * y;
    a->angular -= bodies->shift[SIDE_A].inverse * moment_a;
    b->x += b->inverse * x;
    b->y += b->inverse * y;
    b->angular += bodies->shift[SIDE_B].inverse * moment_b;
}

SPECIALISED void batch_apply_normals(const Batch *batch, int count, BatchBodies *bodies,
                                     const Lanes impulses[MAX_MANIFOLD_POINTS]) {
    Lanes sum = impulses[0];
    Lanes moment_a = batch->points[0].lever[SIDE_A] * impulses[0];
    Lanes moment_b = batch->points[0].lever[SIDE_B] * impulses[0];
    if (count > 1) {
        sum += impulses[1];
        moment_a += batch->points[1].lever[SIDE_A] * impulses[1];
        moment_b += batch->points[1].lever[SIDE_B] * impulses[1];
    }
    batch_apply(bodies, batch->normal_x * sum, batch->normal_y * sum, moment_a, moment_b);
}

SPECIALISED void batch_apply_friction(const Batch *batch, BatchBodies *bodies, Lanes impulse) {
    batch_apply(bodies, -batch->normal_y * impulse, batch->normal_x * impulse,
                batch->depth[SIDE_A] * impulse, batch->depth[SIDE_B] * impulse);
}

SPECIALISED void batch_apply_rolling(BatchBodies *bodies, Lanes impulse) {
    bodies->velocity[SIDE_A].angular -= bodies->shift[SIDE_A].inverse * impulse;
    bodies->velocity[SIDE_B].angular += bodies->shift[SIDE_B].inverse * impulse;
}

/* Turns the change that each point wants on its own into the changes that suit both, with neither
 * impulse below 0. Clamping the joint solution for one point and then solving each in turn covers
 * all four cases of this complementarity problem. */
SPECIALISED void share_load(const Lanes crosstalk[MAX_MANIFOLD_POINTS], int count,
                            const Lanes held[MAX_MANIFOLD_POINTS],
                            Lanes changes[MAX_MANIFOLD_POINTS]) {
    if (count == 1) {
        changes[0] = lanes_max(changes[0], -held[0]);
        return;
    }

    /* Points may act alike, as when nothing can turn. */
    Lanes together = lanes_invert(1 - ROUNDING - crosstalk[0] * crosstalk[1]);
    Lanes second = lanes_max((changes[1] - crosstalk[1] * changes[0]) * together, -held[1]);
    changes[0] = lanes_max(changes[0] - crosstalk[0] * second, -held[0]);
    changes[1] = lanes_max(changes[1] - crosstalk[1] * changes[0], -held[1]);
}

/* Friction and rolling resistance under a normal impulse. `share` of their stored impulses belongs
 * to this pass, and is what the load bounds. */
SPECIALISED void batch_resist(Batch *batch, unsigned kind, BatchBodies *bodies, Lanes load,
                              double share, double bent_speed) {
    Lanes held = batch->friction_impulse * share;
    Lanes wanted = held;
    if (kind & HAS_EXTRAS) {
        wanted -= batch->friction_mass * (batch->belt_speed + batch->slip_bend * bent_speed);
        Lanes torque = batch->rolling_impulse * share;
        Lanes spin = bodies->velocity[SIDE_B].angular - bodies->velocity[SIDE_A].angular;
        Lanes inertia = lanes_invert(bodies->shift[SIDE_A].inverse + bodies->shift[SIDE_B].inverse);
        Lanes change = lanes_within(torque - inertia * spin, batch->rolling_arm * load) - torque;
        batch->rolling_impulse += change;
        batch_apply_rolling(bodies, change);
    }
    wanted -= batch->friction_mass * batch_slip(batch, bodies);
    Lanes change = lanes_within(wanted, batch->friction * load) - held;
    batch->friction_impulse += change;
    batch_apply_friction(batch, bodies, change);
}

#endif
