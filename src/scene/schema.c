#include "schema.h"

#include "bounds.h"
#include <scene/load.h>

const char *const KIND_NAMES[KIND_UNKNOWN] = {
#define SECTION(kind, name, ...) name,
#include "keys.h"
};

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
    FORCE = 1 << KIND_FORCE,
    POINT = 1 << KIND_POINT,
    TEXT = 1 << KIND_TEXT,
    PLOT = 1 << KIND_PLOT,
    EXPECT = 1 << KIND_EXPECT,
    MEASURE = 1 << KIND_MEASURE,
    WATCHES = EXPECT | MEASURE,
    NAMED = (1 << KIND_UNKNOWN) - (1 << KIND_BODY)
};

static const Bounds NOT_NEGATIVE = {0, .most = DBL_MAX};
static const Bounds POSITIVE = {0, DBL_MAX, .above = true};
static const Bounds FRACTIONS = {0, .most = 1};
static const Bounds SIZES = {SMALLEST_SIZE, .most = LARGEST_SIZE};
static const Bounds GAPS = {0, .most = LARGEST_SIZE};
static const Bounds OFFSETS = {-LARGEST_SIZE, .most = LARGEST_SIZE};
static const Bounds MASSES = {1e-50, .most = 1e50};
static const Bounds DURATIONS = {SHORTEST_RUN, .most = LONGEST_RUN};
static const Bounds SPEEDS = {1e-6, .most = 1e6};
static const Bounds COPIES = {1, MAX_BODIES, .whole = true};
static const Bounds SIDES = {3, MP_MAX_POLYGON_VERTICES, .whole = true};
static const Bounds FRAMES = {0, SCENE_MAX_FRAMES, .whole = true};
static const Bounds FPS = {1, SCENE_MAX_FPS, .whole = true};
static const Bounds RATES = {LEAST_RATE, .most = MOST_RATE};
static const Bounds SUBSTEPS = {1, MP_MAX_SUBSTEPS, .whole = true};
static const Bounds ITERATIONS = {1, MP_MAX_ITERATIONS, .whole = true};
static const Bounds SEEDS = {-1e15, 1e15, .whole = true};
static const Bounds AXIS_ENDS = {-1e100, .most = 1e100};
static const Bounds PIXELS = {16, 16384, .whole = true};

const Word YES_OR_NO[] = {{"true", 1}, {"false", 0}, {"yes", 1}, {"no", 0}, {"on", 1},
                          {"off", 0},  {"1", 1},     {"0", 0},   {0}};
static const Word AUTO[] = {{"auto", 0}, {0}};
static const Word NONE[] = {{"none", 0}, {0}};
static const Word NEVER[] = {{"never", SCENE_FOREVER}, {0}};
static const Word END[] = {{"end", SCENE_FOREVER}, {0}};
static const Word UNLIMITED[] = {{"unlimited", MP_UNLIMITED}, {0}};
static const Word ALL_OR_NONE[] = {{"all", SCENE_FOREVER}, {"none", 0}, {0}};

#define CHOICES(list, ...) static const Word list[] = {__VA_ARGS__, {0}};
#define RANGE(bounds, ...) static const Bounds bounds = {__VA_ARGS__};
#include "keys.h"

const KeyRule KEY_RULES[KEY_UNKNOWN] = {
#define ROW(key, ...) {__VA_ARGS__},
#include "keys.h"
};

static const Word OTHER_SPELLINGS[] = {
    {"colour", KEY_COLOR}, {"centre", KEY_CENTER}, {"centre_of_mass", KEY_CENTER_OF_MASS}, {0}};

Kind kind_find(Span name) {
    Kind kind = KIND_SCENE;
    while (kind < KIND_UNKNOWN && !span_is(name, KIND_NAMES[kind])) {
        kind++;
    }
    return kind;
}

/* Keys and words are in lower case, and most differ in their first letter. */
Key key_find(Kind kind, Span name) {
    char first = lower_case(span_peek(name));
    for (Key key = KEY_LIKE; key < KEY_UNKNOWN; key++) {
        if (*KEY_RULES[key].name == first && kind_takes(kind, key) &&
            span_is(name, KEY_RULES[key].name)) {
            return key;
        }
    }
    const Word *spelling = word_find(OTHER_SPELLINGS, name);
    return spelling && kind_takes(kind, (Key)spelling->value) ? (Key)spelling->value : KEY_UNKNOWN;
}

const Word *word_find(const Word *words, Span name) {
    char first = lower_case(span_peek(name));
    for (; words && words->name; words++) {
        if (*words->name == first && span_is(name, words->name)) {
            return words;
        }
    }
    return NULL;
}
