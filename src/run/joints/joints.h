/* Turns a description's joints into the builder's calls, and into the cast. */
#ifndef MOONPHYS_RUN_JOINTS_H
#define MOONPHYS_RUN_JOINTS_H

#include "state.h"

/* Sets the handle in the run. */
bool assemble_joint(Run *run, mp_builder *builder, int joint);

bool cast_joint(Run *run, mp_builder *builder, int joint, CastJoint *cast);

#endif
