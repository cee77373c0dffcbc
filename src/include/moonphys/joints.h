/* Part of moonphys.h: joints. */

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
    MP_JOINT_SLOT =
        11, /* anchors, axis, and along it limits, stiffness, damping, rest, friction_force */
    MP_JOINT_FRICTION = 12, /* anchor_b, friction_force, friction_torque */
    MP_JOINT_RAIL =
        13 /* anchor_b, which stays on the nearest polyline or curve of A; friction_force */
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
