/* Sums what a contact did over a step in which it was struck, or that had several strides. Its
 * points and normal change meanwhile, so the sums are vectors in the world. */
#ifndef MOONPHYS_TALLY_H
#define MOONPHYS_TALLY_H

#include "collision/contact.h"

typedef struct TalliedPoint {
    Vec2 pressing, rubbing; /* impulses on B */
    Vec2 place;             /* when it last bore any */
    double gap;
} TalliedPoint;

typedef struct Tally {
    uint32_t contact;
    TalliedPoint points[MAX_MANIFOLD_POINTS];
} Tally;

/* What a contact's points bore at one time, `time` seconds on from the bodies' present poses. */
typedef struct Bearing {
    double time;
    double normal[MAX_MANIFOLD_POINTS], friction;
    double gaps[MAX_MANIFOLD_POINTS];
} Bearing;

/* Where a point is at a time in the stride: on the lighter dynamic body, where it moves least. */
Vec2 contact_place(const mp_world *world, const Contact *contact, int point, double time);

/* Fills in the impulses of the contact's mean forces over a time, and its present gaps. */
Bearing bearing_of_means(const Contact *contact, double seconds);

/* A tally of forces, and not of impulses: the means over the last step. */
Tally contact_mean_forces(const mp_world *world, uint32_t contact);

/* Adds impulses to the contact's own tally. Returns false if memory ran out. */
bool contact_tally(mp_world *world, uint32_t contact, const Bearing *bearing);

/* Adds what the substeps of the stride just taken did, wherever that must be tallied. */
bool tallies_add_stride(mp_world *world);

void tallies_clear(mp_world *world);

#endif
