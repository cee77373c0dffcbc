/* What a scene measures, does and expects while it runs.
 *
 * A quantity is in the units of the scene file: angles in degrees, and angular velocities in
 * degrees a second. So are the numbers that it is compared with. Yes and no are 1 and 0. */
#ifndef MOONPHYS_SCENE_SCRIPT_H
#define MOONPHYS_SCENE_SCRIPT_H

#include <scene/values.h>

typedef enum QuantityKind {
    QUANTITY_TIME,
    QUANTITY_BODY_X,
    QUANTITY_BODY_Y,
    QUANTITY_BODY_ANGLE,
    QUANTITY_BODY_VX,
    QUANTITY_BODY_VY,
    QUANTITY_BODY_SPEED,
    QUANTITY_BODY_ANGULAR_VELOCITY,
    QUANTITY_BODY_AX,
    QUANTITY_BODY_AY,
    QUANTITY_BODY_ENERGY,
    QUANTITY_BODY_KINETIC_ENERGY,
    QUANTITY_BODY_POTENTIAL_ENERGY,
    QUANTITY_BODY_ASLEEP,
    QUANTITY_BODY_TOUCHING,
    QUANTITY_JOINT_FORCE,
    QUANTITY_JOINT_TORQUE,
    QUANTITY_JOINT_ANGLE,
    QUANTITY_JOINT_LENGTH,
    QUANTITY_JOINT_TRAVEL,
    QUANTITY_JOINT_BROKEN,
    QUANTITY_WORLD_ENERGY,
    QUANTITY_WORLD_KINETIC_ENERGY,
    QUANTITY_WORLD_POTENTIAL_ENERGY,
    QUANTITY_WORLD_MOMENTUM_X,
    QUANTITY_WORLD_MOMENTUM_Y,
    QUANTITY_WORLD_AWAKE
} QuantityKind;

typedef struct SceneQuantity {
    QuantityKind kind;
    int subject;       /* a body or a joint, as the kind says; otherwise SCENE_NONE */
    SceneRange others; /* for `touching`: it holds when any of these bodies is touched */
    const char *text;  /* as typed: "ball[2].vx" */
    const char *unit;  /* "m/s", "°"; "" for a count or a yes or no */
} SceneQuantity;

typedef enum SceneRelation {
    SCENE_LESS,
    SCENE_AT_MOST,
    SCENE_GREATER,
    SCENE_AT_LEAST,
    SCENE_EQUAL,
    SCENE_UNEQUAL
} SceneRelation;

/* A condition is a range of comparisons joined by `and` and `or`, where `and` binds tighter. */
typedef struct SceneComparison {
    bool after_or; /* starts another alternative; false for the first */
    int left;      /* a quantity */
    SceneRelation relation;
    int right; /* a quantity, or SCENE_NONE to compare with `number` */
    double number;
} SceneComparison;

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
    double time;               /* it fires at the first step from this time on ... */
    SceneRange when;           /* ... at which these comparisons hold, if there are any */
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
