/* How far apart any two pieces are, for sensors and queries. */
#ifndef MOONPHYS_DISTANCE_H
#define MOONPHYS_DISTANCE_H

#include "collision/meeting.h"

/* A manifold whose gap is no more than the true one. Where they nearly touch it is within about
 * `tolerance` of that. */
Manifold pieces_apart(const Placed *a, const Placed *b, double tolerance);

/* The same, from a hull that is in the axes in use. */
Manifold hull_apart(const Hull *a, const Placed *b, double tolerance);

#endif
