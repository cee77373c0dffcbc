/* [joint] and [chain]. The keys from KEY_ANCHOR to KEY_FRICTION_TORQUE depend on the type. */
// clang-format off
SECTION(KIND_JOINT, "joint", JOINT_PASS, build_joints)
SECTION(KIND_CHAIN, "chain", BODY_PASS, build_chain)

CHOICES(JOINT_TYPES, {"revolute", MP_JOINT_REVOLUTE}, {"hinge", MP_JOINT_REVOLUTE},
    {"prismatic", MP_JOINT_PRISMATIC}, {"slider", MP_JOINT_PRISMATIC},
    {"distance", MP_JOINT_DISTANCE}, {"rod", MP_JOINT_DISTANCE}, {"rope", MP_JOINT_ROPE},
    {"spring", MP_JOINT_SPRING}, {"angle_limit", MP_JOINT_ANGLE_LIMIT}, {"motor", MP_JOINT_MOTOR},
    {"weld", MP_JOINT_WELD}, {"wheel", MP_JOINT_WHEEL}, {"pulley", MP_JOINT_PULLEY},
    {"gear", MP_JOINT_GEAR}, {"slot", MP_JOINT_SLOT}, {"friction", MP_JOINT_FRICTION},
    {"rail", MP_JOINT_RAIL})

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
ROW(KEY_JOINTS, "joints", JOINT, .notation = AS_NAMES)
ROW(KEY_WOUND, "wound", JOINT, .notation = AS_NAMES)
ROW(KEY_LIMITS, "limits", JOINT | CHAIN, AS_PAIR, .dimension = IN_ANGLE)
ROW(KEY_MOTOR_SPEED, "motor_speed", JOINT | EVENT, AS_NUMBER, .dimension = IN_SPIN)
ROW(KEY_MAX_TORQUE, "max_torque", JOINT, AS_NUMBER, .dimension = IN_TORQUE, .bounds = &NOT_NEGATIVE,
    .fallback = "unlimited", .words = UNLIMITED)
ROW(KEY_MAX_FORCE, "max_force", JOINT, AS_NUMBER, .dimension = IN_FORCE, .bounds = &NOT_NEGATIVE,
    .fallback = "unlimited", .words = UNLIMITED)
ROW(KEY_STIFFNESS, "stiffness", JOINT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_DAMPING, "damping", JOINT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_REST, "rest", JOINT, AS_NUMBER, .dimension = IN_ANGLE, .fallback = "0")
ROW(KEY_FRICTION_FORCE, "friction_force", JOINT, AS_NUMBER, .dimension = IN_FORCE,
    .bounds = &NOT_NEGATIVE, .fallback = "0")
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
// clang-format on
