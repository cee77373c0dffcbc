/* Measures what a scene names as `ball.speed`, `rod.force`, `world.energy` or by a formula. */
#ifndef MOONPHYS_RUN_QUANTITIES_H
#define MOONPHYS_RUN_QUANTITIES_H

#include "state.h"

bool quantities_start(Run *run);

/* Now, in the scene's units. NaN while it is unknown or its subject is absent. */
double quantity_value(Run *run, int quantity);

/* Likewise, of the formula with this root. */
double formula_value_now(Run *run, int root);

/* Of the body that a force is being worked out for. */
double quantity_of_self(Subject *self, const SceneQuantity *asked);

/* Whether any of its quantities is of this kind. */
bool scene_names(const Description *scene, QuantityKind kind);

/* The bodies or joints that a quantity may be measured on. */
SceneRange subjects_of(const Description *scene, const SceneQuantity *asked);

#endif
