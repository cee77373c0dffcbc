/* What a scene measures, does and expects while it runs.
 *
 * A quantity is in the units of the scene file: angles in degrees, and angular velocities in
 * degrees a second. So are the numbers that it is compared with. Yes and no are 1 and 0. */
#ifndef MOONPHYS_SCENE_SCRIPT_H
#define MOONPHYS_SCENE_SCRIPT_H

#include <formula/quantities.h>
#include <formula/tree.h>
#include <scene/values.h>

typedef struct SceneQuantity {
    QuantityKind kind;
    int subject;       /* a body or a joint, as the kind says; otherwise SCENE_NONE */
    SceneRange others; /* for `touching`: it holds when any of these bodies is touched */
    const char *text;  /* as typed: "ball[2].vx" */
} SceneQuantity;

typedef enum SceneAction {
    SCENE_ACTION_IMPULSE = 1,          /* impulse and angular_impulse, on bodies */
    SCENE_ACTION_FORCE = 2,            /* force and torque, on bodies */
    SCENE_ACTION_VELOCITY = 4,         /* on bodies */
    SCENE_ACTION_ANGULAR_VELOCITY = 8, /* on bodies */
    SCENE_ACTION_MOTOR_SPEED = 16,     /* on joints */
    SCENE_ACTION_GRAVITY = 32,
    SCENE_ACTION_REMOVE = 64 /* bodies or joints */
} SceneAction;

typedef struct SceneEvent {
    const char *name;
    int line;
    double time; /* it fires at the first step from this time on ... */
    int when;    /* ... at which the formula with this root holds, unless it is FORMULA_NONE */
    SceneRange bodies, joints; /* the target: at most one of the two is not empty */
    unsigned actions;          /* SceneAction bits */
    mp_vec2 impulse, force, velocity, gravity;
    double angular_impulse, torque, angular_velocity, motor_speed;
    double until; /* when the force and torque end */
    bool has_local_point;
    mp_vec2 local_point; /* in the body's axes, from its origin; otherwise the centre of mass */
} SceneEvent;

typedef enum SceneMoment { SCENE_AT_END, SCENE_AT_TIME, SCENE_ALWAYS, SCENE_EVER } SceneMoment;

typedef struct SceneExpectation {
    const char *name;
    int line;
    int quantity;
    bool has_equals; /* whether it was written as `equals` and `tolerance` */
    double equals, tolerance;
    double min, max; /* the bounds however it was written; -DBL_MAX and DBL_MAX where open */
    SceneMoment moment;
    double time; /* for SCENE_AT_TIME. It may lie past the end of a shortened run */
} SceneExpectation;

#endif
