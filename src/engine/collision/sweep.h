/* Follows two pieces through a stride, each moving and turning steadily, to where they first meet.
 * This is what stops a bullet, and lets one that misses fly on. */
#ifndef MOONPHYS_SWEEP_H
#define MOONPHYS_SWEEP_H

#include "bodies/body.h"
#include "collision/collide.h"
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

void sweep_to_encounter(const Sweep *sweep, Encounter *encounter);

#endif
