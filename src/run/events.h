/* Fires a scene's events, and keeps up the forces that they hold. */
#ifndef MOONPHYS_RUN_EVENTS_H
#define MOONPHYS_RUN_EVENTS_H

#include "state.h"

bool events_start(Run *run);

/* All conditions are looked at first, and then the events fire in the order written. */
bool events_before_step(Run *run);

#endif
