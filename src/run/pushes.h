/* Each [force], and live gravity: which act on which body, and what they have done. */
#ifndef MOONPHYS_RUN_PUSHES_H
#define MOONPHYS_RUN_PUSHES_H

#include "state.h"

/* What a force did: to one body, or to all. */
typedef struct Effect {
    Vec2 impulse;     /* in the last step */
    double step_work; /* likewise */
    double work;
} Effect;

/* One force on one body. */
typedef struct Acting {
    int body;
    int force; /* or SCENE_NONE for the change in live gravity since the start */
    const ScenePush *push;
    double *held[3]; /* for each formula that has parts which hold through a step: all its parts */
    Effect effect;
    /* The last answer, which has acted since this time and pose. */
    Vec2 last_force, position;
    double last_torque, angle, since;
} Acting;

bool pushes_start(Run *run);

/* Of a body that has just been made. */
void pushes_admit(Run *run, int body);

void pushes_switch(Run *run, int force, bool is_on);

/* Gives live gravity its first value, once the bodies are there. */
bool pushes_begin_gravity(Run *run);
void pushes_end_live_gravity(Run *run);

void pushes_before_step(Run *run);
void pushes_after_step(Run *run);

/* After a step that was not finite: fails the run, if one of these formulas was why. */
void pushes_take_blame(Run *run);

/* A body's energy in the potentials that act on it. */
double pushes_potential(Run *run, int body, const mp_body_state *state);

Effect force_effect(const Run *run, int force);

/* Those on a body, whether or not they act now. */
const Acting *pushes_on(const Run *run, int body, int *count);

#endif
