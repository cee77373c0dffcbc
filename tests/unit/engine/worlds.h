/* Shorthand over the public calls. Each ends the test if a call fails. */
#ifndef MOONPHYS_TESTS_WORLDS_H
#define MOONPHYS_TESTS_WORLDS_H

#include "figures.h"

#define ORIGIN ((mp_vec2){0, 0})
#define ALL_LAYERS UINT64_MAX

/* A step too short for anything to move, after which the contacts show the shapes as placed. */
#define INSTANT 1e-9

mp_world_def world_def(void);
mp_body_def body_def(mp_body_type type, mp_vec2 position);
mp_joint_def joint_def(mp_joint_type type, mp_body a, mp_body b, mp_vec2 anchor);

/* It points into the figure. */
mp_shape_def shape_def(const Figure *figure);

/* `gravity` pulls down. */
mp_world *new_world(double gravity);

mp_body add_body(mp_world *world, mp_body_def def, Figure figure);
mp_body add_dynamic(mp_world *world, Figure figure, double x, double y);
mp_joint add_joint(mp_world *world, mp_joint_def def);

/* A wide static box whose top is at y = 0. */
mp_body add_floor(mp_world *world);

/* Steps at the rate that the engine suggests. */
void run_for(mp_world *world, double seconds);

mp_body_state state_of(const mp_world *world, mp_body body);
mp_joint_state joint_state_of(const mp_world *world, mp_joint joint);
uint64_t hash_of(const mp_world *world);
size_t body_count(const mp_world *world);
bool same_body(mp_body a, mp_body b);

/* A body's figure, where the body is now. */
Figure figure_now(const mp_world *world, mp_body body, Figure figure);

#endif
