/* Measures what a scene names as `ball.speed`, `rod.force` or `world.energy`. */
#ifndef MOONPHYS_RUN_QUANTITIES_H
#define MOONPHYS_RUN_QUANTITIES_H

#include "state.h"

/* Such a quantity belongs to the last step as a whole, and is unknown before the first. */
bool quantity_is_step_mean(QuantityKind kind);

/* In the scene's units. NaN while it is unknown or its subject is absent. */
double quantity_value(Run *run, int quantity);

/* Its value part of the way through a step, from those at the two ends. */
double quantity_between(const Run *run, int quantity, double before, double after, double fraction);

#endif
