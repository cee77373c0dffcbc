/* Part of moonphys.h: what shapes and bodies are made from. */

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
