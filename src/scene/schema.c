#include "schema.h"

#include "bounds.h"
#include <scene/load.h>

const char *const KIND_NAMES[KIND_UNKNOWN] = {"scene", "world", "view",  "defaults", "params",
                                              "body",  "shape", "joint", "chain",    "event",
                                              "text",  "plot",  "expect"};

/* Where a key may be written. [defaults] takes what bodies and chains take. */
enum {
    SCENE = 1 << KIND_SCENE,
    WORLD = 1 << KIND_WORLD,
    VIEW = 1 << KIND_VIEW,
    BODY = 1 << KIND_BODY | 1 << KIND_DEFAULTS,
    SHAPE = 1 << KIND_SHAPE,
    JOINT = 1 << KIND_JOINT,
    CHAIN_ALONE = 1 << KIND_CHAIN,
    CHAIN = CHAIN_ALONE | 1 << KIND_DEFAULTS,
    BODIES = BODY | CHAIN,
    EVENT = 1 << KIND_EVENT,
    TEXT = 1 << KIND_TEXT,
    PLOT = 1 << KIND_PLOT,
    EXPECT = 1 << KIND_EXPECT,
    NAMED = 1 << KIND_BODY | SHAPE | JOINT | CHAIN_ALONE | EVENT | TEXT | PLOT | EXPECT
};

static const Bounds NOT_NEGATIVE = {0, .most = DBL_MAX};
static const Bounds POSITIVE = {0, DBL_MAX, .above = true};
static const Bounds FRACTIONS = {0, .most = 1};
static const Bounds SIZES = {SMALLEST_SIZE, .most = LARGEST_SIZE};
static const Bounds GAPS = {0, .most = LARGEST_SIZE};
static const Bounds OFFSETS = {-LARGEST_SIZE, .most = LARGEST_SIZE};
static const Bounds MASSES = {1e-50, .most = 1e50};
static const Bounds SPEEDS = {1e-6, .most = 1e6};
static const Bounds COPIES = {1, MAX_BODIES, .whole = true};
static const Bounds SIDES = {3, MP_MAX_POLYGON_VERTICES, .whole = true};
static const Bounds FRAMES = {0, SCENE_MAX_FRAMES, .whole = true};
static const Bounds FPS = {1, SCENE_MAX_FPS, .whole = true};
static const Bounds RATES = {1, MAX_RATE, .whole = true};
static const Bounds SUBSTEPS = {1, MP_MAX_SUBSTEPS, .whole = true};
static const Bounds ITERATIONS = {1, MP_MAX_ITERATIONS, .whole = true};
static const Bounds SEEDS = {-1e15, 1e15, .whole = true};
static const Bounds PIXELS = {16, 16384, .whole = true};

const Word YES_OR_NO[] = {{"true", 1}, {"false", 0}, {"yes", 1}, {"no", 0}, {"on", 1},
                          {"off", 0},  {"1", 1},     {"0", 0},   {0}};
static const Word AUTO[] = {{"auto", 0}, {0}};
static const Word NONE[] = {{"none", 0}, {0}};
static const Word NEVER[] = {{"never", SCENE_FOREVER}, {0}};
static const Word END[] = {{"end", SCENE_FOREVER}, {0}};
static const Word UNLIMITED[] = {{"unlimited", MP_UNLIMITED}, {0}};
static const Word ALL_OR_NONE[] = {{"all", SCENE_FOREVER}, {"none", 0}, {0}};
static const Word MOMENTS[] = {{"end", AT_END}, {"always", AT_ALWAYS}, {"ever", AT_EVER}, {0}};
static const Word THEMES[] = {
    {"auto", SCENE_THEME_AUTO}, {"light", SCENE_THEME_LIGHT}, {"dark", SCENE_THEME_DARK}, {0}};
static const Word BODY_TYPES[] = {{"dynamic", MP_BODY_DYNAMIC},
                                  {"static", MP_BODY_STATIC},
                                  {"kinematic", MP_BODY_KINEMATIC},
                                  {0}};
static const Word OUTLINES[] = {{"box", OUTLINE_BOX},
                                {"circle", OUTLINE_CIRCLE},
                                {"polygon", OUTLINE_POLYGON | OUTLINE_REGULAR},
                                {"capsule", OUTLINE_CAPSULE},
                                {"polyline", OUTLINE_POLYLINE},
                                {"none", OUTLINE_NONE},
                                {0}};
static const Word LAYOUTS[] = {{"row", LAYOUT_ROW},
                               {"column", LAYOUT_COLUMN},
                               {"grid", LAYOUT_GRID},
                               {"pyramid", LAYOUT_PYRAMID},
                               {0}};
static const Word ARROWS[] = {{"velocity", SCENE_ARROW_VELOCITY},
                              {"acceleration", SCENE_ARROW_ACCELERATION},
                              {"forces", SCENE_ARROW_FORCES},
                              {"none", 0},
                              {0}};
static const Word JOINT_TYPES[] = {{"revolute", MP_JOINT_REVOLUTE},
                                   {"hinge", MP_JOINT_REVOLUTE},
                                   {"prismatic", MP_JOINT_PRISMATIC},
                                   {"slider", MP_JOINT_PRISMATIC},
                                   {"distance", MP_JOINT_DISTANCE},
                                   {"rod", MP_JOINT_DISTANCE},
                                   {"rope", MP_JOINT_ROPE},
                                   {"spring", MP_JOINT_SPRING},
                                   {"angle_limit", MP_JOINT_ANGLE_LIMIT},
                                   {"motor", MP_JOINT_MOTOR},
                                   {"weld", MP_JOINT_WELD},
                                   {"wheel", MP_JOINT_WHEEL},
                                   {"pulley", MP_JOINT_PULLEY},
                                   {"gear", MP_JOINT_GEAR},
                                   {0}};

const KeyRule KEY_RULES[KEY_UNKNOWN] = {
    [KEY_LIKE] = {"like", NAMED, .notation = AS_NAMES},
    [KEY_TITLE] = {"title", SCENE | PLOT, .notation = AS_TEXT},
    [KEY_DESCRIPTION] = {"description", SCENE, .notation = AS_TEXT},
    [KEY_DURATION] = {"duration", SCENE, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
                      .fallback = "4"},
    [KEY_FRAMES] = {"frames", SCENE, AS_NUMBER, .bounds = &FRAMES},
    [KEY_FPS] = {"fps", SCENE, AS_NUMBER, .bounds = &FPS, .fallback = "60"},
    [KEY_SEED] = {"seed", SCENE, AS_NUMBER, .bounds = &SEEDS, .fallback = "0"},
    [KEY_VERSION] = {"version", SCENE, AS_NUMBER, .bounds = &COPIES, .fallback = "1"},
    [KEY_GRAVITY] = {"gravity", WORLD, AS_VECTOR, .dimension = IN_ACCELERATION,
                     .fallback = "0, -9.81", .words = NONE},
    [KEY_ATTRACTION] = {"attraction", WORLD, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_SLEEP] = {"sleep", WORLD | BODIES, AS_WORD, .fallback = "true", .words = YES_OR_NO},
    [KEY_RATE] = {"rate", WORLD, AS_NUMBER, .dimension = IN_FREQUENCY, .bounds = &RATES,
                  .fallback = "auto", .words = AUTO},
    [KEY_SUBSTEPS] = {"substeps", WORLD, AS_NUMBER, .bounds = &SUBSTEPS, .fallback = "auto",
                      .words = AUTO},
    [KEY_ITERATIONS] = {"iterations", WORLD, AS_NUMBER, .bounds = &ITERATIONS, .fallback = "auto",
                        .words = AUTO},

    [KEY_BODY] = {"body", SHAPE, .notation = AS_NAMES},
    [KEY_BODY_TYPE] = {"type", BODY, AS_WORD, .fallback = "dynamic", .words = BODY_TYPES},
    [KEY_SHAPE] = {"shape", BODY | SHAPE, AS_WORD, .words = OUTLINES},
    [KEY_SIZE] = {"size", BODY | SHAPE, AS_PAIR, .dimension = IN_LENGTH, .bounds = &SIZES},
    [KEY_RADIUS] = {"radius", BODY | SHAPE, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES},
    [KEY_VERTICES] = {"vertices", BODY | SHAPE, AS_POINTS, .dimension = IN_LENGTH,
                      .bounds = &OFFSETS},
    [KEY_SIDES] = {"sides", BODY | SHAPE, AS_NUMBER, .bounds = &SIDES},
    [KEY_CAPSULE_LENGTH] = {"length", BODY | SHAPE, AS_NUMBER, .dimension = IN_LENGTH,
                            .bounds = &SIZES},
    [KEY_POINTS] = {"points", BODY | SHAPE, AS_POINTS, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_CLOSED] = {"closed", BODY | SHAPE, AS_WORD, .fallback = "false", .words = YES_OR_NO},
    [KEY_POSITION] = {"position", BODY | SHAPE, AS_VECTOR, .dimension = IN_LENGTH,
                      .bounds = &OFFSETS, .fallback = "0, 0"},
    [KEY_ANGLE] = {"angle", BODY | SHAPE, AS_NUMBER, .dimension = IN_ANGLE, .fallback = "0"},
    [KEY_VELOCITY] = {"velocity", BODIES, AS_VECTOR, .dimension = IN_SPEED, .fallback = "0, 0"},
    [KEY_ANGULAR_VELOCITY] = {"angular_velocity", BODY, AS_NUMBER, .dimension = IN_SPIN,
                              .fallback = "0"},
    [KEY_DENSITY] = {"density", BODIES | SHAPE, AS_NUMBER, .dimension = IN_DENSITY,
                     .bounds = &MASSES, .fallback = "1"},
    [KEY_MASS] = {"mass", BODIES | SHAPE, AS_NUMBER, .dimension = IN_MASS, .bounds = &MASSES},
    [KEY_FRICTION] = {"friction", BODIES | SHAPE, AS_NUMBER, .bounds = &NOT_NEGATIVE},
    [KEY_RESTITUTION] = {"restitution", BODIES | SHAPE, AS_NUMBER, .bounds = &FRACTIONS,
                         .fallback = "0"},
    [KEY_ROLLING_RESISTANCE] = {"rolling_resistance", BODIES | SHAPE, AS_NUMBER,
                                .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_SURFACE_SPEED] = {"surface_speed", BODIES | SHAPE, AS_NUMBER, .dimension = IN_SPEED,
                           .fallback = "0"},
    [KEY_LINEAR_DAMPING] = {"linear_damping", BODIES, AS_NUMBER, .bounds = &NOT_NEGATIVE,
                            .fallback = "0"},
    [KEY_ANGULAR_DAMPING] = {"angular_damping", BODIES, AS_NUMBER, .bounds = &NOT_NEGATIVE,
                             .fallback = "0"},
    [KEY_DRAG] = {"drag", BODIES, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_GRAVITY_SCALE] = {"gravity_scale", BODIES, AS_NUMBER, .fallback = "1"},
    [KEY_FIXED_ROTATION] = {"fixed_rotation", BODY, AS_WORD, .fallback = "false",
                            .words = YES_OR_NO},
    [KEY_LAYER] = {"layer", BODIES, AS_NAMES, .fallback = "default"},
    [KEY_COLLIDES_WITH] = {"collides_with", BODIES, AS_NAMES, .fallback = "all"},
    [KEY_APPEAR] = {"appear", BODIES | TEXT, AS_NUMBER, .dimension = IN_TIME,
                    .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_VANISH] = {"vanish", BODIES | JOINT | TEXT, AS_NUMBER, .dimension = IN_TIME,
                    .bounds = &POSITIVE, .fallback = "never", .words = NEVER},
    [KEY_LIFETIME] = {"lifetime", BODIES, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE},
    [KEY_COUNT] = {"count", BODY | JOINT, AS_ONE_OR_TWO, .bounds = &COPIES},
    [KEY_LAYOUT] = {"layout", BODY, AS_WORD, .words = LAYOUTS},
    [KEY_SPACING] = {"spacing", BODY, AS_ONE_OR_TWO, .dimension = IN_LENGTH, .bounds = &GAPS},
    [KEY_EVERY] = {"every", BODY, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE},
    [KEY_COLOR] = {"color", BODIES | SHAPE | JOINT | TEXT, .notation = AS_COLOR},
    [KEY_LABEL] = {"label", BODIES, .notation = AS_TEXT},
    [KEY_VISIBLE] = {"visible", BODIES | JOINT, AS_WORD, .fallback = "true", .words = YES_OR_NO},
    [KEY_TRAIL] = {"trail", BODIES, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
                   .fallback = "none", .words = ALL_OR_NONE},
    [KEY_STROBE] = {"strobe", BODIES, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
                    .fallback = "none", .words = NONE},
    [KEY_ARROWS] = {"arrows", BODIES, AS_WORDS, .fallback = "none", .words = ARROWS},

    [KEY_JOINT_TYPE] = {"type", JOINT, AS_WORD, .words = JOINT_TYPES},
    [KEY_BODIES] = {"bodies", JOINT, .notation = AS_NAMES},
    [KEY_ANCHOR] = {"anchor", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_ANCHOR_A] = {"anchor_a", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_ANCHOR_B] = {"anchor_b", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_AXIS] = {"axis", JOINT, AS_VECTOR, .bounds = &OFFSETS},
    [KEY_OVER_A] = {"over_a", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_OVER_B] = {"over_b", JOINT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_JOINT_LENGTH] = {"length", JOINT, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &GAPS},
    [KEY_RATIO] = {"ratio", JOINT, AS_NUMBER, .fallback = "1"},
    [KEY_LIMITS] = {"limits", JOINT | CHAIN, AS_PAIR, .dimension = IN_ANGLE},
    [KEY_MOTOR_SPEED] = {"motor_speed", JOINT | EVENT, AS_NUMBER, .dimension = IN_SPIN},
    [KEY_MAX_TORQUE] = {"max_torque", JOINT, AS_NUMBER, .dimension = IN_TORQUE,
                        .bounds = &NOT_NEGATIVE, .fallback = "unlimited", .words = UNLIMITED},
    [KEY_MAX_FORCE] = {"max_force", JOINT, AS_NUMBER, .dimension = IN_FORCE,
                       .bounds = &NOT_NEGATIVE, .fallback = "unlimited", .words = UNLIMITED},
    [KEY_STIFFNESS] = {"stiffness", JOINT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_DAMPING] = {"damping", JOINT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_FRICTION_TORQUE] = {"friction_torque", JOINT | CHAIN, AS_NUMBER, .dimension = IN_TORQUE,
                             .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_FREQUENCY] = {"frequency", JOINT | CHAIN, AS_NUMBER, .dimension = IN_FREQUENCY,
                       .bounds = &NOT_NEGATIVE, .fallback = "0"},
    [KEY_DAMPING_RATIO] = {"damping_ratio", JOINT | CHAIN, AS_NUMBER, .bounds = &NOT_NEGATIVE,
                           .fallback = "1"},
    [KEY_BREAK_FORCE] = {"break_force", JOINT | CHAIN, AS_NUMBER, .dimension = IN_FORCE,
                         .bounds = &POSITIVE, .fallback = "unlimited", .words = UNLIMITED},
    [KEY_COLLIDE] = {"collide", JOINT, AS_WORD, .fallback = "false", .words = YES_OR_NO},

    [KEY_FROM] = {"from", CHAIN, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_TO] = {"to", CHAIN, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_LINKS] = {"links", CHAIN, AS_NUMBER, .bounds = &COPIES},
    [KEY_THICKNESS] = {"thickness", CHAIN, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES},
    [KEY_CHAIN_LENGTH] = {"length", CHAIN_ALONE, AS_NUMBER, .dimension = IN_LENGTH,
                          .bounds = &SIZES},
    [KEY_ATTACH_FROM] = {"attach_from", CHAIN, AS_NAMES, .fallback = "world"},
    [KEY_ATTACH_TO] = {"attach_to", CHAIN, AS_NAMES, .fallback = "none"},

    [KEY_TIME] = {"time", EVENT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE},
    [KEY_WHEN] = {"when", EVENT, .notation = AS_NAMES},
    [KEY_TARGET] = {"target", EVENT, AS_NAMES, .fallback = "world"},
    [KEY_IMPULSE] = {"impulse", EVENT, AS_VECTOR, .dimension = IN_IMPULSE},
    [KEY_ANGULAR_IMPULSE] = {"angular_impulse", EVENT, AS_NUMBER, .dimension = IN_ANGULAR_IMPULSE},
    [KEY_FORCE] = {"force", EVENT, AS_VECTOR, .dimension = IN_FORCE},
    [KEY_TORQUE] = {"torque", EVENT, AS_NUMBER, .dimension = IN_TORQUE},
    [KEY_UNTIL] = {"until", EVENT, AS_NUMBER, .dimension = IN_TIME, .bounds = &POSITIVE,
                   .fallback = "end", .words = END},
    [KEY_LOCAL_POINT] = {"local_point", EVENT, AS_VECTOR, .dimension = IN_LENGTH,
                         .bounds = &OFFSETS},
    [KEY_NEW_VELOCITY] = {"velocity", EVENT, AS_VECTOR, .dimension = IN_SPEED},
    [KEY_NEW_ANGULAR_VELOCITY] = {"angular_velocity", EVENT, AS_NUMBER, .dimension = IN_SPIN},
    [KEY_NEW_GRAVITY] = {"gravity", EVENT, AS_VECTOR, .dimension = IN_ACCELERATION, .words = NONE},
    [KEY_REMOVE] = {"remove", EVENT, AS_WORD, .fallback = "false", .words = YES_OR_NO},

    [KEY_PIXELS] = {"size", VIEW, AS_PAIR, .dimension = IN_PIXELS, .bounds = &PIXELS,
                    .fallback = "960, 540"},
    [KEY_CENTER] = {"center", VIEW, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_WIDTH] = {"width", VIEW, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES},
    [KEY_FOLLOW] = {"follow", VIEW, AS_NAMES, .fallback = "none"},
    [KEY_THEME] = {"theme", VIEW, AS_WORD, .fallback = "auto", .words = THEMES},
    [KEY_BACKGROUND] = {"background", VIEW, .notation = AS_COLOR},
    [KEY_GRID] = {"grid", VIEW, AS_WORD, .fallback = "false", .words = YES_OR_NO},
    [KEY_SPEED] = {"speed", VIEW, AS_NUMBER, .bounds = &SPEEDS, .fallback = "1"},
    [KEY_LOOP] = {"loop", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO},
    [KEY_AUTOPLAY] = {"autoplay", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO},
    [KEY_CONTROLS] = {"controls", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO},
    [KEY_TEXT] = {"text", TEXT, .notation = AS_TEXT},
    [KEY_TEXT_POSITION] = {"position", TEXT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS},
    [KEY_X] = {"x", PLOT, AS_NAMES, .fallback = "time"},
    [KEY_Y] = {"y", PLOT, .notation = AS_NAMES},

    [KEY_VALUE] = {"value", EXPECT, .notation = AS_NAMES},
    [KEY_EQUALS] = {"equals", EXPECT, AS_NUMBER, .words = YES_OR_NO},
    [KEY_TOLERANCE] = {"tolerance", EXPECT, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "1e-9"},
    [KEY_MIN] = {"min", EXPECT, .notation = AS_NUMBER},
    [KEY_MAX] = {"max", EXPECT, .notation = AS_NUMBER},
    [KEY_AT] = {"at", EXPECT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
                .fallback = "end", .words = MOMENTS},

    [KEY_PARAM] = {"param", 0, AS_NUMBER, .dimension = IN_ANY},
};

static const Word OTHER_SPELLINGS[] = {{"colour", KEY_COLOR}, {"centre", KEY_CENTER}, {0}};

Kind kind_find(Span name) {
    Kind kind = KIND_SCENE;
    while (kind < KIND_UNKNOWN && !span_is(name, KIND_NAMES[kind])) {
        kind++;
    }
    return kind;
}

Key key_find(Kind kind, Span name) {
    for (Key key = KEY_LIKE; key < KEY_UNKNOWN; key++) {
        if (kind_takes(kind, key) && span_is(name, KEY_RULES[key].name)) {
            return key;
        }
    }
    const Word *spelling = word_find(OTHER_SPELLINGS, name);
    return spelling && kind_takes(kind, (Key)spelling->value) ? (Key)spelling->value : KEY_UNKNOWN;
}

const Word *word_find(const Word *words, Span name) {
    for (; words && words->name; words++) {
        if (span_is(name, words->name)) {
            return words;
        }
    }
    return NULL;
}
