/* Keywords, and messages that say what a key allows. */
#include "values/reading.h"
#include <base/numeral.h>
#include <base/suggest.h>

/* Words from other programs and from everyday speech, and what they are called here. */
static const char *const SYNONYMS[][2] = {
    {"fixed", "static"},  {"fixed", "weld"},    {"pin", "hinge"},     {"pivot", "hinge"},
    {"string", "rope"},   {"rectangle", "box"}, {"rect", "box"},      {"square", "box"},
    {"ball", "circle"},   {"disc", "circle"},   {"sphere", "circle"}, {"triangle", "polygon"},
    {"line", "polyline"}, {"stack", "column"}};

static const char *list_words(Arena *arena, const char *first, const Word *words) {
    const char *list = first;
    for (; words && words->name; words++) {
        const char *joiner = words[1].name ? ", " : " or ";
        list = arena_format(arena, "%s%s%s", list, *list ? joiner : "", words->name);
    }
    return list;
}

bool fail_for_unknown_word(Reading *reading, const KeyRule *rule, Span word) {
    Arena *arena = &reading->loader->arena;
    Suggestion suggestion = suggestion_for(word);
    for (const Word *known = rule->words; known->name && span_length(word) > 1; known++) {
        suggestion_offer(&suggestion, span_of(known->name));
    }
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++) {
        if (span_is(word, SYNONYMS[i][0]) && word_find(rule->words, span_of(SYNONYMS[i][1]))) {
            suggestion.best = span_of(SYNONYMS[i][1]);
        }
    }
    const char *choices = list_words(arena,
                                     rule->notation == AS_NUMBER   ? "a number"
                                     : rule->notation == AS_VECTOR ? "x, y"
                                                                   : "",
                                     rule->words);
    return reading_fail(
        reading, word, "unknown word '%.*s' for %s; %s", SHOWN(word), rule->name,
        suggestion_or(arena, &suggestion, arena_format(arena, "write %s", choices)));
}

static const char *describe_bounds(Arena *arena, const Bounds *bounds) {
    if (!bounds) {
        return "a finite number, from -1.79e308 to 1.79e308";
    }
    const char *least = numeral_format(arena, bounds->least);
    const char *most = numeral_format(arena, bounds->most);
    if (bounds->most == DBL_MAX) {
        return arena_format(arena, "a finite number %s %s",
                            bounds->above ? "greater than" : "of at least", least);
    }
    if (bounds->least > 0 && bounds->least < 1) {
        return arena_format(arena, "a finite number greater than 0 (from %s to %s)", least, most);
    }
    return arena_format(arena, "a %s number from %s to %s", bounds->whole ? "whole" : "finite",
                        least, most);
}

const char *describe_allowed(Reading *reading, const KeyRule *rule) {
    Arena *arena = &reading->loader->arena;
    if (rule->notation > AS_POINTS) {
        return arena_format(arena, "it must be %s", describe_bounds(arena, NULL));
    }
    const char *allowed = list_words(arena, describe_bounds(arena, rule->bounds), rule->words);
    return arena_format(arena, "%s must be %s", reading_name(reading), allowed);
}

bool fail_for_bounds(Reading *reading, const KeyRule *rule, Span number) {
    const char *hint = reading->entry->key == KEY_MASS && span_is(number, "0")
                           ? "; for a body that never moves, write type = static"
                           : "";
    return reading_fail(reading, number, "%.*s is out of range: %s%s", SHOWN(number),
                        describe_allowed(reading, rule), hint);
}

/* A switch may be a param, so that a sweep can turn it. */
static bool read_worked_out_switch(Reading *reading, const KeyRule *rule, Value *value) {
    Span text = reading->entry->text;
    Span rest = text;
    double *number = &value->numbers[0];
    return take_arithmetic(reading, &rest, number) &&
           ((span_is_empty(rest) && (*number == 0 || *number == 1)) ||
            reading_fail(reading, text, "%s must come out as 0 or 1", rule->name));
}

bool read_words(Reading *reading, const KeyRule *rule, Value *value) {
    Span rest = reading->entry->text;
    if (rule->words == YES_OR_NO && span_peek(rest) == '{') {
        return read_worked_out_switch(reading, rule, value);
    }
    unsigned bits = 0;
    Span item = rule->notation == AS_WORDS ? span_take_item(&rest) : rest;
    do {
        const Word *word = word_find(rule->words, item);
        if (!word) {
            return fail_for_unknown_word(reading, rule, item);
        }
        bits |= (unsigned)word->value;
        item = rule->notation == AS_WORDS ? span_take_item(&rest) : (Span){0};
    } while (!span_is_empty(item));
    value->numbers[0] = bits;
    return true;
}
