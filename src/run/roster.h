/* Who is in the world: bodies and joints appear and vanish on their ticks. */
#ifndef MOONPHYS_RUN_ROSTER_H
#define MOONPHYS_RUN_ROSTER_H

#include "state.h"

/* Takes over from casting, and leaves the world as it is at tick 0. */
bool roster_start(Run *run);

/* Does what is due by this tick. */
bool roster_update(Run *run);

/* The tick of the next change, if that is before `latest`. Cutting a crowd's steps short for every
 * one of a stream of copies would be slow, so those wait for a multiple of `crowd_ticks`. */
int64_t roster_next_tick(const Run *run, int64_t latest, int64_t crowd_ticks);

/* What has not appeared yet now never will. */
void roster_remove(Run *run, SceneRange bodies, SceneRange joints);

/* The bodies that are present, ascending. */
IndexList roster_present(Run *run);

#endif
