/* A row for each key: its name in the code, and then the fields of its KeyRule. schema.h includes
 * this for the enum, and schema.c for the rules.
 *
 * Order matters: keys that displace one another are neighbours, and those from KEY_ANCHOR to
 * KEY_FRICTION_TORQUE depend on the type of joint. */
// clang-format off
ROW(KEY_LIKE, "like", NAMED, .notation = AS_NAMES)

/* [scene] and [world] */
ROW(KEY_TITLE, "title", SCENE | PLOT, .notation = AS_TEXT)
ROW(KEY_DESCRIPTION, "description", SCENE, .notation = AS_TEXT)
ROW(KEY_DURATION, "duration", SCENE, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "4")
ROW(KEY_FRAMES, "frames", SCENE, AS_NUMBER, .bounds = &FRAMES)
ROW(KEY_FPS, "fps", SCENE, AS_NUMBER, .bounds = &FPS, .fallback = "60")
ROW(KEY_SEED, "seed", SCENE, AS_NUMBER, .bounds = &SEEDS, .fallback = "0")
ROW(KEY_VERSION, "version", SCENE, AS_NUMBER, .bounds = &COPIES, .fallback = "1")
ROW(KEY_GRAVITY, "gravity", WORLD, AS_VECTOR, .dimension = IN_ACCELERATION, .fallback = "0, -9.81",
    .words = NONE)
ROW(KEY_ATTRACTION, "attraction", WORLD, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_SLEEP, "sleep", WORLD | BODIES, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_RATE, "rate", WORLD, AS_NUMBER, .dimension = IN_FREQUENCY, .bounds = &RATES,
    .fallback = "auto", .words = AUTO)
ROW(KEY_SUBSTEPS, "substeps", WORLD, AS_NUMBER, .bounds = &SUBSTEPS, .fallback = "auto",
    .words = AUTO)
ROW(KEY_ITERATIONS, "iterations", WORLD, AS_NUMBER, .bounds = &ITERATIONS, .fallback = "auto",
    .words = AUTO)

/* [body] and [shape] */
ROW(KEY_BODY, "body", SHAPE, .notation = AS_NAMES)
ROW(KEY_BODY_TYPE, "type", BODY, AS_WORD, .fallback = "dynamic", .words = BODY_TYPES)
ROW(KEY_SHAPE, "shape", BODY | SHAPE, AS_WORD, .words = OUTLINES)
ROW(KEY_SIZE, "size", BODY | SHAPE, AS_PAIR, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_RADIUS, "radius", BODY | SHAPE, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_VERTICES, "vertices", BODY | SHAPE, AS_POINTS, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_SIDES, "sides", BODY | SHAPE, AS_NUMBER, .bounds = &SIDES)
ROW(KEY_CAPSULE_LENGTH, "length", BODY | SHAPE, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_POINTS, "points", BODY | SHAPE, AS_POINTS, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_CLOSED, "closed", BODY | SHAPE, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_POSITION, "position", BODY | SHAPE, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS,
    .fallback = "0, 0")
ROW(KEY_ANGLE, "angle", BODY | SHAPE, AS_NUMBER, .dimension = IN_ANGLE, .fallback = "0")
ROW(KEY_VELOCITY, "velocity", BODIES, AS_VECTOR, .dimension = IN_SPEED, .fallback = "0, 0")
ROW(KEY_ANGULAR_VELOCITY, "angular_velocity", BODY, AS_NUMBER, .dimension = IN_SPIN,
    .fallback = "0")
ROW(KEY_DENSITY, "density", BODIES | SHAPE, AS_NUMBER, .dimension = IN_DENSITY, .bounds = &MASSES,
    .fallback = "1")
ROW(KEY_MASS, "mass", BODIES | SHAPE, AS_NUMBER, .dimension = IN_MASS, .bounds = &MASSES)
ROW(KEY_FRICTION, "friction", BODIES | SHAPE, AS_NUMBER, .bounds = &NOT_NEGATIVE)
ROW(KEY_RESTITUTION, "restitution", BODIES | SHAPE, AS_NUMBER, .bounds = &FRACTIONS,
    .fallback = "0")
ROW(KEY_ROLLING_RESISTANCE, "rolling_resistance", BODIES | SHAPE, AS_NUMBER,
    .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_SURFACE_SPEED, "surface_speed", BODIES | SHAPE, AS_NUMBER, .dimension = IN_SPEED,
    .fallback = "0")
ROW(KEY_LINEAR_DAMPING, "linear_damping", BODIES, AS_NUMBER, .bounds = &NOT_NEGATIVE,
    .fallback = "0")
ROW(KEY_ANGULAR_DAMPING, "angular_damping", BODIES, AS_NUMBER, .bounds = &NOT_NEGATIVE,
    .fallback = "0")
ROW(KEY_DRAG, "drag", BODIES, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_GRAVITY_SCALE, "gravity_scale", BODIES, AS_NUMBER, .fallback = "1")
ROW(KEY_FIXED_ROTATION, "fixed_rotation", BODY, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_LAYER, "layer", BODIES, AS_NAMES, .fallback = "default")
ROW(KEY_COLLIDES_WITH, "collides_with", BODIES, AS_NAMES, .fallback = "all")
ROW(KEY_APPEAR, "appear", BODIES | TEXT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "0")
ROW(KEY_VANISH, "vanish", BODIES | JOINT | TEXT, AS_NUMBER, .dimension = IN_TIME,
    .bounds = &POSITIVE, .fallback = "never", .words = NEVER)
ROW(KEY_LIFETIME, "lifetime", BODIES, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE)
ROW(KEY_COUNT, "count", BODY | JOINT, AS_ONE_OR_TWO, .bounds = &COPIES)
ROW(KEY_LAYOUT, "layout", BODY, AS_WORD, .words = LAYOUTS)
ROW(KEY_SPACING, "spacing", BODY, AS_ONE_OR_TWO, .dimension = IN_LENGTH, .bounds = &GAPS)
ROW(KEY_EVERY, "every", BODY, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE)
ROW(KEY_COLOR, "color", BODIES | SHAPE | JOINT | TEXT, .notation = AS_COLOR)
ROW(KEY_LABEL, "label", BODIES, .notation = AS_TEXT)
ROW(KEY_VISIBLE, "visible", BODIES | JOINT, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_TRAIL, "trail", BODIES, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "none", .words = ALL_OR_NONE)
ROW(KEY_STROBE, "strobe", BODIES, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "none", .words = NONE)
ROW(KEY_ARROWS, "arrows", BODIES, AS_WORDS, .fallback = "none", .words = ARROWS)

/* [joint] */
ROW(KEY_JOINT_TYPE, "type", JOINT, AS_WORD, .words = JOINT_TYPES)
ROW(KEY_BODIES, "bodies", JOINT, .notation = AS_NAMES)
ROW(KEY_ANCHOR, "anchor", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_ANCHOR_A, "anchor_a", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_ANCHOR_B, "anchor_b", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_AXIS, "axis", JOINT, AS_VECTOR, .bounds = &OFFSETS)
ROW(KEY_OVER_A, "over_a", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_OVER_B, "over_b", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_JOINT_LENGTH, "length", JOINT, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &GAPS)
ROW(KEY_RATIO, "ratio", JOINT, AS_NUMBER, .fallback = "1")
ROW(KEY_LIMITS, "limits", JOINT | CHAIN, AS_PAIR, .dimension = IN_ANGLE)
ROW(KEY_MOTOR_SPEED, "motor_speed", JOINT | EVENT, AS_NUMBER, .dimension = IN_SPIN)
ROW(KEY_MAX_TORQUE, "max_torque", JOINT, AS_NUMBER, .dimension = IN_TORQUE, .bounds = &NOT_NEGATIVE,
    .fallback = "unlimited", .words = UNLIMITED)
ROW(KEY_MAX_FORCE, "max_force", JOINT, AS_NUMBER, .dimension = IN_FORCE, .bounds = &NOT_NEGATIVE,
    .fallback = "unlimited", .words = UNLIMITED)
ROW(KEY_STIFFNESS, "stiffness", JOINT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_DAMPING, "damping", JOINT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_FRICTION_TORQUE, "friction_torque", JOINT | CHAIN, AS_NUMBER, .dimension = IN_TORQUE,
    .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_FREQUENCY, "frequency", JOINT | CHAIN, AS_NUMBER, .dimension = IN_FREQUENCY,
    .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_DAMPING_RATIO, "damping_ratio", JOINT | CHAIN, AS_NUMBER, .bounds = &NOT_NEGATIVE,
    .fallback = "1")
ROW(KEY_BREAK_FORCE, "break_force", JOINT | CHAIN, AS_NUMBER, .dimension = IN_FORCE,
    .bounds = &POSITIVE, .fallback = "unlimited", .words = UNLIMITED)
ROW(KEY_COLLIDE, "collide", JOINT, AS_WORD, .fallback = "false", .words = YES_OR_NO)

/* [chain] */
ROW(KEY_FROM, "from", CHAIN, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_TO, "to", CHAIN, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_LINKS, "links", CHAIN, AS_NUMBER, .bounds = &COPIES)
ROW(KEY_THICKNESS, "thickness", CHAIN, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_CHAIN_LENGTH, "length", CHAIN_ALONE, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_ATTACH_FROM, "attach_from", CHAIN, AS_NAMES, .fallback = "world")
ROW(KEY_ATTACH_TO, "attach_to", CHAIN, AS_NAMES, .fallback = "none")

/* [event] */
ROW(KEY_TIME, "time", EVENT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE)
ROW(KEY_WHEN, "when", EVENT, .notation = AS_NAMES)
ROW(KEY_TARGET, "target", EVENT, AS_NAMES, .fallback = "world")
ROW(KEY_IMPULSE, "impulse", EVENT, AS_VECTOR, .dimension = IN_IMPULSE)
ROW(KEY_ANGULAR_IMPULSE, "angular_impulse", EVENT, AS_NUMBER, .dimension = IN_ANGULAR_IMPULSE)
ROW(KEY_FORCE, "force", EVENT, AS_VECTOR, .dimension = IN_FORCE)
ROW(KEY_TORQUE, "torque", EVENT, AS_NUMBER, .dimension = IN_TORQUE)
ROW(KEY_UNTIL, "until", EVENT, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE,
    .fallback = "end", .words = END)
ROW(KEY_LOCAL_POINT, "local_point", EVENT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_NEW_VELOCITY, "velocity", EVENT, AS_VECTOR, .dimension = IN_SPEED)
ROW(KEY_NEW_ANGULAR_VELOCITY, "angular_velocity", EVENT, AS_NUMBER, .dimension = IN_SPIN)
ROW(KEY_NEW_GRAVITY, "gravity", EVENT, AS_VECTOR, .dimension = IN_ACCELERATION, .words = NONE)
ROW(KEY_REMOVE, "remove", EVENT, AS_WORD, .fallback = "false", .words = YES_OR_NO)

/* [view], [text] and [plot] */
ROW(KEY_PIXELS, "size", VIEW, AS_PAIR, .dimension = IN_PIXELS, .bounds = &PIXELS,
    .fallback = "960, 540")
ROW(KEY_CENTER, "center", VIEW, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_WIDTH, "width", VIEW, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_FOLLOW, "follow", VIEW, AS_NAMES, .fallback = "none")
ROW(KEY_THEME, "theme", VIEW, AS_WORD, .fallback = "auto", .words = THEMES)
ROW(KEY_BACKGROUND, "background", VIEW, .notation = AS_COLOR)
ROW(KEY_GRID, "grid", VIEW, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_SPEED, "speed", VIEW, AS_NUMBER, .bounds = &SPEEDS, .fallback = "1")
ROW(KEY_LOOP, "loop", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_AUTOPLAY, "autoplay", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_CONTROLS, "controls", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_TEXT, "text", TEXT, .notation = AS_TEXT)
ROW(KEY_TEXT_POSITION, "position", TEXT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_X, "x", PLOT, AS_NAMES, .fallback = "time")
ROW(KEY_Y, "y", PLOT, .notation = AS_NAMES)
ROW(KEY_LABELS, "labels", PLOT, .notation = AS_TEXT)
ROW(KEY_X_LABEL, "x_label", PLOT, .notation = AS_TEXT)
ROW(KEY_Y_LABEL, "y_label", PLOT, .notation = AS_TEXT)
ROW(KEY_X_RANGE, "x_range", PLOT, AS_PAIR, .bounds = &AXIS_ENDS)
ROW(KEY_Y_RANGE, "y_range", PLOT, AS_PAIR, .bounds = &AXIS_ENDS)

/* [expect] and [measure] */
ROW(KEY_VALUE, "value", WATCHES, .notation = AS_NAMES)
ROW(KEY_EQUALS, "equals", EXPECT, AS_NUMBER, .words = YES_OR_NO)
ROW(KEY_TOLERANCE, "tolerance", EXPECT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "1e-9")
ROW(KEY_MIN, "min", EXPECT, .notation = AS_NUMBER)
ROW(KEY_MAX, "max", EXPECT, .notation = AS_NUMBER)
ROW(KEY_AT, "at", EXPECT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "end", .words = MOMENTS)
ROW(KEY_TAKEN_AT, "at", MEASURE, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "end", .words = AT_THE_END)
ROW(KEY_LOOK_WHEN, "when", WATCHES, .notation = AS_NAMES)
ROW(KEY_TAKE, "take", MEASURE, AS_WORD, .words = TAKES)
ROW(KEY_LOOK_FROM, "from", WATCHES, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "0")
ROW(KEY_LOOK_TO, "to", WATCHES, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE,
    .fallback = "end", .words = END)

/* Any line of [params] */
ROW(KEY_PARAM, "param", 0, AS_NUMBER, .dimension = IN_ANY)
// clang-format on
