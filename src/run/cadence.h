/* Chooses where each step ends. At `rate = auto` the islands take strides of their own within a
 * step, so its length only decides how often the script and the outputs see the world. */
#ifndef MOONPHYS_RUN_CADENCE_H
#define MOONPHYS_RUN_CADENCE_H

#include "state.h"

/* Sets `run->short_end` and `run->step_end`. */
void cadence_plan(Run *run);

/* Something has just happened that may start a quick motion. It can only shorten the step. */
void cadence_stir(Run *run);

#endif
