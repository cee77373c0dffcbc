/* Follows a pair through a stride where one is a piece of a curve. See sweep.h and meeting.h. */
#ifndef MOONPHYS_SWEEP_CURVE_H
#define MOONPHYS_SWEEP_CURVE_H

#include "collision/sweep.h"

/* Of a feature that slides along a curve; otherwise all zeros. */
typedef struct Slide {
    double turning;    /* see contact_turning */
    bool is_by_chords; /* it turns too much in this one, and must be led round by impacts */
    bool is_cut_short; /* the sweep gave up before the end of the stride */
} Slide;

/* The encounter has a point only if that is on this contact's own stretch. */
Slide sweep_along_curve(const Sweep *sweep, int feature, Encounter *encounter);

#endif
