/* Splits a value into its numbers, each with its unit and what came before it. */
#include "values/reading.h"
#include <base/elementary.h>
#include <base/numeral.h>

/* Room for a list of bracketed pairs that is itself in brackets. */
enum { MOST_BRACKETS = 2 };

static const char OPERATORS[] = "+-*/^";
static const char PUNCTUATION[] = " \n,()[]{};#";

typedef struct Splitter {
    Reading *reading;
    const KeyRule *rule;
    Span text, rest;
    int count;
    int depth;
} Splitter;

const char *reading_name(const Reading *reading) {
    const Entry *entry = reading->entry;
    if (entry->key == KEY_PARAM) {
        return arena_format(&reading->loader->arena, "%.*s", SHOWN(entry->name));
    }
    return KEY_RULES[entry->key].name;
}

static Span word_at(Span rest) {
    Span word = {rest.start, span_find(rest, PUNCTUATION)};
    word.end += span_is_empty(word) && !span_is_empty(rest);
    return word;
}

static bool fail_for_arithmetic(const Splitter *splitter, Span place) {
    bool is_plain = splitter->rule->notation == AS_NUMBER && !span_has(splitter->text, "{}");
    Span example = is_plain ? splitter->text : span_of("1 - 2");
    return reading_fail(splitter->reading, place, "arithmetic goes in braces, as in {%.*s}%s",
                        SHOWN(example), is_plain ? "" : "; numbers are parted by commas");
}

static bool starts_with_a_name(const Splitter *splitter, Span word) {
    Span name = span_take_name(&word, "_");
    return params_entry(splitter->reading->loader, name) || span_is(name, "pi") ||
           span_is(name, "i") || (!span_is_empty(name) && *name.end == '(');
}

/* Explains whatever stands where a number, a unit or a separator should. */
static bool fail_for_word(const Splitter *splitter, Span word) {
    Reading *reading = splitter->reading;
    if (is_one_of(span_peek(word), OPERATORS)) {
        return fail_for_arithmetic(splitter, word);
    }
    if (starts_with_a_name(splitter, word)) {
        return reading_fail(reading, word, "params and arithmetic go in braces, as in {%.*s%s}",
                            SHOWN(word), *word.end == '(' ? "(...)" : "");
    }
    if (splitter->count > 0 && unit_find(word, splitter->rule->dimension)) {
        return reading_fail(reading, word, "a unit goes on every number or on none");
    }
    if (span_is(word, "nan") || span_is(word, "inf") || span_is(word, "infinity")) {
        return fail_for_bounds(reading, splitter->rule, word);
    }
    if (splitter->rule->words && word.start == splitter->text.start) {
        return fail_for_unknown_word(reading, splitter->rule, splitter->text);
    }
    if (span_is_empty(word)) {
        return reading_fail(reading, word, "a number is missing here");
    }
    return reading_fail(reading, word, "%s needs a number here, not '%.*s'", reading_name(reading),
                        SHOWN(word));
}

static bool fail_for_unit(const Splitter *splitter, Span name, Dimension dimension) {
    Reading *reading = splitter->reading;
    Span after_x = name;
    if ((span_take(&after_x, "x") || span_take(&after_x, "×")) &&
        (span_is_empty(after_x) || is_digit(*after_x.start))) {
        return reading_fail(reading, name, "%s",
                            span_has(name, "^") ? "a power of ten is written as in 2e30"
                                                : "numbers are parted by commas, as in 2, 1");
    }
    if (!unit_find(name, IN_ANY) && starts_with_a_name(splitter, name)) {
        return fail_for_word(splitter, name);
    }
    if (dimension == IN_ANY) {
        return reading_fail(
            reading, name,
            "unknown unit '%.*s'; write a bare number, in metres, kilograms, seconds and degrees",
            SHOWN(name));
    }
    const char *units = unit_list(&reading->loader->arena, dimension);
    return reading_fail(reading, name, "'%.*s' is not a unit of %s, which takes %s%s", SHOWN(name),
                        reading_name(reading), *units ? "a bare number or " : "a bare number",
                        units);
}

static Span take_word(Span *rest) {
    span_skip_space(rest);
    Span word = {rest->start, span_find(*rest, PUNCTUATION)};
    rest->start = word.end;
    return word;
}

/* One word, or more where they are as in "metres per second squared". */
static Span unit_at(Span rest) {
    Span name = take_word(&rest);
    Span next = take_word(&rest);
    if (span_is(next, "per")) {
        name.end = take_word(&rest).end;
        next = take_word(&rest);
    }
    name.end = span_is(next, "squared") ? next.end : name.end;
    return name;
}

static bool take_unit(Splitter *splitter, Dimension dimension, const Unit **unit) {
    Span after = splitter->rest;
    Span name = take_word(&after);
    Span unsigned_name = name;
    if (span_is_empty(name) || is_digit(*name.start) || is_one_of(*name.start, OPERATORS) ||
        *name.start == '.' || take_minus(&unsigned_name) || span_is(name, "at")) {
        return true;
    }
    name = unit_at(splitter->rest);
    splitter->rest.start = name.end;
    *unit = unit_find(name, dimension);
    return *unit || fail_for_unit(splitter, name, dimension);
}

static double times_power_of_ten(double number, int exponent) {
    return exponent < 0 ? number / power(10, -exponent) : number * power(10, exponent);
}

static bool take_number(Splitter *splitter, Number *number) {
    Reading *reading = splitter->reading;
    Span *rest = &splitter->rest;
    Dimension dimension = number->joiner == JOINED_BY_AT ? IN_DEGREES : splitter->rule->dimension;
    number->place.start = rest->start;
    bool negative = take_minus(rest);
    bool has_sign = negative || span_take(rest, "+");
    reading->may_be_radians = false;
    number->numeral = take_numeral(rest);
    if (span_is_empty(number->numeral)) {
        if (span_peek(*rest) != '{') {
            return has_sign && is_space(span_peek(*rest)) && splitter->count > 0
                       ? fail_for_arithmetic(splitter, (Span){number->place.start, rest->start})
                       : fail_for_word(splitter, word_at(*rest));
        }
        if (reading->take_live && !reading->take_live(reading, rest, &number->live)) {
            return false;
        }
        number->value = number->live.number;
        if (number->live.formula == SCENE_NONE && !take_arithmetic(reading, rest, &number->value)) {
            return false;
        }
    }
    const Unit *unit = NULL;
    if (!take_unit(splitter, dimension, &unit)) {
        return false;
    }
    number->place.end = rest->start;
    number->has_unit = unit != NULL;
    reading->may_be_radians &= !unit || unit->factor == 1;
    if (reading->may_be_radians && dimension_is_angular(dimension)) {
        reading_warn_of_pi(reading, number->place, "write 'rad' after it, or 180 for pi");
    }
    int exponent = unit ? unit->power_of_ten : 0;
    double size = span_is_empty(number->numeral) ? times_power_of_ten(number->value, exponent)
                                                 : numeral_value(number->numeral, exponent);
    /* Adding zero turns -0 into 0, which would otherwise show in outputs and hashes. */
    number->value = unit_convert(negative ? -size : size, unit, dimension) + 0.0;
    if (number->live.formula != SCENE_NONE) {
        number->live.scale =
            unit_convert(times_power_of_ten(negative ? -1 : 1, exponent), unit, dimension);
    }
    return true;
}

static bool take_bracket(Splitter *splitter, const char *brackets, int change) {
    Span *rest = &splitter->rest;
    for (; is_one_of(span_peek(*rest), brackets); span_skip_space(rest)) {
        Span bracket = {rest->start, rest->start + 1};
        splitter->depth += change;
        if (splitter->depth < 0 || splitter->depth > MOST_BRACKETS || splitter->count % 2 != 0) {
            return reading_fail(
                splitter->reading, bracket,
                "brackets go around a pair, as in (1, 2); arithmetic goes in braces");
        }
        rest->start++;
    }
    return true;
}

static bool take_joiner(Splitter *splitter, Joiner *joiner) {
    Span *rest = &splitter->rest;
    const char *start = rest->start;
    span_skip_space(rest);
    if (!take_bracket(splitter, ")]", -1)) {
        return false;
    }
    Span word = word_at(*rest);
    if (span_take(rest, ",")) {
        *joiner = word.start == start && !is_space(span_peek(*rest)) ? JOINED_BY_TIGHT_COMMA
                                                                     : JOINED_BY_COMMA;
    } else if (span_is(word, "at")) {
        rest->start = word.end;
        *joiner = JOINED_BY_AT;
    } else if (rest->start != start || span_is_empty(*rest)) {
        *joiner = JOINED_BY_SPACE;
    } else if (*rest->start == '.') {
        return reading_fail(splitter->reading, word,
                            "a number has one point at most; part numbers with commas");
    } else {
        return is_one_of(*rest->start, ";#}") ? fail_for_word(splitter, word)
                                              : fail_for_arithmetic(splitter, word);
    }
    span_skip_space(rest);
    return true;
}

bool split_numbers(Reading *reading, Span text, const KeyRule *rule, Numbers *numbers) {
    Loader *loader = reading->loader;
    Splitter splitter = {.reading = reading, .rule = rule, .text = text, .rest = span_trim(text)};
    /* A param may be worked out in the middle of a list, so lists are stacked. */
    int first = loader->number_count;
    Joiner joiner = JOINED_BY_NOTHING;
    bool good = true;
    do {
        Number number = {.joiner = joiner, .live = {.formula = SCENE_NONE, .is_of_time = true}};
        good = take_bracket(&splitter, "([", 1) && take_number(&splitter, &number);
        number.in_brackets = splitter.depth > 0;
        ARENA_APPEND(&loader->arena, loader->numbers, loader->number_count, number);
        if (loader->arena.exhausted) {
            reading->entry->failed = true;
            return false;
        }
        if (good && ++splitter.count > MAX_LIST_NUMBERS) {
            good = reading_fail(reading, number.place,
                                "this list is too long: the limit is %d numbers", MAX_LIST_NUMBERS);
        }
        good = good && take_joiner(&splitter, &joiner);
    } while (good && (!span_is_empty(splitter.rest) || joiner == JOINED_BY_AT));
    loader->number_count = first;
    *numbers = (Numbers){loader->numbers + first, splitter.count};
    return good &&
           (splitter.depth == 0 || reading_fail(reading, text, "a bracket here is not closed"));
}
