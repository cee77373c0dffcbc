/* Finds commas that were, or may have been, meant as decimal points or to mark thousands. */
#include "values/reading.h"

enum { DIGITS_IN_A_GROUP = 3 };

static bool is_only_digits(const Number *number) {
    return !span_is_empty(number->numeral) && !span_has(number->numeral, ".eE");
}

/* Whether the number at `index` could be the digits after a decimal comma. */
static bool could_be_fraction(Numbers numbers, int index) {
    const Number *fraction = &numbers.items[index];
    if (fraction->joiner != JOINED_BY_TIGHT_COMMA) {
        return false;
    }
    const Number *whole = fraction - 1;
    return whole->joiner != JOINED_BY_TIGHT_COMMA && is_only_digits(whole) && !whole->has_unit &&
           fraction->numeral.start == fraction->place.start && !span_is_empty(fraction->numeral) &&
           !span_has(fraction->numeral, ".");
}

/* As in 0,05 or 1 000: nobody writes a second number that way. */
static bool has_leading_zero(const Number *number) {
    Span digits = number->numeral;
    return number->joiner != JOINED_BY_NOTHING && number->joiner != JOINED_BY_AT &&
           number->joiner != JOINED_BY_COMMA && digits.start == number->place.start &&
           span_length(digits) > 1 && digits.start[0] == '0' && is_digit(digits.start[1]);
}

static bool fail_at(Reading *reading, const Number *fraction, bool is_certain) {
    const Number *whole = fraction - 1;
    Span place = {whole->place.start, fraction->numeral.end};
    if (fraction->joiner != JOINED_BY_TIGHT_COMMA) {
        return reading_fail(reading, place, "a number has no spaces in it: write %.*s%.*s",
                            SHOWN(whole->place), SHOWN(fraction->numeral));
    }
    if (!is_certain) {
        return reading_fail(reading, place,
                            "this may be a decimal comma: write a point (%.*s.%.*s), or a space "
                            "after the comma (%.*s, %.*s)",
                            SHOWN(whole->place), SHOWN(fraction->numeral), SHOWN(whole->place),
                            SHOWN(fraction->numeral));
    }
    bool may_be_thousands =
        span_length(fraction->numeral) == DIGITS_IN_A_GROUP && whole->value != 0;
    return reading_fail(reading, place, "decimal comma: write %.*s.%.*s%s", SHOWN(whole->place),
                        SHOWN(fraction->numeral),
                        may_be_thousands ? ", or leave the comma out if it marks thousands" : "");
}

/* Whether a list that fits its key would also make sense with decimal commas. */
static bool is_ambiguous(const Reading *reading, Numbers numbers, Notation notation) {
    int fractions = 0;
    bool has_plain_commas = false;
    for (int i = 0; i < numbers.count; i++) {
        const Number *number = &numbers.items[i];
        bool is_fraction = could_be_fraction(numbers, i);
        /* Brackets, a point, or any other tight comma show how this writer uses commas. */
        if (number->in_brackets || span_has(number->numeral, ".") ||
            (number->joiner == JOINED_BY_TIGHT_COMMA && !is_fraction)) {
            return false;
        }
        fractions += is_fraction;
        has_plain_commas |= number->joiner == JOINED_BY_COMMA;
    }
    if (notation == AS_POINTS) {
        bool as_in_svg = !has_plain_commas && 2 * fractions == numbers.count;
        return !as_in_svg && fractions % 2 == 0;
    }
    Key key = reading->entry->key;
    if (key == KEY_SIZE) {
        /* A width of 0 is refused anyway, and this is the likelier cause. */
        return numbers.items[0].value == 0;
    }
    bool takes_one = key == KEY_SPACING || key == KEY_GRAVITY || key == KEY_NEW_GRAVITY;
    return takes_one && numbers.count == 2 &&
           (numbers.items[0].value != 0 || numbers.items[1].value != 0);
}

/* As in 1,500. Pixels and limits are so often written like that, and so plainly pairs, that they
 * are left alone. */
static void warn_of_thousands(Reading *reading, const Number pair[2]) {
    Span group = {pair[1].numeral.start, span_find(pair[1].numeral, ".")};
    Key key = reading->entry->key;
    if (pair[1].joiner == JOINED_BY_TIGHT_COMMA && !pair[1].in_brackets &&
        is_only_digits(&pair[0]) && !pair[0].has_unit && pair[0].value != 0 &&
        span_length(pair[0].numeral) <= DIGITS_IN_A_GROUP && group.start == pair[1].place.start &&
        span_length(group) == DIGITS_IN_A_GROUP && !span_has(group, "eE") && key != KEY_PIXELS &&
        key != KEY_LIMITS) {
        loader_warning(
            reading->loader, (Span){pair[0].place.start, pair[1].place.end},
            "this is read as the two numbers %.*s and %.*s; put a space after the comma, or "
            "leave it out if it marks thousands",
            SHOWN(pair[0].place), SHOWN(pair[1].place));
    }
}

bool check_decimal_commas(Reading *reading, Numbers numbers, Notation notation, bool fits) {
    bool is_doubtful = !fits || is_ambiguous(reading, numbers, notation);
    for (int i = 1; i < numbers.count; i++) {
        const Number *number = &numbers.items[i];
        bool is_fraction = could_be_fraction(numbers, i);
        if ((has_leading_zero(number) && is_only_digits(number - 1)) ||
            (is_fraction && (is_doubtful || number->has_unit))) {
            return fail_at(reading, number, notation == AS_NUMBER || has_leading_zero(number));
        }
    }
    if (fits && numbers.count == 2) {
        warn_of_thousands(reading, numbers.items);
    }
    return true;
}
