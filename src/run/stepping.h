/* One step of a run, in three parts, so that a frame between two steps can look on either side of
 * the move. Each part returns false once the run has failed. */
#ifndef MOONPHYS_RUN_STEPPING_H
#define MOONPHYS_RUN_STEPPING_H

#include "state.h"

/* Events fire. */
bool step_begin(Run *run);

/* The world moves. */
bool step_move(Run *run);

/* Bodies vanish and appear, expectations are looked at, and the next step is planned. */
bool step_end(Run *run);

#endif
