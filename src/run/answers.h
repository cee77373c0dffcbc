/* Works out what each force is, whenever the engine asks. It shares its records with pushes.c. */
#ifndef MOONPHYS_RUN_ANSWERS_H
#define MOONPHYS_RUN_ANSWERS_H

#include "pushes.h"
#include "subject.h"

struct Pushes {
    Acting *actings;   /* by body */
    int *first;        /* a body's are from its own to the next body's */
    IndexList holding; /* the actings that have held parts */
    bool *is_on;       /* this and the next are of each force */
    Effect *effects;
    bool keeps_effects;
    ScenePush gravity;
    Vec2 weighed_moment; /* as the step began */
    double step_start, step_end;
    Subject self;
    RunFailure suspect; /* the last formula that was not finite in this step */
};

enum { FORMULAS = 3 };

static inline const SceneLive *formula_of(const ScenePush *push, int index) {
    return index == 0 ? &push->force.x : index == 1 ? &push->force.y : &push->torque;
}

static inline bool is_on(const Run *run, const Acting *acting) {
    return acting->force == SCENE_NONE ? run->gravity_is_live : run->pushes->is_on[acting->force];
}

/* The engine's callback, whose context is the run. */
void answer_engine(void *context, const mp_world *world, const mp_body_state *body, mp_push *push);

/* What holds through a step is read before it, since the engine is halfway through it later. */
void hold_parts(Run *run, const Acting *acting);

/* Counts what the last answer did. One that the engine did not use has gone nowhere. */
void settle_acting(Acting *acting, double time, Vec2 position, double angle);

#endif
