/* What a scene measures, does and expects while it runs.
 *
 * A quantity is in the units of the scene file: angles in degrees, and angular velocities in
 * degrees a second. So are the numbers that it is compared with. Yes and no are 1 and 0. */
#ifndef MOONPHYS_SCENE_SCRIPT_H
#define MOONPHYS_SCENE_SCRIPT_H

#include <formula/quantities.h>
#include <formula/tree.h>
#include <scene/figures.h>

/* A formula and a sum over copies are quantities too. Their parts are the quantities that they
 * name, each after its own parts. */
typedef struct SceneQuantity {
    QuantityKind kind;
    QuantityCourse course;
    bool is_stepwise;  /* it, or a part of it, is known only between steps */
    int subject;       /* a body, joint, force, point or measure, as the kind says */
    int copies;        /* of a sum, and of a bare name in one, whose subject is the first; else 0 */
    SceneRange others; /* the bodies in the brackets of `touching` and its kin */
    SceneRange selves; /* the bodies that `self` may be */
    int root;          /* of a formula or a sum: its node */
    SceneRange parts;
    int line;
    const char *text; /* as typed: "ball[2].vx" */
    const char *unit; /* "" if it has none, or is in a formula's unknown one */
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

/* What a force does to one body. */
typedef struct ScenePush {
    SceneLiveVector force;
    SceneLive torque;
    SceneLive potential; /* instead, if it has a formula: what they are the slope of */
    mp_vec2 local_point;
} ScenePush;

typedef struct SceneForce {
    const char *name;
    SceneRange bodies; /* all are dynamic */
    SceneRange pushes; /* one for each body, or one for them all */
    bool has_local_point, turns_with_body;
    double appear, vanish;
    const char *label; /* NULL if none */
    SceneColor color;
} SceneForce;

typedef struct SceneNamedPoint {
    const char *name;
    int body;
    mp_vec2 local_point; /* in the body's axes, from its origin */
    SceneLooks looks;
} SceneNamedPoint;

typedef enum SceneMoment {
    SCENE_AT_END,
    SCENE_AT_TIME,
    SCENE_WHEN,
    SCENE_ALWAYS,
    SCENE_EVER
} SceneMoment;

/* What an expectation or a measure looks at, and when. A time may lie past the end of a shortened
 * run. */
typedef struct SceneWatch {
    int value; /* a quantity */
    SceneMoment moment;
    double time;           /* for SCENE_AT_TIME */
    int when;              /* for SCENE_WHEN: a quantity that is a condition */
    double from, to;       /* for that and the later moments; by default 0 and SCENE_FOREVER */
    SceneRange quantities; /* all that its section names */
} SceneWatch;

typedef struct SceneBound {
    double number; /* -DBL_MAX or DBL_MAX where it is open */
    int formula;   /* a quantity that stands in for the number, or SCENE_NONE */
} SceneBound;

typedef struct SceneExpectation {
    const char *name;
    int line;
    SceneWatch watch;
    bool has_equals; /* both bounds are then that, and `tolerance` widens them */
    SceneBound min, max;
    double tolerance;
    bool is_percent; /* whether the tolerance is, of `equals` */
} SceneExpectation;

typedef enum SceneTake {
    SCENE_TAKE_VALUE, /* at one moment; the rest go with SCENE_ALWAYS */
    SCENE_TAKE_MAX,
    SCENE_TAKE_MIN,
    SCENE_TAKE_MEAN,
    SCENE_TAKE_RMS,
    SCENE_TAKE_INTEGRAL,
    SCENE_TAKE_PERIOD,
    SCENE_TAKE_COUNT
} SceneTake;

typedef struct SceneMeasure {
    const char *name;
    SceneWatch watch;
    SceneTake take;
    bool is_running; /* it has a value, of the run so far, before it is taken */
    const char *unit;
} SceneMeasure;

#endif
