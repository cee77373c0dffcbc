/* The second stage: an entry's text to a value, with a reader for each notation. */
#ifndef MOONPHYS_SCENE_READING_H
#define MOONPHYS_SCENE_READING_H

#include "loader.h"

/* ---- reading.c ---- */
typedef enum Liveness { NOT_LIVE, LIVE_OF_TIME, LIVE_OF_ANYTHING } Liveness;

typedef struct Reading {
    Loader *loader;
    Section *section; /* that is being built; the entry may be inherited */
    Entry *entry;
    int copy;
    int weight;       /* the readings whose work this one pays for */
    int random_count; /* of the random numbers drawn so far */
    int open_sums;    /* around the place being read */
    bool varies;      /* it used `i` or `random` */
    int each_copy;    /* from 1: the copy that a bare name stands for; 0 for none */
    int copies_named; /* the most that such a name had */
    bool uses_i, has_self;
    bool sum_varies;     /* an open sum used `self`, `i` or `random`, so copies cannot share it */
    bool may_be_radians; /* the number being read holds π, and no 180 or 360 */
    Liveness liveness;
    double first_time; /* as in the fields */
    /* If it may be live: takes braces that are, and otherwise leaves `rest` as it is. */
    bool (*take_live)(struct Reading *reading, Span *rest, SceneLive *live);
} Reading;

/* Reports an error, marks the entry as failed, and returns false. */
bool reading_refuse(Reading *reading, Span place, const char *text);
#define reading_fail(reading, place, ...)                                                          \
    reading_refuse(reading, place, arena_format(&(reading)->loader->arena, __VA_ARGS__))

/* Counts work toward its limit, and fails if it is passed. */
bool reading_charge(Reading *reading, int64_t work);

/* Warns once a section of what seems to be radians where degrees are wanted. */
void reading_warn_of_pi(Reading *reading, Span place, const char *mend);

/* ---- number_list.c ---- */
typedef enum Joiner {
    JOINED_BY_NOTHING, /* the first */
    JOINED_BY_SPACE,
    JOINED_BY_COMMA,
    JOINED_BY_TIGHT_COMMA, /* with no space on either side */
    JOINED_BY_AT
} Joiner;

typedef struct Number {
    Span place;   /* from its sign to its unit */
    Span numeral; /* empty for arithmetic */
    double value; /* in the units of the description */
    SceneLive live;
    Joiner joiner;
    bool has_unit;
    bool in_brackets;
} Number;

typedef struct Numbers {
    const Number *items; /* valid until the next list is read */
    int count;
} Numbers;

/* The number after an `at` is an angle, and stays in degrees. */
bool split_numbers(Reading *reading, Span text, const KeyRule *rule, Numbers *numbers);

/* What messages call the value: its key, or a param's name. */
const char *reading_name(const Reading *reading);

/* ---- decimal_comma.c ---- */
/* Fails if the list could be misread. `fits` says whether it has a count that its key takes. */
bool check_decimal_commas(Reading *reading, Numbers numbers, Notation notation, bool fits);

/* ---- numbers.c ---- */
static inline SceneLiveVector steady_vector(Vec2 vector) {
    return (SceneLiveVector){
        {vector.x, 1, SCENE_NONE, true}, {vector.y, 1, SCENE_NONE, true}, false};
}

/* Of a key that takes one number or a vector. */
bool read_live_numbers(Reading *reading, const KeyRule *rule, SceneLiveVector *live);
bool read_numbers(Reading *reading, Span text, const KeyRule *rule, Value *value);

/* ---- words.c ---- */
/* Gives the word's value as a number; for a list of words, the sum of their bits. */
bool read_words(Reading *reading, const KeyRule *rule, Value *value);

bool fail_for_unknown_word(Reading *reading, const KeyRule *rule, Span word);

/* "radius must be a finite number greater than 0..." */
const char *describe_allowed(Reading *reading, const KeyRule *rule);
bool fail_for_bounds(Reading *reading, const KeyRule *rule, Span number);

/* ---- text.c ---- */
/* Gives NULL for an empty text. */
bool read_text(Reading *reading, Value *value);

/* ---- color.c ---- */
bool read_color(Reading *reading, Value *value);

/* ---- scope.c ---- */
/* Its context is the reading. It refuses what is live, and has no conditions or sums. */
FormulaScope scope_of(Reading *reading);

/* That scope's `take_name`. */
bool take_constant(const FormulaScope *scope, Span *rest, Term *term);

/* The name that `rest` starts with if it is `time`, a measure's, or one whose quantity follows;
 * otherwise empty. */
Span live_name_at(Reading *reading, Span rest);

/* `rest` starts at a `{`, or at the `[` of an index, and is moved past the bracket that closes it.
 * The result is finite. */
bool take_arithmetic(Reading *reading, Span *rest, double *result);

/* Rounds a number that is whole but for rounding errors, and says whether it was. */
bool make_whole(double *number);

/* ---- params.c ---- */
/* Fails if the entry's name cannot be a param's. */
bool params_add(Loader *loader, Entry *entry);

/* NULL if there is no such param. */
Entry *params_entry(const Loader *loader, Span name);

void params_report_unknown(Loader *loader, Span name);

bool params_read(Reading *reading, Span name, Term *term);

/* Works out every param, so that an unused one is checked too. */
void params_check(Loader *loader);

#endif
