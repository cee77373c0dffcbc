/* Finds bodies that appear in a heap on one spot, before the engine pays for every pair of them. */
#ifndef MOONPHYS_RUN_CROWDING_H
#define MOONPHYS_RUN_CROWDING_H

#include "state.h"

/* Looks at those that the world is about to move for the first time. It warns once in a run, and
 * fails the run only where the step itself would be sure to. */
void crowding_before_move(Run *run);

#endif
