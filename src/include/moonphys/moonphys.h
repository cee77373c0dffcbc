/* moonphys: a deterministic 2D rigid-body engine.
 *
 * Units are metres, kilograms, seconds and radians. y points up and angles run counter-clockwise.
 * The same calls in the same order give the same bits on every machine.
 *
 * - Every call checks its arguments and returns a status. Nothing aborts or prints, and a call that
 *   fails changes nothing unless its comment says so. Numbers must be finite.
 * - A definition is filled by its init call, which takes `sizeof` the struct, and is then edited.
 *   An output struct comes with its size too. Structs only ever grow at the end.
 * - A call that fills an array writes at most `capacity` elements and sets `*count` to how many
 *   there are, so a capacity of 0 asks for the count alone.
 * - Worlds share nothing. One world is for one thread at a time.
 */
#ifndef MOONPHYS_MOONPHYS_H
#define MOONPHYS_MOONPHYS_H

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(__wasm__)
#define MP_API __attribute__((visibility("default")))
#else
#define MP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Values ---- */

typedef enum mp_status {
    MP_OK = 0,
    MP_ERROR_ARGUMENT = 1,  /* a null pointer, a number out of range, or a malformed shape */
    MP_ERROR_HANDLE = 2,    /* the body or joint was destroyed, or never made */
    MP_ERROR_MEMORY = 3,    /* an allocation failed; the world is still valid */
    MP_ERROR_LIMIT = 4,     /* more nearby pairs than the world's `max_pairs` */
    MP_ERROR_NOT_FINITE = 5 /* a step left a body's state infinite or NaN */
} mp_status;

/* A short English phrase for a status. The text is static. */
MP_API const char *mp_status_describe(mp_status status);

/* The library's version, such as "1.0.0". The text is static. */
MP_API const char *mp_version_get(void);

typedef struct mp_vec2 {
    double x, y;
} mp_vec2;

typedef struct mp_world mp_world;

/* Handles are values. All zeros is no body, which in a joint stands for the world itself. */
typedef struct mp_body {
    uint32_t index, generation;
} mp_body;

typedef struct mp_joint {
    uint32_t index, generation;
} mp_joint;

/* A motor's strength, or a joint's breaking force, that is never reached. */
#define MP_UNLIMITED DBL_MAX

/* A friction or a length that is left for the engine to work out. */
#define MP_UNSET (-1.0)

#define MP_MAX_POLYGON_VERTICES 64
#define MP_MAX_SUBSTEPS 64
#define MP_MAX_ITERATIONS 64

/* ---- The world ---- */

/* Behaves as realloc, and frees `memory` when `size` is 0. */
typedef void *mp_allocator(void *context, void *memory, size_t size);

typedef struct mp_world_def {
    size_t size;
    mp_vec2 gravity;         /* (0, -9.81) */
    double attraction;       /* the constant G of mutual gravity; 0 */
    bool sleep;              /* whether bodies at rest fall asleep; true */
    int substeps;            /* in each step; 0 lets the engine choose */
    int iterations;          /* passes that settle speeds in a substep; 0 lets the engine choose */
    size_t max_pairs;        /* of shapes near each other, which bounds memory; 8,000,000 */
    mp_allocator *allocator; /* NULL: the C library's */
    void *allocator_context;
    /* Whether an island that needs shorter steps than the caller's takes them, as at a scene's
     * `rate = auto`; false. */
    bool refine;
    /* The seconds that pass for one in a world of everyday things: far below 1 for atoms, and far
     * above for planets. Every rate that this header states is divided by it; 1. */
    double time_scale;
    double fineness;     /* how many times as finely to cut time as the engine would, from 1; 1 */
    bool ledger;         /* whether to keep the sums of mp_world_get_ledger; false */
    bool contact_events; /* whether to list them for mp_world_get_contact_events; false */
} mp_world_def;

/* Fills a definition with the defaults given beside its fields. */
MP_API mp_status mp_world_def_init(mp_world_def *def, size_t size);

/* Makes an empty world. */
MP_API mp_status mp_world_create(const mp_world_def *def, mp_world **world);

/* Why a call gave MP_ERROR_ARGUMENT or MP_ERROR_HANDLE. The texts are static. */
typedef struct mp_refusal {
    const char *argument; /* as this header names it, such as "def->mass"; NULL if none yet */
    const char *reason;   /* such as "must be finite" */
    size_t index;         /* of the shape, if the argument is one of an array's; otherwise 0 */
} mp_refusal;

/* Of the last call on this world, or on a builder of it, that was refused. */
MP_API mp_status mp_world_get_refusal(const mp_world *world, mp_refusal *refusal, size_t size);

/* Judges a definition as mp_world_create does, and gives the reason if it would be refused. */
MP_API mp_status mp_world_def_check(const mp_world_def *def, mp_refusal *refusal, size_t size);

/* Makes a world that goes on bit for bit as this one would. Handles hold in both. The two share
 * only the allocator, and the callbacks with their contexts. */
MP_API mp_status mp_world_clone(const mp_world *world, mp_world **copy);

/* Frees a world with all that is in it. NULL is allowed. */
MP_API void mp_world_destroy(mp_world *world);

/* Advances by `seconds`: best 1 / rate, with the same rate every time. After MP_ERROR_MEMORY or
 * MP_ERROR_LIMIT the step may be partly done, but the world is valid. */
MP_API mp_status mp_world_step(mp_world *world, double seconds);

/* One rate of steps a second that suits all that the world holds, for a world that does not
 * `refine`. `most_bodies` is the most dynamic bodies it will hold at once, or 0 for as many as now.
 */
MP_API mp_status mp_world_suggest_rate(const mp_world *world, size_t most_bodies, int *rate);

/* The next step for a world that does `refine`: 1/60 s times a power of two. That is 1/1920 s while
 * up to 8 bodies are awake, and up to 1/60 s for a crowd. Where nothing moves quickly it is longer
 * still, but then no longer than `longest`. */
MP_API mp_status mp_world_suggest_step(const mp_world *world, double longest, double *seconds);

/* Advances a world that refines by `shortest`, or where all moves smoothly by 2, 4 or 8 times that,
 * up to `longest` and 1/240 s. Sets `*seconds` to the time taken. The forces that are reported
 * after a long step are those at its end, found from its means and the last step's. So just after
 * you change the world, let `longest` be 0. */
MP_API mp_status mp_world_step_up_to(mp_world *world, double shortest, double longest,
                                     double *seconds);

/* Changes gravity, and wakes every body if it differs. */
MP_API mp_status mp_world_set_gravity(mp_world *world, mp_vec2 gravity);

/* ---- Shapes and bodies ---- */

typedef enum mp_shape_kind {
    MP_SHAPE_CIRCLE = 0,  /* one point and a radius */
    MP_SHAPE_CAPSULE = 1, /* two points and a radius */
    MP_SHAPE_POLYGON = 2, /* 3 to MP_MAX_POLYGON_VERTICES points, strictly convex, either winding */
    MP_SHAPE_POLYLINE = 3, /* 2 or more points: two-sided segments, not for dynamic bodies */
    /* 2 or more points, joined by circular arcs: two-sided, and smooth wherever two arcs leave a
     * point along one tangent. With a radius it is a wire, which has mass and may be dynamic. */
    MP_SHAPE_CURVE = 4
} mp_shape_kind;

typedef struct mp_shape_def {
    size_t size;
    mp_shape_kind kind;
    const mp_vec2 *points; /* in the body's axes, from its origin; copied */
    size_t point_count;
    double radius;             /* of a circle or capsule, or half a wire's thickness; otherwise 0 */
    bool closed;               /* whether a polyline or curve goes back to its first point; false */
    double density;            /* kg/m²; 1 */
    double friction;           /* MP_UNSET. A pair takes the geometric mean, the one set, or 0.5 */
    double restitution;        /* 0 to 1; 0. A pair takes the larger */
    double rolling_resistance; /* torque ÷ (normal force · radius); 0. A pair takes the larger */
    double surface_speed;      /* m/s clockwise around the shape, as on a conveyor; 0 */
    /* Of a curve, one for each arc: the tangent of a quarter of the angle through which it turns
     * left, from -1 to 1. So 0 is straight and 1 is half a circle. Copied; NULL, all straight. */
    const double *bulges;
    double static_friction; /* until it slips; at least `friction`, or MP_UNSET for the same */
    bool sensor; /* it stops nothing, but is listed in contacts with what overlaps it; false */
} mp_shape_def;

typedef enum mp_body_type {
    MP_BODY_DYNAMIC = 0,
    MP_BODY_STATIC = 1,
    MP_BODY_KINEMATIC = 2 /* moves at its velocity whatever it hits */
} mp_body_type;

typedef struct mp_body_def {
    size_t size;
    mp_body_type type; /* dynamic */
    mp_vec2 position;  /* of the origin that its shapes are measured from */
    double angle;
    mp_vec2 velocity; /* of the centre of mass */
    double angular_velocity;
    /* Of the whole body; 0 takes it from the shapes' densities. A static or kinematic body that is
     * given a mass attracts others with it. */
    double mass;
    double linear_damping;  /* 1/s; 0 */
    double angular_damping; /* 1/s; 0 */
    double drag;            /* force = drag · speed²; 0 */
    double gravity_scale;   /* 1 */
    bool fixed_rotation;    /* of a dynamic body; false */
    bool sleep;             /* whether it may fall asleep; true */
    uint64_t layers;        /* bits; 1. Two bodies collide when each accepts a layer of the other */
    uint64_t collides_with; /* the layers it accepts; all */
    uint64_t tag;           /* the caller's own, returned in states, contacts and hits; 0 */
    const char *name;       /* UTF-8, for mp_world_write_json; copied; NULL */
    /* Of a dynamic body, about its centre of mass; 0 takes it from the shapes, as it is about their
     * own centre. */
    double inertia;
    mp_vec2 center_of_mass;  /* of a dynamic body, in its axes from its origin... */
    bool has_center_of_mass; /* ...if this is set; false takes it from the shapes */
    bool sticky;             /* whatever first touches it is welded to it there; false */
} mp_body_def;

typedef struct mp_body_state {
    mp_body body;
    uint64_t tag;
    mp_body_type type;
    bool asleep;      /* only ever true of a dynamic body */
    mp_vec2 position; /* of the centre of mass, which is the origin unless the body is dynamic */
    double angle;     /* counts whole turns */
    mp_vec2 velocity;
    double angular_velocity;
    double mass, inertia; /* 0 unless dynamic */
    mp_vec2 local_center; /* the centre of mass in the body's axes, from its origin */
} mp_body_state;

/* Each fills a definition with the defaults given beside its fields. */
MP_API mp_status mp_shape_def_init(mp_shape_def *def, size_t size);
MP_API mp_status mp_body_def_init(mp_body_def *def, size_t size);

/* Adds a body made of an array of shapes. A dynamic body needs at least one. `body` may be NULL. */
MP_API mp_status mp_body_create(mp_world *world, const mp_body_def *def, const mp_shape_def *shapes,
                                size_t shape_count, mp_body *body);

/* Removes a body and its joints, and wakes what it held up. */
MP_API mp_status mp_body_destroy(mp_world *world, mp_body body);

/* Reads a body's pose, motion and mass. */
MP_API mp_status mp_body_get_state(const mp_world *world, mp_body body, mp_body_state *state,
                                   size_t size);

/* Puts a body's centre of mass at `position` without moving it through what lies between. */
MP_API mp_status mp_body_set_pose(mp_world *world, mp_body body, mp_vec2 position, double angle);

/* Sets the motion of a dynamic or kinematic body. */
MP_API mp_status mp_body_set_velocity(mp_world *world, mp_body body, mp_vec2 velocity,
                                      double angular_velocity);

/* Sets a dynamic body's mass, and scales its inertia alike. Its velocity stays as it is. */
MP_API mp_status mp_body_set_mass(mp_world *world, mp_body body, double mass);

/* Pushes a dynamic body at a point in the world, and turns it, throughout the next step only. */
MP_API mp_status mp_body_apply_force(mp_world *world, mp_body body, mp_vec2 force, mp_vec2 point,
                                     double torque);

/* Strikes a dynamic body at a point in the world, and spins it, at once. */
MP_API mp_status mp_body_apply_impulse(mp_world *world, mp_body body, mp_vec2 impulse,
                                       mp_vec2 point, double angular_impulse);

/* Convert between the world and the body's axes, measured from its origin. */
MP_API mp_status mp_body_get_world_point(const mp_world *world, mp_body body, mp_vec2 local_point,
                                         mp_vec2 *world_point);
MP_API mp_status mp_body_get_local_point(const mp_world *world, mp_body body, mp_vec2 world_point,
                                         mp_vec2 *local_point);

/* ---- Forces and motions that change within a step ---- */

/* What a force callback is asked, and its answer. It is asked about each part of a step, perhaps
 * more than once; the last answer is the one that acts. */
typedef struct mp_push {
    double time;            /* since the world was made */
    double start_time;      /* of that part of the step */
    mp_vec2 start_position; /* of the body then */
    double start_angle;
    mp_vec2 force; /* to fill in, with the torque about the centre of mass; both come as 0 */
    double torque;
} mp_push;

/* `body`, and the state of any body or joint that is read from `world`, is as foreseen for the
 * push's time. The callback may change nothing in the world. */
typedef void mp_force_callback(void *context, const mp_world *world, const mp_body_state *body,
                               mp_push *push);

/* `body` is as it is at `from`. Sets its position, angle and velocities to those at `to`. */
typedef void mp_motion_callback(void *context, double from, double to, mp_body_state *body);

/* Gives a dynamic body a force that follows place, speed and time to the second order, or with NULL
 * takes it away. Meanwhile the body does not sleep, and a world that does `refine` takes the steps
 * that the force needs. An answer that is not finite fails the step. */
MP_API mp_status mp_body_set_force_callback(mp_world *world, mp_body body,
                                            mp_force_callback *callback, void *context);

/* Likewise makes a kinematic body follow a path. What rides on it feels its acceleration. */
MP_API mp_status mp_body_set_motion_callback(mp_world *world, mp_body body,
                                             mp_motion_callback *callback, void *context);

/* ---- Joints ---- */

/* Beside each type, the fields of the definition that it reads. A wheel with no limits, stiffness
 * or damping is a rigid axle. */
typedef enum mp_joint_type {
    MP_JOINT_REVOLUTE = 0,  /* anchors, limits, motor, stiffness, damping, rest, friction_torque */
    MP_JOINT_PRISMATIC = 1, /* as a slot, and along the axis a motor */
    MP_JOINT_DISTANCE = 2,  /* anchors, length */
    MP_JOINT_ROPE = 3,      /* anchors, length, spool_a, spool_b */
    MP_JOINT_SPRING = 4,    /* anchors, length, stiffness, damping */
    MP_JOINT_ANGLE_LIMIT = 5, /* limits */
    MP_JOINT_MOTOR = 6,       /* motor */
    MP_JOINT_WELD = 7,        /* anchors */
    MP_JOINT_WHEEL = 8,       /* as a slot, and a motor that turns B */
    MP_JOINT_PULLEY = 9,      /* anchors, over_a, over_b, ratio, length (a + ratio · b) */
    MP_JOINT_GEAR = 10,       /* ratio: B's turns for each of A's; or joint_a, joint_b */
    MP_JOINT_SLOT = 11,       /* anchors, axis, limits, stiffness, damping, rest, friction_force */
    MP_JOINT_FRICTION = 12,   /* anchor_b, friction_force, friction_torque */
    MP_JOINT_RAIL = 13        /* anchor_b, which stays on A's nearest line; friction_force */
} mp_joint_type;

/* Points and the axis are in world coordinates, as the bodies stand when the joint is made.
 * Angles and travel are B's relative to A. */
typedef struct mp_joint_def {
    size_t size;
    mp_joint_type type;
    mp_body body_a, body_b;     /* A may be no body, which ties B to the world */
    mp_vec2 anchor_a, anchor_b; /* on each body; a hinge or weld holds the two together */
    mp_vec2 axis;               /* turns with A; (1, 0) */
    mp_vec2 over_a, over_b;     /* a pulley's fixed points */
    double angle;               /* the joint's angle as the bodies stand; 0 */
    double length;              /* MP_UNSET: as the anchors stand */
    double ratio;               /* 1 */
    bool limited;               /* whether `lower` and `upper` hold; false */
    double lower, upper;
    bool motor; /* whether the motor runs; false */
    double motor_speed;
    double motor_strength; /* the most torque or force; MP_UNLIMITED */
    double stiffness;      /* N/m or N·m/rad; 0 */
    double damping;        /* N·s/m or N·m·s/rad; 0 */
    double friction_torque;
    /* Hz. Above 0 the joint gives like a spring. Limits stay hard, unless the joint is nothing but
     * a limit: a rope, a pulley or an angle limit. */
    double frequency;
    double damping_ratio;  /* of that spring; 1 */
    double break_force;    /* a torque for a motor, gear or angle limit; MP_UNLIMITED */
    bool collide;          /* whether the two bodies still collide; false */
    double rest;           /* the angle or travel at which the spring is slack; 0 */
    double friction_force; /* 0 */
    /* Unless it is 0, the radius of a spool about that body's centre of mass, from which a rope
     * runs instead of from the anchor. It is positive if turning counter-clockwise pays rope out,
     * and negative if that winds it in. `length` is then what is off the spools as they stand. */
    double spool_a, spool_b;
    /* A gear may tie two revolute or prismatic joints, so that the second moves `ratio` times as
     * far as the first. It then takes its bodies from them, and breaks when either goes. */
    mp_joint joint_a, joint_b;
} mp_joint_def;

typedef struct mp_joint_state {
    mp_vec2 anchor_a, anchor_b; /* in the world, now; on a spool, where the rope leaves it */
    mp_vec2 force_a, force_b;   /* on each body at its anchor, over the last step */
    double torque;              /* on B, besides the moment of that force */
    double angle;               /* for a rod, rope or spring, its direction from straight down */
    double length;              /* between the anchors; a pulley's a + ratio · b */
    double travel;              /* along the axis, or along a rail from where it started */
    double energy;              /* stored in its springs */
    bool broken;                /* a broken joint does nothing, but its handle stays valid */
    double slack;       /* how much of a rope is to spare; along an axis, rest less travel */
    double motor_force; /* or torque, over the last step */
    /* These three are 0 unless the world keeps its ledger. Of a jolt that several joints take at
     * once, one's share of the heat may be below 0. */
    double power; /* of that work, over the last step */
    double work;  /* done so far by its motor, or by changing its length or rest */
    double heat;  /* made so far by damping, friction, jolts and breaking */
} mp_joint_state;

/* Fills a definition with the defaults given beside its fields. */
MP_API mp_status mp_joint_def_init(mp_joint_def *def, size_t size);

/* Joins two bodies, of which at least one is dynamic. `joint` may be NULL. */
MP_API mp_status mp_joint_create(mp_world *world, const mp_joint_def *def, mp_joint *joint);

/* Removes a joint and wakes its bodies. */
MP_API mp_status mp_joint_destroy(mp_world *world, mp_joint joint);

/* Reads where a joint is and what it bears. */
MP_API mp_status mp_joint_get_state(const mp_world *world, mp_joint joint, mp_joint_state *state,
                                    size_t size);

/* Runs the motor of a revolute, prismatic, motor or wheel joint at this speed. */
MP_API mp_status mp_joint_set_motor_speed(mp_world *world, mp_joint joint, double speed);

/* Brings the motor to this speed evenly through the coming step. One that is off starts at it. */
MP_API mp_status mp_joint_ramp_motor_speed(mp_world *world, mp_joint joint, double speed);

/* Changes the length of a distance, rope, spring or pulley joint smoothly through the coming step,
 * at whose end it has this value and grows at this rate. Call it before each step, or the change
 * stops. What the rates do not explain is eased out, as is any error in a joint. */
MP_API mp_status mp_joint_set_length(mp_world *world, mp_joint joint, double length, double rate);

/* The same for the rest of a revolute, prismatic, slot or wheel joint. */
MP_API mp_status mp_joint_set_rest(mp_world *world, mp_joint joint, double rest, double rate);

/* Brings each motor of unlimited strength that was made or set since the last step up to its speed
 * at once, with all that is joined to it. Otherwise the next step does so, and that jolt is among
 * its forces. */
MP_API mp_status mp_world_start_motors(mp_world *world);

/* ---- Contacts and queries ---- */

/* One point at which two bodies touched during the last step. */
typedef struct mp_contact {
    mp_body body_a, body_b;
    uint64_t tag_a, tag_b;
    mp_vec2 point;         /* where they last touched */
    mp_vec2 normal;        /* from A toward B */
    double gap;            /* negative where they overlap */
    double normal_force;   /* on B along the normal, averaged over the step */
    double friction_force; /* on B along (-normal.y, normal.x) */
} mp_contact;

typedef struct mp_ray_hit {
    mp_body body; /* no body if the ray hit nothing */
    uint64_t tag;
    mp_vec2 point, normal;
    double fraction; /* of the way from `from` to `to` */
} mp_ray_hit;

/* Lists the contacts of the whole world, sleeping ones too. */
MP_API mp_status mp_world_get_contacts(const mp_world *world, mp_contact *contacts,
                                       size_t element_size, size_t capacity, size_t *count);

/* Lists the contacts of one body, which is B in each. */
MP_API mp_status mp_body_get_contacts(const mp_world *world, mp_body body, mp_contact *contacts,
                                      size_t element_size, size_t capacity, size_t *count);

typedef enum mp_contact_event_kind {
    MP_CONTACT_BEGIN = 0, /* two bodies meet */
    MP_CONTACT_END = 1,   /* they part, or one was destroyed */
    MP_CONTACT_BLOW = 2   /* an impact passes between two that were touching already */
} mp_contact_event_kind;

typedef struct mp_contact_event {
    mp_contact_event_kind kind;
    double time; /* since the world was made: of the impact itself, if there was one */
    mp_body body_a, body_b;
    uint64_t tag_a, tag_b;
    mp_vec2 point;
    mp_vec2 normal; /* from A toward B */
    double speed;   /* along the normal, at which they close or part */
    double impulse; /* the size of the blow, friction included; 0 as they part */
} mp_contact_event;

/* Lists those of the last step, in a world that has `contact_events`. A bounce is a beginning and
 * an end. Those of any two bodies are in order of time. */
MP_API mp_status mp_world_get_contact_events(const mp_world *world, mp_contact_event *events,
                                             size_t element_size, size_t capacity, size_t *count);

/* Finds the first shape on one of `layers` that a ray enters. One that it starts in is ignored. */
MP_API mp_status mp_world_cast_ray(mp_world *world, mp_vec2 from, mp_vec2 to, uint64_t layers,
                                   mp_ray_hit *hit, size_t size);

/* Lists, once each, the bodies on one of `layers` that have a shape overlapping the box. */
MP_API mp_status mp_world_query_box(mp_world *world, mp_vec2 lower, mp_vec2 upper, uint64_t layers,
                                    mp_body *bodies, size_t capacity, size_t *count);

/* Lists, once each, the bodies on one of `layers` that have a shape containing the point. */
MP_API mp_status mp_world_query_point(mp_world *world, mp_vec2 point, uint64_t layers,
                                      mp_body *bodies, size_t capacity, size_t *count);

/* ---- Snapshots ---- */

/* Lists the state of every body, in the order of their handles' indices. */
MP_API mp_status mp_world_get_snapshot(const mp_world *world, mp_body_state *states,
                                       size_t element_size, size_t capacity, size_t *count);

/* 64-bit FNV-1a over the little-endian bits of x, y, angle, vx, vy and angular velocity of each
 * body in the snapshot. */
MP_API mp_status mp_world_get_hash(const mp_world *world, uint64_t *hash);

/* Receives output a piece at a time. The text is not terminated. */
typedef void mp_writer(void *context, const char *text, size_t length);

/* Writes the snapshot as one line of JSON, in the form of moonphys-render's jsonl. A body without
 * a name is called by its index. Bodies made since the last step also carry their shapes. */
MP_API mp_status mp_world_write_json(const mp_world *world, mp_writer *writer, void *context);

/* ---- Where energy comes from and goes ---- */

/* Joules since the world was made, each summed from its causes. What the caller does between steps
 * is in neither, be it an impulse or a new body. */
typedef struct mp_ledger {
    double work; /* by forces, motors, changing lengths, belts and kinematic bodies */
    double heat; /* lost to friction, impacts and damping */
} mp_ledger;

/* Of a world that has `ledger`. */
MP_API mp_status mp_world_get_ledger(const mp_world *world, mp_ledger *ledger, size_t size);

/* ---- Work, and what bounding it has cost ---- */

/* Counts since the world was made. */
typedef struct mp_effort {
    uint64_t steps;
    uint64_t strides;       /* the parts into which steps were split, for any island */
    uint64_t substeps;      /* passes of the solver, each over all the islands that were due one */
    uint64_t most_substeps; /* of those in one step */
    uint64_t impacts;
    uint64_t most_pairs; /* of shapes near each other, at one time */
} mp_effort;

/* The ways in which the engine gives up accuracy to bound its work. */
typedef enum mp_shortcut_kind {
    MP_SHORTCUT_DEAD_IMPACT = 0,    /* an impact was left to the substeps, which do not bounce */
    MP_SHORTCUT_PARTIAL_IMPACT = 1, /* an impact was solved without some of what feels it */
    MP_SHORTCUT_FEW_SUBSTEPS = 2,   /* an island had fewer strides or substeps than it needed */
    MP_SHORTCUT_SWEPT_NET = 3,      /* joints were too tangled to solve exactly, and were softer */
    MP_SHORTCUT_THINNED_HEAP = 4    /* bodies on one spot each met only a few of the others */
} mp_shortcut_kind;

/* How often one was taken, and the first time that it was. */
typedef struct mp_shortcut {
    uint64_t count;
    double time;
    mp_body body_a, body_b; /* two that it concerned; A may be no body */
    uint64_t tag_a, tag_b;
} mp_shortcut;

MP_API mp_status mp_world_get_effort(const mp_world *world, mp_effort *effort, size_t size);
MP_API mp_status mp_world_get_shortcut(const mp_world *world, mp_shortcut_kind kind,
                                       mp_shortcut *shortcut, size_t size);

/* ---- The builder ---- */

/* Shorthand for filling a world, bit-identical to the plain calls. After its first failure every
 * call does nothing and returns that status, so it is enough to check mp_builder_finish.
 * Wherever a call returns a handle, the pointer may be NULL. */
typedef struct mp_builder mp_builder;

/* Starts adding to a world. */
MP_API mp_status mp_builder_create(mp_world *world, mp_builder **builder);

/* Frees the builder and returns its first failure. What it added stays in the world. */
MP_API mp_status mp_builder_finish(mp_builder *builder);

/* Sets the material of the boxes and balls added from now on. */
MP_API mp_status mp_builder_set_material(mp_builder *builder, double density, double friction,
                                         double restitution);

/* Each adds a body of one shape. */
MP_API mp_status mp_builder_add_box(mp_builder *builder, mp_body_type type, mp_vec2 center,
                                    mp_vec2 size, mp_body *body);
MP_API mp_status mp_builder_add_ball(mp_builder *builder, mp_body_type type, mp_vec2 center,
                                     double radius, mp_body *body);

/* Hinges two bodies at a point in the world. */
MP_API mp_status mp_builder_add_hinge(mp_builder *builder, mp_body body_a, mp_body body_b,
                                      mp_vec2 anchor, mp_joint *joint);

/* Keeps a shape, with a copy of its points, for the next mp_builder_add_body. */
MP_API mp_status mp_builder_add_shape(mp_builder *builder, const mp_shape_def *def);

/* Adds a body made of the shapes kept since the last one. */
MP_API mp_status mp_builder_add_body(mp_builder *builder, const mp_body_def *def, mp_body *body);

/* Adds any joint. */
MP_API mp_status mp_builder_add_joint(mp_builder *builder, const mp_joint_def *def,
                                      mp_joint *joint);

#ifdef __cplusplus
}
#endif

#endif
