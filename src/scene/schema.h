/* The one table of sections and keys, behind parsing, defaults, ranges, suggestions and the manual.
 */
#ifndef MOONPHYS_SCENE_SCHEMA_H
#define MOONPHYS_SCENE_SCHEMA_H

#include "bodies/choices.h"
#include "values/units.h"
#include <base/span.h>

typedef enum Kind {
#define SECTION(kind, ...) kind,
#include "keys.h"
    KIND_UNKNOWN /* a header that was refused; also the number of kinds */
} Kind;

typedef enum Key {
#define ROW(key, ...) key,
#include "keys.h"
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
