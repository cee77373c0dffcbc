/* What happens in a run, and what is asked of it. */
// clang-format off
SECTION(KIND_EVENT, "event", LAST_PASS, build_event)
SECTION(KIND_FORCE, "force", LAST_PASS, build_force)
SECTION(KIND_POINT, "point", LAST_PASS, build_point)
SECTION(KIND_EXPECT, "expect", LAST_PASS, build_expectation)
SECTION(KIND_MEASURE, "measure", MEASURE_PASS, build_measure)

CHOICES(AXES, {"world", 0}, {"body", 1})
CHOICES(MOMENTS, {"end", AT_END}, {"always", AT_ALWAYS}, {"ever", AT_EVER})
CHOICES(AT_THE_END, {"end", AT_END})
CHOICES(TAKES, {"max", SCENE_TAKE_MAX}, {"min", SCENE_TAKE_MIN}, {"mean", SCENE_TAKE_MEAN},
    {"rms", SCENE_TAKE_RMS}, {"integral", SCENE_TAKE_INTEGRAL}, {"period", SCENE_TAKE_PERIOD},
    {"count", SCENE_TAKE_COUNT})

/* [event] and [force] */
ROW(KEY_TIME, "time", EVENT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE)
ROW(KEY_WHEN, "when", EVENT, .notation = AS_NAMES)
ROW(KEY_TARGET, "target", EVENT, AS_NAMES, .fallback = "world")
ROW(KEY_IMPULSE, "impulse", EVENT, AS_VECTOR, .dimension = IN_IMPULSE)
ROW(KEY_ANGULAR_IMPULSE, "angular_impulse", EVENT, AS_NUMBER, .dimension = IN_ANGULAR_IMPULSE)
ROW(KEY_FORCE, "force", EVENT | FORCE, AS_VECTOR, .dimension = IN_FORCE)
ROW(KEY_TORQUE, "torque", EVENT | FORCE, AS_NUMBER, .dimension = IN_TORQUE)
ROW(KEY_POTENTIAL, "potential", FORCE, AS_NUMBER, .dimension = IN_ENERGY)
ROW(KEY_FORCE_TARGET, "target", FORCE, .notation = AS_NAMES)
ROW(KEY_AXES, "axes", FORCE, AS_WORD, .fallback = "world", .words = AXES)
ROW(KEY_UNTIL, "until", EVENT, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE,
    .fallback = "end", .words = END)
ROW(KEY_LOCAL_POINT, "local_point", EVENT | FORCE, AS_VECTOR, .dimension = IN_LENGTH,
    .bounds = &OFFSETS)
ROW(KEY_NEW_VELOCITY, "velocity", EVENT, AS_VECTOR, .dimension = IN_SPEED)
ROW(KEY_NEW_ANGULAR_VELOCITY, "angular_velocity", EVENT, AS_NUMBER, .dimension = IN_SPIN)
ROW(KEY_NEW_GRAVITY, "gravity", EVENT, AS_VECTOR, .dimension = IN_ACCELERATION, .words = NONE)
ROW(KEY_REMOVE, "remove", EVENT, AS_WORD, .fallback = "false", .words = YES_OR_NO)

/* [point] */
ROW(KEY_POINT_BODY, "body", POINT, .notation = AS_NAMES)
ROW(KEY_POINT_POSITION, "position", POINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)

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
ROW(KEY_RUNNING, "running", MEASURE, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_LOOK_FROM, "from", WATCHES, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "0")
ROW(KEY_LOOK_TO, "to", WATCHES, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE,
    .fallback = "end", .words = END)
// clang-format on
