/* [body] and [shape]. Other sections share some of these keys. */
// clang-format off
SECTION(KIND_BODY, "body", BODY_PASS, build_bodies)
SECTION(KIND_SHAPE, "shape", FRAME_PASS, attach_shape)

CHOICES(BODY_TYPES, {"dynamic", MP_BODY_DYNAMIC}, {"static", MP_BODY_STATIC},
    {"kinematic", MP_BODY_KINEMATIC})
CHOICES(OUTLINES, {"box", OUTLINE_BOX}, {"circle", OUTLINE_CIRCLE},
    {"polygon", OUTLINE_POLYGON | OUTLINE_REGULAR}, {"capsule", OUTLINE_CAPSULE},
    {"polyline", OUTLINE_POLYLINE}, {"arc", OUTLINE_ARC}, {"curve", OUTLINE_CURVE},
    {"path", OUTLINE_PATH}, {"none", OUTLINE_NONE})
/* Each is the inertia over mass · radius², negated to tell it from a number. */
CHOICES(ROUND_BODIES, {"hoop", -1}, {"disc", -0.5}, {"shell", -2.0 / 3}, {"sphere", -0.4})
RANGE(INERTIAS, 1e-100, .most = 1e100)
CHOICES(LAYOUTS, {"row", LAYOUT_ROW}, {"column", LAYOUT_COLUMN}, {"grid", LAYOUT_GRID},
    {"pyramid", LAYOUT_PYRAMID})

ROW(KEY_BODY, "body", SHAPE, .notation = AS_NAMES)
ROW(KEY_BODY_TYPE, "type", BODY, AS_WORD, .fallback = "dynamic", .words = BODY_TYPES)
ROW(KEY_SHAPE, "shape", BODY | SHAPE, AS_WORD, .words = OUTLINES)
ROW(KEY_SIZE, "size", BODY | SHAPE, AS_PAIR, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_RADIUS, "radius", BODY | SHAPE, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_VERTICES, "vertices", BODY | SHAPE, AS_POINTS, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_SIDES, "sides", BODY | SHAPE, AS_NUMBER, .bounds = &SIDES)
ROW(KEY_CAPSULE_LENGTH, "length", BODY | SHAPE, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_POINTS, "points", BODY | SHAPE, AS_POINTS, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_SMOOTH, "smooth", BODY | SHAPE, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_ARC, "arc", BODY | SHAPE, AS_PAIR, .dimension = IN_DEGREES)
ROW(KEY_CURVE, "curve", BODY | SHAPE, AS_NAMES, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_CURVE_RANGE, "range", BODY | SHAPE, AS_PAIR, .dimension = IN_ANY, .bounds = &AXIS_ENDS)
ROW(KEY_PATH, "path", BODY | SHAPE, .notation = AS_NAMES)
ROW(KEY_PATH_SCALE, "scale", BODY | SHAPE, AS_ONE_OR_TWO, .dimension = IN_LENGTH,
    .bounds = &OFFSETS, .fallback = "1")
/* In [defaults], `thickness` is that of chains. */
ROW(KEY_WIRE_THICKNESS, "thickness", 1 << KIND_BODY | SHAPE, AS_NUMBER, .dimension = IN_LENGTH,
    .bounds = &SIZES)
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
ROW(KEY_INERTIA, "inertia", BODY, AS_NUMBER, .dimension = IN_INERTIA, .bounds = &INERTIAS,
    .words = ROUND_BODIES)
ROW(KEY_CENTER_OF_MASS, "center_of_mass", BODY, AS_VECTOR, .dimension = IN_LENGTH,
    .bounds = &OFFSETS)
ROW(KEY_FRICTION, "friction", BODIES | SHAPE, AS_NUMBER, .bounds = &NOT_NEGATIVE)
ROW(KEY_STATIC_FRICTION, "static_friction", BODIES | SHAPE, AS_NUMBER, .bounds = &NOT_NEGATIVE)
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
ROW(KEY_SENSOR, "sensor", BODY | SHAPE, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_STICKY, "sticky", BODIES, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_LAYER, "layer", BODIES, AS_NAMES, .fallback = "default")
ROW(KEY_COLLIDES_WITH, "collides_with", BODIES, AS_NAMES, .fallback = "all")
ROW(KEY_APPEAR, "appear", BODIES | TEXT | FORCE | MARKS, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "0")
ROW(KEY_VANISH, "vanish", BODIES | JOINT | TEXT | FORCE | MARKS, AS_NUMBER, .dimension = IN_TIME,
    .bounds = &POSITIVE, .fallback = "never", .words = NEVER)
ROW(KEY_LIFETIME, "lifetime", BODIES, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE)
ROW(KEY_COUNT, "count", BODY | JOINT, AS_ONE_OR_TWO, .bounds = &COPIES)
ROW(KEY_LAYOUT, "layout", BODY, AS_WORD, .words = LAYOUTS)
ROW(KEY_SPACING, "spacing", BODY, AS_ONE_OR_TWO, .dimension = IN_LENGTH, .bounds = &GAPS)
ROW(KEY_EVERY, "every", BODY, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE)
// clang-format on
