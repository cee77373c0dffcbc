/* A joint as a renderer sees it: what never changes, and one moment. */
#ifndef MOONPHYS_RUN_CAST_JOINTS_H
#define MOONPHYS_RUN_CAST_JOINTS_H

#include <moonphys/moonphys.h>

/* Defaults are filled in. Points are in a body's axes from its centre of mass, and the axis is in
 * A's axes. When A is the world, those are world coordinates. */
typedef struct CastJoint {
    mp_vec2 local_anchor_a, local_anchor_b;
    mp_vec2 local_axis;
    double length; /* of a rod, of a rope when taut, of a spring at rest, or of a pulley's cord */
    double spool_a, spool_b; /* as in the engine's definition; the anchor is the spool's centre */
} CastJoint;

typedef struct FrameJoint {
    bool present; /* a broken joint stays present while its bodies do */
    bool broken;
    mp_vec2 anchor_a, anchor_b; /* in the world */
    double slack;               /* only where the description says that it is hidden */
} FrameJoint;

#endif
