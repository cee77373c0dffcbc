/* Draws each joint from connectors, pins, mounts and pulleys. */
#ifndef MOONPHYS_RENDER_JOINTS_H
#define MOONPHYS_RENDER_JOINTS_H

#include "lettering/placer.h"

typedef struct Joints {
    const Figure *figure;
    struct DrawnJoint *drawn;
    int count;
} Joints;

/* The actors must exist. */
Joints joints_create(const Figure *figure);

void joints_add_frame(Joints *joints, const Frame *frame, Placer *placer);

#endif
