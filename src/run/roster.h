/* Who is in the world: bodies and joints appear and vanish on their steps. */
#ifndef MOONPHYS_RUN_ROSTER_H
#define MOONPHYS_RUN_ROSTER_H

#include "state.h"

/* Takes over from casting, and leaves the world as it is at step 0. */
bool roster_start(Run *run);

/* Does what is due at this step. */
bool roster_update(Run *run);

/* What has not appeared yet now never will. */
void roster_remove(Run *run, SceneRange bodies, SceneRange joints);

/* The bodies that are present, ascending. */
IndexList roster_present(Run *run);

#endif
