/* Motion as it is seen by one who moves and turns: the law of rotating frames. */
#ifndef MOONPHYS_RENDER_OBSERVER_H
#define MOONPHYS_RENDER_OBSERVER_H

#include "geometry.h"

typedef struct Observer {
    FrameBody motion; /* in the world */
    Rotation rotation;
} Observer;

/* The one of [view] frame. One whose bodies are absent stays where `before` was. */
Observer observer_in_frame(const SceneView *view, const Frame *frame, const Observer *before);

/* The motion of a point that is fixed in a body, at `local` from its centre of mass. */
FrameBody motion_of_point(const FrameBody *body, Vec2 local);

Vec2 observer_point(const Observer *observer, Vec2 point);
FrameBody observer_motion(const Observer *observer, FrameBody body);

typedef enum Inertial { OF_ACCELERATING, CENTRIFUGAL, CORIOLIS, INERTIAL_COUNT } Inertial;

/* What the observer must add to a body's acceleration in the world, from its motion as seen. */
Vec2 observer_inertial(const Observer *observer, const FrameBody *seen, Inertial which);

#endif
