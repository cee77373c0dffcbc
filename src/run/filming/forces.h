/* The forces on the bodies that ask for a free-body diagram. */
#ifndef MOONPHYS_RUN_FORCES_H
#define MOONPHYS_RUN_FORCES_H

#include "state.h"

typedef struct ForceList {
    FrameForce *items;
    int count, capacity;
} ForceList;

/* Over the last step. Each point is measured from its body's centre of mass, in world axes. */
void forces_measure(Run *run, ForceList *forces);

void forces_append(Run *run, ForceList *forces, FrameForce force);

/* Whether the run must follow a body from step to step for the figure's sake. */
bool figure_needs_acceleration(const Description *scene, int body);

#endif
