/* What a run hands to a renderer: the cast once, and then a frame at a time. All is plain data in
 * SI units and radians. Bodies and joints have the same indices as in the scene's description. */
#ifndef MOONPHYS_RUN_FRAMES_H
#define MOONPHYS_RUN_FRAMES_H

#include <run/cast_bodies.h>
#include <run/cast_joints.h>

/* ---- The cast: what never changes ---- */

typedef struct Cast {
    const CastBody *bodies;
    int body_count;
    const CastJoint *joints;
    int joint_count;
    double rate; /* ticks a second; at `rate = auto` a step may take several */
} Cast;

/* ---- A frame: one moment ---- */

typedef struct FrameBody {
    bool present; /* false before it appears and after it vanishes; the rest then means nothing */
    bool asleep;
    mp_vec2 position; /* of the centre of mass */
    double angle;     /* counts whole turns */
    mp_vec2 velocity;
    double angular_velocity;
    double mass;          /* 0 unless it is dynamic */
    mp_vec2 acceleration; /* these two only where figure_needs_acceleration says so */
    double angular_acceleration;
} FrameBody;

typedef enum ForceKind {
    FORCE_WEIGHT,
    FORCE_ATTRACTION,
    FORCE_NORMAL,
    FORCE_FRICTION,
    FORCE_TENSION, /* of a rod, rope or pulley */
    FORCE_SPRING,
    FORCE_JOINT, /* of any other */
    FORCE_APPLIED,
    FORCE_DRAG,
    FORCE_DAMPING,
    FORCE_INERTIAL, /* added by a renderer whose view accelerates */
    FORCE_KIND_COUNT
} ForceKind;

/* One arrow of a free-body diagram. All that one neighbour does to the body is summed into one
 * normal force and one friction force. `body`, `kind` and `source` tell an arrow from frame to
 * frame. */
typedef struct FrameForce {
    int body;
    ForceKind kind;
    int source;    /* the body touched, the joint, or what applies it; else the body itself */
    mp_vec2 point; /* in the world */
    mp_vec2 force;
} FrameForce;

/* A frame and all it points to last until the next one is asked for. */
typedef struct Frame {
    int index;
    double time;
    const FrameBody *bodies; /* one for each of the cast's */
    const int *present;      /* the indices of the bodies that are present, ascending */
    int present_count;
    const FrameJoint *joints; /* one for each of the cast's */
    const FrameForce *forces; /* on the bodies that ask for force arrows, by ascending body */
    int force_count;
    /* Quantities are in the scene's units, so angles are degrees. One whose body or joint is absent
     * is NaN. */
    const double *samples; /* for each plot in turn, its x and each y; then the marks' `sampled` */
    int sample_count;
    const double *columns; /* those asked of the run */
    int column_count;
} Frame;

#endif
