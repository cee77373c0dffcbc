/* The bodies, shapes and joints of a scene. Fields named as in the engine's definitions mean the
 * same, and hold the same defaults. */
#ifndef MOONPHYS_SCENE_PARTS_H
#define MOONPHYS_SCENE_PARTS_H

#include <scene/values.h>

/* What one [body], [chain] or [joint] section made. Only a chain has both bodies and joints. */
typedef struct SceneGroup {
    const char *name;
    SceneRange bodies, joints;
    bool chain;
    int line;
} SceneGroup;

typedef struct SceneShape {
    mp_shape_kind kind;
    /* In the body's axes, from its origin. A polygon's are strictly convex, counter-clockwise. */
    SceneRange points;
    double radius;
    bool closed;
    double density, friction, restitution, rolling_resistance, surface_speed;
    SceneColor color; /* of a [shape] that has its own; otherwise the body's holds */
} SceneShape;

typedef enum SceneArrow {
    SCENE_ARROW_VELOCITY = 1,
    SCENE_ARROW_ACCELERATION = 2,
    SCENE_ARROW_FORCES = 4
} SceneArrow;

typedef struct SceneLooks {
    SceneColor color;
    bool visible;
    const char *label; /* NULL if none */
    double trail;      /* seconds; 0 for none, SCENE_FOREVER for all */
    double strobe;     /* seconds between ghosts; 0 for none */
    unsigned arrows;   /* SceneArrow bits */
} SceneLooks;

typedef struct SceneBody {
    const char *name; /* in full: "floor", "ball[3]" */
    int group;
    SceneRange shapes; /* at least one; copies that are alike share a range */
    mp_body_type type;
    mp_vec2 position; /* of the origin */
    double angle;
    mp_vec2 velocity;
    double angular_velocity;
    double mass; /* 0 takes it from the densities. A body of any type attracts with a given one */
    double linear_damping, angular_damping, drag, gravity_scale;
    bool fixed_rotation, sleep;
    uint64_t layers, collides_with;
    /* With `every` and `lifetime` worked in; 0 and SCENE_FOREVER. Equal if it never appears. */
    double appear, vanish;
    SceneLooks looks;
} SceneBody;

/* Where an anchor is. Centres of mass are as the scene is written, and are for the run to find. */
typedef enum SceneAnchor {
    SCENE_ANCHOR_GIVEN,
    SCENE_ANCHOR_CENTER_OF_A,
    SCENE_ANCHOR_CENTER_OF_B
} SceneAnchor;

typedef struct SceneJoint {
    const char *name; /* in full: "rod[3]". A chain's hinges all bear the chain's name */
    int group;
    mp_joint_type type;
    int body_a, body_b; /* A is SCENE_NONE for the world. At least one of them is dynamic */
    SceneAnchor anchor_a_at, anchor_b_at;
    mp_vec2 anchor_a, anchor_b; /* a single `anchor` is in both */
    mp_vec2 axis;               /* of length 1 */
    mp_vec2 over_a, over_b;
    double length, ratio;
    bool limited;
    double lower, upper;
    bool motor; /* from the start. An event may start it later, with `motor_strength` */
    double motor_speed, motor_strength;
    double stiffness, damping, friction_torque, frequency, damping_ratio, break_force;
    bool collide;
    bool says_whether_to_collide; /* `collide` is written, so overlap is no surprise */
    double vanish;                /* its own; it also ends with either body */
    SceneColor color;
    bool visible;
} SceneJoint;

/* The angle of a rod, rope or spring is a direction, which wraps at the top. */
static inline bool joint_angle_wraps(const SceneJoint *joint) {
    return joint->type == MP_JOINT_DISTANCE || joint->type == MP_JOINT_ROPE ||
           joint->type == MP_JOINT_SPRING;
}

#endif
