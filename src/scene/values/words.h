/* Keywords, and messages that say what a key allows. */
#ifndef MOONPHYS_SCENE_WORDS_H
#define MOONPHYS_SCENE_WORDS_H

#include "values/reading.h"

/* Gives the word's value as a number; for a list of words, the sum of their bits. */
bool read_words(Reading *reading, const KeyRule *rule, Value *value);

bool fail_for_unknown_word(Reading *reading, const KeyRule *rule, Span word);

/* "radius must be a finite number greater than 0..." */
const char *describe_allowed(Reading *reading, const KeyRule *rule);
bool fail_for_bounds(Reading *reading, const KeyRule *rule, Span number);

#endif
