/* The one table of sections and keys, behind parsing, defaults, ranges, suggestions and the manual.
 */
#ifndef MOONPHYS_SCENE_SCHEMA_H
#define MOONPHYS_SCENE_SCHEMA_H

#include "values/units.h"
#include <base/span.h>

typedef enum Kind {
    KIND_SCENE,
    KIND_WORLD,
    KIND_VIEW,
    KIND_DEFAULTS,
    KIND_PARAMS,
    KIND_BODY,
    KIND_SHAPE,
    KIND_JOINT,
    KIND_CHAIN,
    KIND_EVENT,
    KIND_TEXT,
    KIND_PLOT,
    KIND_EXPECT,
    KIND_UNKNOWN /* a header that was refused; also the number of kinds */
} Kind;

/* Order matters: keys that displace one another are neighbours, and those from KEY_ANCHOR to
 * KEY_FRICTION_TORQUE depend on the type of joint. */
typedef enum Key {
    KEY_LIKE,
    /* [scene] and [world] */
    KEY_TITLE,
    KEY_DESCRIPTION,
    KEY_DURATION,
    KEY_FRAMES,
    KEY_FPS,
    KEY_SEED,
    KEY_VERSION,
    KEY_GRAVITY,
    KEY_ATTRACTION,
    KEY_SLEEP,
    KEY_RATE,
    KEY_SUBSTEPS,
    KEY_ITERATIONS,
    /* [body] and [shape] */
    KEY_BODY,
    KEY_BODY_TYPE,
    KEY_SHAPE,
    KEY_SIZE,
    KEY_RADIUS,
    KEY_VERTICES,
    KEY_SIDES,
    KEY_CAPSULE_LENGTH,
    KEY_POINTS,
    KEY_CLOSED,
    KEY_POSITION,
    KEY_ANGLE,
    KEY_VELOCITY,
    KEY_ANGULAR_VELOCITY,
    KEY_DENSITY,
    KEY_MASS,
    KEY_FRICTION,
    KEY_RESTITUTION,
    KEY_ROLLING_RESISTANCE,
    KEY_SURFACE_SPEED,
    KEY_LINEAR_DAMPING,
    KEY_ANGULAR_DAMPING,
    KEY_DRAG,
    KEY_GRAVITY_SCALE,
    KEY_FIXED_ROTATION,
    KEY_LAYER,
    KEY_COLLIDES_WITH,
    KEY_APPEAR,
    KEY_VANISH,
    KEY_LIFETIME,
    KEY_COUNT,
    KEY_LAYOUT,
    KEY_SPACING,
    KEY_EVERY,
    KEY_COLOR,
    KEY_LABEL,
    KEY_VISIBLE,
    KEY_TRAIL,
    KEY_STROBE,
    KEY_ARROWS,
    /* [joint] */
    KEY_JOINT_TYPE,
    KEY_BODIES,
    KEY_ANCHOR,
    KEY_ANCHOR_A,
    KEY_ANCHOR_B,
    KEY_AXIS,
    KEY_OVER_A,
    KEY_OVER_B,
    KEY_JOINT_LENGTH,
    KEY_RATIO,
    KEY_LIMITS,
    KEY_MOTOR_SPEED,
    KEY_MAX_TORQUE,
    KEY_MAX_FORCE,
    KEY_STIFFNESS,
    KEY_DAMPING,
    KEY_FRICTION_TORQUE,
    KEY_FREQUENCY,
    KEY_DAMPING_RATIO,
    KEY_BREAK_FORCE,
    KEY_COLLIDE,
    /* [chain] */
    KEY_FROM,
    KEY_TO,
    KEY_LINKS,
    KEY_THICKNESS,
    KEY_CHAIN_LENGTH,
    KEY_ATTACH_FROM,
    KEY_ATTACH_TO,
    /* [event] */
    KEY_TIME,
    KEY_WHEN,
    KEY_TARGET,
    KEY_IMPULSE,
    KEY_ANGULAR_IMPULSE,
    KEY_FORCE,
    KEY_TORQUE,
    KEY_UNTIL,
    KEY_LOCAL_POINT,
    KEY_NEW_VELOCITY,
    KEY_NEW_ANGULAR_VELOCITY,
    KEY_NEW_GRAVITY,
    KEY_REMOVE,
    /* [view], [text] and [plot] */
    KEY_PIXELS,
    KEY_CENTER,
    KEY_WIDTH,
    KEY_FOLLOW,
    KEY_THEME,
    KEY_BACKGROUND,
    KEY_GRID,
    KEY_SPEED,
    KEY_LOOP,
    KEY_AUTOPLAY,
    KEY_CONTROLS,
    KEY_TEXT,
    KEY_TEXT_POSITION,
    KEY_X,
    KEY_Y,
    /* [expect] */
    KEY_VALUE,
    KEY_EQUALS,
    KEY_TOLERANCE,
    KEY_MIN,
    KEY_MAX,
    KEY_AT,
    /* Any line of [params] */
    KEY_PARAM,
    KEY_UNKNOWN /* also the number of keys */
} Key;

typedef enum Notation {
    AS_NUMBER,
    AS_PAIR,
    AS_ONE_OR_TWO,
    AS_VECTOR, /* a pair, or LENGTH at ANGLE */
    AS_POINTS,
    AS_WORD,
    AS_WORDS, /* any of the words, whose values are bits */
    AS_TEXT,
    AS_COLOR,
    AS_NAMES /* of sections, layers or quantities, which the section's own code looks up */
} Notation;

/* The numbers that a key allows. */
typedef struct Bounds {
    double least, most;
    bool above; /* `least` itself is left out */
    bool whole;
} Bounds;

/* A list of these ends with a NULL name. */
typedef struct Word {
    const char *name;
    double value;
} Word;

typedef struct KeyRule {
    const char *name;
    unsigned kinds; /* a bit for each kind of section that takes it */
    Notation notation;
    Dimension dimension;
    const Bounds *bounds; /* NULL allows any finite number */
    const char *fallback; /* the default, as it would be typed */
    const Word *words;    /* the choices, or what may stand in for a number */
} KeyRule;

/* Bits, because `polygon`, like `radius`, leaves more than one possible. */
typedef enum Outline {
    OUTLINE_CIRCLE = 1,
    OUTLINE_BOX = 2,
    OUTLINE_POLYGON = 4,
    OUTLINE_REGULAR = 8,
    OUTLINE_CAPSULE = 16,
    OUTLINE_POLYLINE = 32,
    OUTLINE_NONE = 64
} Outline;

typedef enum Layout { LAYOUT_NONE, LAYOUT_ROW, LAYOUT_COLUMN, LAYOUT_GRID, LAYOUT_PYRAMID } Layout;

/* The values of the words that `at` takes instead of a time. */
enum { AT_END = -1, AT_ALWAYS = -2, AT_EVER = -3 };

extern const char *const KIND_NAMES[KIND_UNKNOWN];
extern const KeyRule KEY_RULES[KEY_UNKNOWN];
extern const Word YES_OR_NO[];

/* Whether a file may have many sections of this kind, told apart by their names. */
static inline bool kind_is_named(Kind kind) {
    return kind >= KIND_BODY;
}

static inline bool kind_takes(Kind kind, Key key) {
    return (KEY_RULES[key].kinds >> kind & 1U) != 0;
}

Kind kind_find(Span name);
Key key_find(Kind kind, Span name);

/* NULL if `words` is NULL or does not hold it. */
const Word *word_find(const Word *words, Span name);

#endif
