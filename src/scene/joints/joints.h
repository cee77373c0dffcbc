/* Turns [joint] and [chain] into the description. */
#ifndef MOONPHYS_SCENE_JOINTS_H
#define MOONPHYS_SCENE_JOINTS_H

#include "values/fields.h"

void build_chain(Fields *fields);
void build_joints(Fields *fields);

/* Checks that its joint has such a quantity, and sets a unit that depends on the joint. */
bool check_joint_quantity(Reading *reading, Span name, SceneQuantity *quantity);

/* Looks at the whole of a description that has no errors so far. */
void check_idle_motors(Loader *loader);

static inline bool chain_end_is_attached(const Fields *fields, Key key) {
    const Entry *entry = fields->entries[key];
    return !span_is(entry ? entry->text : span_of(KEY_RULES[key].fallback), "none");
}

/* ---- joints.c ---- */
/* The current copy, without its name and bodies. */
SceneJoint read_joint(Fields *fields, mp_joint_type type);

bool joint_type_takes(mp_joint_type type, Key key);
Dimension motor_dimension(mp_joint_type type);
bool can_move(const Loader *loader, int body);

/* ---- wound.c and gears.c: each reads its key, if that is given, for the current copy ---- */
void read_wound(Fields *fields, SceneJoint *joint);
void read_geared_joints(Fields *fields, SceneJoint *joint);

/* Once every joint is read without error, gives each gear of joints its bodies. */
void tie_gears(Loader *loader);

#endif
