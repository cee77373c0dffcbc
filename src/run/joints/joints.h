/* Turns a description's joints into the builder's calls, and into the cast. */
#ifndef MOONPHYS_RUN_JOINTS_H
#define MOONPHYS_RUN_JOINTS_H

#include "state.h"

/* Sets the handle in the run. */
bool assemble_joint(Run *run, mp_builder *builder, int joint);

bool cast_joint(Run *run, mp_builder *builder, int joint, CastJoint *cast);

/* Makes a gear of joints, if both of them are there. */
void engage_gear(Run *run, int joint);

/* ---- driving.c ---- */
bool joints_start(Run *run);

/* Before each step: engages the gears that are waiting, and steers joints by their formulas. */
bool joints_drive(Run *run);

#endif
