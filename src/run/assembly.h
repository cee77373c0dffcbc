/* Turns the records of a description into the engine's definitions and the builder's calls. */
#ifndef MOONPHYS_RUN_ASSEMBLY_H
#define MOONPHYS_RUN_ASSEMBLY_H

#include "state.h"

/* Replaces the run's world with an empty one. */
bool assemble_world(Run *run);

/* Each sets the handle in the run. */
bool assemble_body(Run *run, mp_builder *builder, int body);
bool assemble_joint(Run *run, mp_builder *builder, int joint);

/* Where a joint's anchor is as the scene is written. */
Vec2 written_anchor(const Run *run, const SceneJoint *joint, SceneAnchor at, Vec2 given);

#endif
