/* The forces on the bodies that ask for a free-body diagram. */
#ifndef MOONPHYS_RUN_FORCES_H
#define MOONPHYS_RUN_FORCES_H

#include "state.h"

typedef struct ForceList {
    FrameForce *items;
    int count, capacity;
} ForceList;

/* For each body, the joints that pull on it. */
typedef struct ForceSurvey {
    int *first_joint; /* body i's are joints[first_joint[i]] up to joints[first_joint[i + 1]] */
    int *joints;
} ForceSurvey;

bool forces_start(Run *run, ForceSurvey *survey);

/* Over the last step. Each point is measured from its body's centre of mass, in world axes. */
void forces_measure(Run *run, const ForceSurvey *survey, ForceList *forces);

void forces_append(Run *run, ForceList *forces, FrameForce force);

#endif
