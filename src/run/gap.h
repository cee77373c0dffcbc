/* How far apart two bodies are, for those between which the engine keeps no contact. */
#ifndef MOONPHYS_RUN_GAP_H
#define MOONPHYS_RUN_GAP_H

#include <base/vector.h>
#include <run/frames.h>

typedef struct BodyPose {
    Vec2 position; /* of the centre of mass */
    Rotation rotation;
} BodyPose;

/* The least between two of their shapes, as a share of the thinner one's width; negative where they
 * overlap. One of the two is dynamic. */
double gap_between(const CastBody *a, const CastBody *b, const BodyPose poses[2]);

#endif
