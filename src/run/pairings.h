/* What has passed between a body and the OTHER of `.touching(OTHER)` and its kin, which is one body
 * or all of a section's. It is found by hashing, so a floor asked of N others costs N, not N². */
#ifndef MOONPHYS_RUN_PAIRINGS_H
#define MOONPHYS_RUN_PAIRINGS_H

#include "state.h"

typedef struct Touch {
    bool exists;
    double normal_force, friction_force;
} Touch;

/* It leaves `run->pairings` NULL if no quantity takes others. */
bool pairings_start(Run *run);

/* Of a body that is present, summed over its contacts in the engine's order. */
Touch touch_between(Run *run, int body, SceneRange others);

void note_blow(Run *run, int body, int other, double impulse);

/* The size of the latest blow between a body and any of the others; 0 before the first. */
double latest_impulse(const Run *run, int body, SceneRange others);

#endif
