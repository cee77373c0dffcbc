/* Follows a lasting contact whose surfaces turn against each other, to the second order.
 *
 * The substeps hold a contact's normal and levers still. So these are taken at the middle of the
 * stride, h / 2, which is the mean direction of its force; and what turning adds at a time t is put
 * back: `bend` · (t - h / 2) to the speed at which it opens, and `slip_bend` likewise to its slip.
 * All that this needs of a surface is its radius of curvature, which is negative if it is hollow.
 */
#ifndef MOONPHYS_BEND_H
#define MOONPHYS_BEND_H

#include "collision/contact.h"

/* Takes a contact as it was found at the start of the stride, and leaves one that is about to be
 * struck as it is. */
void contact_bend(const mp_world *world, Contact *contact, const double radii[SIDES]);

/* What a unit bend adds to the gap, and to the speed, at a time in a stride. */
static inline double bent_gap(double time, double stride_seconds) {
    return time * (time - stride_seconds) / 2;
}

static inline double bent_speed(double time, double stride_seconds) {
    return time - stride_seconds / 2;
}

#endif
