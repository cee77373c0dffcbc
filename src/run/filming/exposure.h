/* All that a frame needs of one moment, copied out of the world, and the blend of two of them. */
#ifndef MOONPHYS_RUN_EXPOSURE_H
#define MOONPHYS_RUN_EXPOSURE_H

#include "state.h"

typedef struct Exposure {
    FrameBody *bodies;
    IndexList present;
    FrameJoint *joints; /* without their anchors, which follow from the bodies */
    IndexList sampled;  /* quantities; shared by all exposures */
    double *samples;    /* by quantity: all that those are worked out from */
} Exposure;

bool exposure_start(Run *run, IndexList sampled, Exposure *exposure);

void exposure_take(Run *run, Exposure *exposure);

/* `before` and `after` lie on either side of one move, so they hold the same bodies. Samples
 * are left to a Moment. */
void exposure_blend(const Run *run, const Exposure *before, const Exposure *after, double fraction,
                    bool is_long, Exposure *blend);

/* Takes from the end of the next move what the newcomers in `exposure` could not yet tell. */
void exposure_complete(const Run *run, const Exposure *after, int64_t tick, Exposure *exposure);

void exposure_place_anchors(const Run *run, Exposure *exposure);

#endif
