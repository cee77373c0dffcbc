/* Turns the records of a description into the engine's definitions and the builder's calls. */
#ifndef MOONPHYS_RUN_ASSEMBLY_H
#define MOONPHYS_RUN_ASSEMBLY_H

#include "bodies/bodies.h"
#include "joints/joints.h"

/* Replaces the run's world with an empty one. */
bool assemble_world(Run *run);

#endif
