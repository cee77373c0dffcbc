/* The stages that turn checked sections into the description, a file each. */
#ifndef MOONPHYS_SCENE_SECTIONS_H
#define MOONPHYS_SCENE_SECTIONS_H

#include "values/fields.h"

/* These come first, in this order. After them every name can be looked up. */
void build_scene(Fields *fields);
void build_world(Fields *fields);
void collect_layers(Loader *loader);
void plan_groups(Loader *loader);
void attach_shape(Fields *fields);

void build_bodies(Fields *fields);
void build_chain(Fields *fields);
void build_joints(Fields *fields);

/* These need the bodies and joints. */
void check_defaults(Fields *fields);
void build_event(Fields *fields);
void build_expectation(Fields *fields);
void build_view(Fields *fields);
void build_text(Fields *fields);
void build_plot(Fields *fields);

/* These look at the whole of a description that has no errors so far. */
void check_idle_motors(Loader *loader);
void give_advice(Loader *loader);

#endif
