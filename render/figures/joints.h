/* Draws each joint from links, pins, mounts and pulleys. */
#ifndef MOONPHYS_RENDER_JOINTS_H
#define MOONPHYS_RENDER_JOINTS_H

#include "placer.h"

typedef struct Joints Joints;

/* The actors must exist. */
Joints *joints_create(const Figure *figure);

void joints_add_frame(Joints *joints, const Frame *frame, Placer *placer);

#endif
