/* Follows a pair through a stride where one is a piece of a curve. See sweep.h and meeting.h. */
#ifndef MOONPHYS_SWEEP_CURVE_H
#define MOONPHYS_SWEEP_CURVE_H

#include "collision/sweep.h"

/* Returns how fast the normal turns, in radians a second, of a feature that slides along the curve,
 * or 0. The encounter has a point only if it is on this contact's own stretch. */
double sweep_along_curve(const Sweep *sweep, int feature, Encounter *encounter);

#endif
