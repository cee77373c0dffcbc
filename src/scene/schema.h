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
    KIND_MEASURE,
    KIND_UNKNOWN /* a header that was refused; also the number of kinds */
} Kind;

typedef enum Key {
#define ROW(key, ...) key,
#include "keys.h"
#undef ROW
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
