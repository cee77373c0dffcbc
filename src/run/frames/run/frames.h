/* What a run hands to a renderer: the cast once, and then a frame at a time. All is plain data in
 * SI units and radians. Bodies and joints have the same indices as in the scene's description. */
#ifndef MOONPHYS_RUN_FRAMES_H
#define MOONPHYS_RUN_FRAMES_H

#include <base/width.h>

/* ---- The cast: what never changes ---- */

typedef struct CastShape {
    mp_shape_kind kind;
    const mp_vec2 *points; /* in the body's axes, from its centre of mass */
    int point_count;
    double radius;
    bool closed;
} CastShape;

typedef struct CastBody {
    const char *name;
    mp_body_type type;
    double mass, inertia;    /* 0 unless dynamic */
    mp_vec2 local_center;    /* the centre of mass in the body's axes, from its written origin */
    const CastShape *shapes; /* in the description's order; copies that are alike share them */
    int shape_count;
} CastBody;

/* The width of a shape across its narrowest direction; 0 for a polyline. */
static inline double shape_thickness(const CastShape *shape) {
    bool is_line = shape->kind == MP_SHAPE_POLYLINE;
    return is_line ? 0 : convex_width(shape->points, shape->point_count, shape->radius);
}

/* That of the body's thickest shape. */
static inline double body_thickness(const CastBody *body) {
    double thickness = 0;
    for (int i = 0; i < body->shape_count; i++) {
        thickness = max_of(thickness, shape_thickness(&body->shapes[i]));
    }
    return thickness;
}

/* Defaults are filled in. Points are in a body's axes from its centre of mass, and the axis is in
 * A's axes. When A is the world, those are world coordinates. */
typedef struct CastJoint {
    mp_vec2 local_anchor_a, local_anchor_b;
    mp_vec2 local_axis;
    double length; /* of a rod, of a rope when taut, of a spring at rest, or of a pulley's cord */
} CastJoint;

typedef struct Cast {
    const CastBody *bodies;
    int body_count;
    const CastJoint *joints;
    int joint_count;
    int rate; /* ticks a second; at `rate = auto` a step may take several */
} Cast;

/* ---- A frame: one moment ---- */

typedef struct FrameBody {
    bool present; /* false before it appears and after it vanishes; the rest then means nothing */
    bool asleep;
    mp_vec2 position; /* of the centre of mass */
    double angle;     /* counts whole turns */
    mp_vec2 velocity;
    double angular_velocity;
    mp_vec2 acceleration; /* only of bodies that ask for acceleration arrows */
} FrameBody;

typedef struct FrameJoint {
    bool present; /* a broken joint stays present while its bodies do */
    bool broken;
    mp_vec2 anchor_a, anchor_b; /* in the world */
} FrameJoint;

typedef enum ForceKind { FORCE_WEIGHT, FORCE_NORMAL, FORCE_FRICTION, FORCE_JOINT } ForceKind;

/* One arrow of a free-body diagram. All that one neighbour does to the body is summed into one
 * normal force and one friction force. `body`, `kind` and `source` tell an arrow from frame to
 * frame. */
typedef struct FrameForce {
    int body;
    ForceKind kind;
    int source;    /* the body touched, or the joint; for weight, the body itself */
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
    const double *samples; /* for each plot in turn, its x and then each of its y */
    int sample_count;
    const double *columns; /* those asked of the run */
    int column_count;
} Frame;

#endif
