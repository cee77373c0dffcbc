/* The one table of what can be measured. A new quantity is a row here, and the function that the
 * row names in the run's quantities.c. */
#ifndef MOONPHYS_FORMULA_QUANTITIES_H
#define MOONPHYS_FORMULA_QUANTITIES_H

#include <formula/joint_quantities.h>
#include <stdbool.h>

typedef enum QuantitySubject {
    OF_NOTHING,
    OF_BODY,
    OF_JOINT,
    OF_FORCE,
    OF_POINT,
    OF_WORLD,
    OF_COPIES
} QuantitySubject;

/* What a quantity is between the two ends of a step. */
typedef enum QuantityCourse {
    COURSE_SMOOTH,
    COURSE_STEP_MEAN, /* it belongs to the step as a whole, so is unknown before the first */
    COURSE_HELD,      /* as at the start */
    COURSE_LESSER     /* as at whichever end is less */
} QuantityCourse;

/* What tells how large a change must be to matter, beside the quantity's own size. */
typedef enum QuantityScale {
    SCALE_OWN,
    SCALE_PLACE,
    SCALE_SPEED,
    SCALE_ACCELERATION,
    SCALE_TURN,
    SCALE_ENERGY,
    SCALE_MOMENTUM,
    SCALE_ANGULAR_MOMENTUM
} QuantityScale;

typedef struct QuantityRule {
    const char *name;
    const char *unit;    /* "m/s", "°"; "" for a count or a yes or no */
    const char *caption; /* for an axis that it shares with others of its unit */
    QuantitySubject subject;
    QuantityScale scale;
    QuantityCourse course;
    bool is_yes_or_no;
    bool takes_others;     /* as in touching(floor) */
    bool outlasts_subject; /* it has a value even while that is absent */
    bool needs_history;    /* the run must follow its subject from step to step */
} QuantityRule;

/* ROW(kind, function, subject, the other fields of its rule...) */
// clang-format off
#define QUANTITY_TABLE(ROW) \
    ROW(TIME, clock_time, OF_NOTHING, "time", "s", "time") \
    ROW(FORMULA, formula, OF_NOTHING, "formula", "", "value") \
    ROW(MEASURE, measure, OF_NOTHING, "measure", "", "value", .course = COURSE_HELD) \
    ROW(SUM, copies_sum, OF_COPIES, "sum", "", "value") \
    ROW(MEAN, copies_mean, OF_COPIES, "mean", "", "value") \
    ROW(LARGEST, copies_largest, OF_COPIES, "largest", "", "value") \
    ROW(SMALLEST, copies_smallest, OF_COPIES, "smallest", "", "value") \
    ROW(COUNT, copies_count, OF_COPIES, "count", "", "value") \
    ROW(BODY_X, body_x, OF_BODY, "x", "m", "position", .scale = SCALE_PLACE) \
    ROW(BODY_Y, body_y, OF_BODY, "y", "m", "position", .scale = SCALE_PLACE) \
    ROW(BODY_ANGLE, body_angle, OF_BODY, "angle", "°", "angle", .scale = SCALE_TURN) \
    ROW(BODY_VX, body_vx, OF_BODY, "vx", "m/s", "velocity", .scale = SCALE_SPEED) \
    ROW(BODY_VY, body_vy, OF_BODY, "vy", "m/s", "velocity", .scale = SCALE_SPEED) \
    ROW(BODY_SPEED, body_speed, OF_BODY, "speed", "m/s", "velocity", .scale = SCALE_SPEED) \
    ROW(BODY_ANGULAR_VELOCITY, body_angular_velocity, OF_BODY, "angular_velocity", "°/s", \
        "angular velocity", .scale = SCALE_TURN) \
    ROW(BODY_AX, body_ax, OF_BODY, "ax", "m/s²", "acceleration", \
        .scale = SCALE_ACCELERATION, .course = COURSE_STEP_MEAN, .needs_history = true) \
    ROW(BODY_AY, body_ay, OF_BODY, "ay", "m/s²", "acceleration", \
        .scale = SCALE_ACCELERATION, .course = COURSE_STEP_MEAN, .needs_history = true) \
    ROW(BODY_ENERGY, body_energy, OF_BODY, "energy", "J", "energy", .scale = SCALE_ENERGY) \
    ROW(BODY_KINETIC_ENERGY, body_kinetic, OF_BODY, "kinetic_energy", "J", "energy") \
    ROW(BODY_POTENTIAL_ENERGY, body_potential, OF_BODY, "potential_energy", "J", \
        "energy") \
    ROW(BODY_ASLEEP, body_asleep, OF_BODY, "asleep", "", "value", \
        .course = COURSE_LESSER, .is_yes_or_no = true) \
    ROW(BODY_TOUCHING, body_touches_others, OF_BODY, "touching", "", "value", \
        .course = COURSE_STEP_MEAN, .is_yes_or_no = true, .takes_others = true, \
        .outlasts_subject = true) \
    ROW(BODY_MASS, body_mass, OF_BODY, "mass", "kg", "mass") \
    ROW(BODY_INERTIA, body_inertia, OF_BODY, "inertia", "kg·m²", "inertia") \
    ROW(BODY_MOMENTUM_X, body_momentum_x, OF_BODY, "momentum_x", "kg·m/s", "momentum", \
        .scale = SCALE_MOMENTUM) \
    ROW(BODY_MOMENTUM_Y, body_momentum_y, OF_BODY, "momentum_y", "kg·m/s", "momentum", \
        .scale = SCALE_MOMENTUM) \
    ROW(BODY_ANGULAR_MOMENTUM, body_angular_momentum, OF_BODY, "angular_momentum", "kg·m²/s", \
        "angular momentum", .scale = SCALE_ANGULAR_MOMENTUM) \
    ROW(BODY_ANGULAR_ACCELERATION, body_angular_acceleration, OF_BODY, "angular_acceleration", \
        "°/s²", "angular acceleration", .scale = SCALE_TURN, .course = COURSE_STEP_MEAN, \
        .needs_history = true) \
    ROW(BODY_DISTANCE, body_distance, OF_BODY, "distance", "m", "distance", \
        .scale = SCALE_PLACE, .needs_history = true) \
    ROW(BODY_NORMAL_FORCE, body_normal_force, OF_BODY, "normal_force", "N", "force", \
        .course = COURSE_STEP_MEAN, .takes_others = true) \
    ROW(BODY_FRICTION_FORCE, body_friction_force, OF_BODY, "friction_force", "N", "force", \
        .course = COURSE_STEP_MEAN, .takes_others = true) \
    ROW(BODY_IMPULSE, body_impulse, OF_BODY, "impulse", "N·s", "impulse", \
        .course = COURSE_HELD, .takes_others = true) \
    JOINT_QUANTITIES(ROW) \
    ROW(FORCE_SIZE, force_size, OF_FORCE, "force", "N", "force", .course = COURSE_STEP_MEAN) \
    ROW(FORCE_X, force_x, OF_FORCE, "force_x", "N", "force", .course = COURSE_STEP_MEAN) \
    ROW(FORCE_Y, force_y, OF_FORCE, "force_y", "N", "force", .course = COURSE_STEP_MEAN) \
    ROW(FORCE_POWER, force_power, OF_FORCE, "power", "W", "power", .course = COURSE_STEP_MEAN) \
    ROW(FORCE_WORK, force_work, OF_FORCE, "work", "J", "energy", .scale = SCALE_ENERGY) \
    ROW(POINT_X, point_x, OF_POINT, "x", "m", "position", .scale = SCALE_PLACE) \
    ROW(POINT_Y, point_y, OF_POINT, "y", "m", "position", .scale = SCALE_PLACE) \
    ROW(POINT_VX, point_vx, OF_POINT, "vx", "m/s", "velocity", .scale = SCALE_SPEED) \
    ROW(POINT_VY, point_vy, OF_POINT, "vy", "m/s", "velocity", .scale = SCALE_SPEED) \
    ROW(POINT_SPEED, point_speed, OF_POINT, "speed", "m/s", "velocity", .scale = SCALE_SPEED) \
    ROW(POINT_AX, point_ax, OF_POINT, "ax", "m/s²", "acceleration", \
        .scale = SCALE_ACCELERATION, .course = COURSE_STEP_MEAN, .needs_history = true) \
    ROW(POINT_AY, point_ay, OF_POINT, "ay", "m/s²", "acceleration", \
        .scale = SCALE_ACCELERATION, .course = COURSE_STEP_MEAN, .needs_history = true) \
    ROW(WORLD_WORK, world_work, OF_WORLD, "work", "J", "energy", .scale = SCALE_ENERGY) \
    ROW(WORLD_HEAT, world_heat, OF_WORLD, "heat", "J", "energy", .scale = SCALE_ENERGY) \
    ROW(WORLD_ENERGY, world_energy, OF_WORLD, "energy", "J", "energy", .scale = SCALE_ENERGY) \
    ROW(WORLD_KINETIC_ENERGY, world_kinetic, OF_WORLD, "kinetic_energy", "J", "energy") \
    ROW(WORLD_POTENTIAL_ENERGY, world_potential, OF_WORLD, "potential_energy", "J", \
        "energy") \
    ROW(WORLD_MOMENTUM_X, world_momentum_x, OF_WORLD, "momentum_x", "kg·m/s", "momentum", \
        .scale = SCALE_MOMENTUM) \
    ROW(WORLD_MOMENTUM_Y, world_momentum_y, OF_WORLD, "momentum_y", "kg·m/s", "momentum", \
        .scale = SCALE_MOMENTUM) \
    ROW(WORLD_AWAKE, world_awake, OF_WORLD, "awake", "", "value", .course = COURSE_HELD) \
    ROW(WORLD_ANGULAR_MOMENTUM, world_angular_momentum, OF_WORLD, "angular_momentum", "kg·m²/s", \
        "angular momentum", .scale = SCALE_ANGULAR_MOMENTUM) \
    ROW(WORLD_CENTER_X, world_center_x, OF_WORLD, "center_x", "m", "position", \
        .scale = SCALE_PLACE) \
    ROW(WORLD_CENTER_Y, world_center_y, OF_WORLD, "center_y", "m", "position", \
        .scale = SCALE_PLACE)
// clang-format on

#define AS_QUANTITY_KIND(kind, ...) QUANTITY_##kind,
typedef enum QuantityKind { QUANTITY_TABLE(AS_QUANTITY_KIND) QUANTITY_KINDS } QuantityKind;

extern const QuantityRule QUANTITY_RULES[QUANTITY_KINDS];

#endif
