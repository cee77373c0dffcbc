/* Warns of bodies that start deep inside others, or that stay there. */
#ifndef MOONPHYS_RUN_OVERLAPS_H
#define MOONPHYS_RUN_OVERLAPS_H

#include "state.h"

bool overlaps_start(Run *run);

/* Looks at each body after its first step, and at a sample of them every half second. */
void overlaps_after_step(Run *run);

#endif
