/* Follows two pieces through a stride, each moving and turning steadily, to where they first meet.
 * This is what stops a bullet, and lets one that misses fly on. */
#ifndef MOONPHYS_SWEEP_H
#define MOONPHYS_SWEEP_H

#include "bodies/body.h"
#include "collision/meeting.h"
#include "core/edges.h"
#include "pace.h"
#include "tolerances.h"

typedef struct Sweep {
    const Body *bodies[SIDES];
    const Piece *pieces[SIDES];
    double start, end; /* seconds into the stride */
    double size;       /* that tolerances follow */
    double margin;     /* a gap under this counts as near */
    double precision;  /* how short of the meeting place the sweep may stop */
    const Stride *stride;
    bool is_in_crowd;
    Vec2 loaded_normal; /* in the world; a contact that bears a load this way is no seam */
} Sweep;

/* See seams.h. */
static inline double graze_depth(const Sweep *sweep) {
    return clamp(sweep->stride->fall, CONTACT_SLOP * sweep->size, CONTACT_DEEPEST * sweep->size);
}

/* The pair where the sweep stopped, in A's axes. */
typedef struct Encounter {
    double time;
    Rotation frame; /* A's rotation */
    Vec2 offset;    /* of B's centre */
    Manifold manifold;
    double opening[MAX_MANIFOLD_POINTS]; /* the speed at which each point's gap grows */
} Encounter;

typedef struct Drift {
    Vec2 velocity; /* of B relative to A, in the world */
    double whirl;  /* the most speed that turning gives the surfaces */
    double speed;  /* the most in all */
} Drift;

static inline Drift sweep_drift(const Sweep *sweep) {
    Twist a = sweep->bodies[SIDE_A]->velocity;
    Twist b = sweep->bodies[SIDE_B]->velocity;
    Drift drift = {.velocity = vec_sub(b.linear, a.linear),
                   .whirl = fabs(a.angular) * sweep->pieces[SIDE_A]->swing +
                            fabs(b.angular) * sweep->pieces[SIDE_B]->swing};
    drift.speed = vec_length(drift.velocity) + drift.whirl;
    return drift;
}

/* Moves an encounter on to a time, and gives B's piece in A's axes then. */
static inline Placed sweep_place(const Sweep *sweep, double time, Encounter *seen) {
    const Body *a = sweep->bodies[SIDE_A];
    const Body *b = sweep->bodies[SIDE_B];
    Vec2 velocity = vec_sub(b->velocity.linear, a->velocity.linear);
    seen->time = time;
    seen->frame = body_rotation_at(a, time);
    seen->offset =
        vec_unrotate(seen->frame, vec_advance(vec_sub(b->position, a->position), velocity, time));
    return (Placed){b->form, sweep->pieces[SIDE_B], seen->offset,
                    rotation_relative(seen->frame, body_rotation_at(b, time))};
}

void sweep_to_encounter(const Sweep *sweep, Encounter *encounter);

#endif
