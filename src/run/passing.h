/* Warns when two joined bodies, which therefore do not collide, start clear and then pass through
 * each other. */
#ifndef MOONPHYS_RUN_PASSING_H
#define MOONPHYS_RUN_PASSING_H

#include "state.h"

bool passing_start(Run *run);
void passing_after_step(Run *run);

#endif
