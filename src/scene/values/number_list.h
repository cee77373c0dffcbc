/* Splits a value into its numbers, each with its unit and what came before it. */
#ifndef MOONPHYS_SCENE_NUMBER_LIST_H
#define MOONPHYS_SCENE_NUMBER_LIST_H

#include "values/reading.h"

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

#endif
