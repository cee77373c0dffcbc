/* What is known of a watched value's error beforehand, from what it is made of. */
#ifndef MOONPHYS_STUDY_DOUBT_H
#define MOONPHYS_STUDY_DOUBT_H

#include <study/converge.h>

/* The largest in a run, and the finest run's step. */
typedef struct Extent {
    double length, speed, mass, step;
} Extent;

Doubt doubt_of(const Description *scene, Extent extent, const SceneWatch *watch);

#endif
