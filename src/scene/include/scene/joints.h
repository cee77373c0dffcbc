/* The joints of a scene. Fields named as in the engine's definitions mean the same. */
#ifndef MOONPHYS_SCENE_DESCRIBED_JOINTS_H
#define MOONPHYS_SCENE_DESCRIBED_JOINTS_H

#include <scene/values.h>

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
    double rest, friction_force;
    bool wound_a, wound_b; /* the anchor is then a point of the spool */
    int joint_a, joint_b;  /* that a gear ties, or SCENE_NONE. Its bodies are one of each */
    SceneLive live_length, live_rest, live_motor_speed; /* where they have formulas */
    bool collide;
    bool says_whether_to_collide; /* by `collide` or its type, so overlap is no surprise */
    double vanish;                /* its own; it also ends with either body */
    SceneColor color;
    bool visible;
} SceneJoint;

/* The angle of a rod, rope or spring is a direction, which wraps at the top. */
static inline bool joint_angle_wraps(const SceneJoint *joint) {
    return joint->type == MP_JOINT_DISTANCE || joint->type == MP_JOINT_ROPE ||
           joint->type == MP_JOINT_SPRING;
}

static inline bool joint_is_wound(const SceneJoint *joint) {
    return joint->wound_a || joint->wound_b;
}

static inline bool joint_has_axis(const SceneJoint *joint) {
    return joint->type == MP_JOINT_PRISMATIC || joint->type == MP_JOINT_WHEEL ||
           joint->type == MP_JOINT_SLOT;
}

/* Whether it is a rope or a sprung guide whose slack cannot be told from where its anchors are. */
static inline bool joint_has_hidden_slack(const SceneJoint *joint) {
    if (joint_has_axis(joint)) {
        return joint->live_rest.formula != SCENE_NONE;
    }
    return joint->type == MP_JOINT_ROPE &&
           (joint_is_wound(joint) || joint->live_length.formula != SCENE_NONE);
}

#endif
