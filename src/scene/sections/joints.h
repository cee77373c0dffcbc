/* The keys that [joint] sections and a chain's hinges share. */
#ifndef MOONPHYS_SCENE_JOINTS_H
#define MOONPHYS_SCENE_JOINTS_H

#include "values/fields.h"

/* The current copy, without its name and bodies. */
SceneJoint read_joint(Fields *fields, mp_joint_type type);

bool joint_type_takes(mp_joint_type type, Key key);
Dimension motor_dimension(mp_joint_type type);

#endif
