/* Measures what a scene names as `ball.speed`, `rod.force` or `world.energy`. */
#ifndef MOONPHYS_RUN_QUANTITIES_H
#define MOONPHYS_RUN_QUANTITIES_H

#include "state.h"

typedef enum QuantityNature {
    CONTINUOUS, /* changes smoothly from one step to the next */
    DISCRETE,   /* a count, or a yes or no, that holds until the next step */
    STEP_MEAN   /* belongs to the last step as a whole, and is unknown before the first */
} QuantityNature;

QuantityNature quantity_nature(QuantityKind kind);

/* In the scene's units. NaN while it is unknown or its subject is absent. */
double quantity_value(Run *run, int quantity);

/* Acceleration is the change of velocity over a step, and is kept only where it is wanted. */
bool accelerations_start(Run *run);
void accelerations_before_step(Run *run);
void accelerations_after_step(Run *run);

#endif
