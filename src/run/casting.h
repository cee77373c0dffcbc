/* Works out the cast from a world that holds every body and joint as written. */
#ifndef MOONPHYS_RUN_CASTING_H
#define MOONPHYS_RUN_CASTING_H

#include "state.h"

/* Leaves that world, never stepped, in the run. */
bool casting_make(Run *run);

#endif
