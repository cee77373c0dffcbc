/* Judges a scene's expectations as the run goes. */
#ifndef MOONPHYS_RUN_EXPECTATIONS_H
#define MOONPHYS_RUN_EXPECTATIONS_H

#include "state.h"

bool expectations_start(Run *run);

/* Looks at those whose moment takes in this step. */
void expectations_observe(Run *run);

#endif
