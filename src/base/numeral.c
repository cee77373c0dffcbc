#include <base/numeral.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /* No halfway point between two doubles has more digits than this. */
    DECIDING_DIGITS = 780,
    EXPONENT_ROOM = 32,
    LARGEST_EXACT_EXPONENT = 22,
    /* Far past any that matters, even after a file full of zeros. */
    LARGEST_EXPONENT = 100000000
};

#define LARGEST_SHOWN_IN_FULL 1e15

bool take_minus(Span *rest) {
    return span_take(rest, "-") || span_take(rest, "−") || span_take(rest, "–");
}

static bool take_digits(Span *rest) {
    const char *start = rest->start;
    while (is_digit(span_peek(*rest))) {
        rest->start++;
    }
    return rest->start != start;
}

Span take_numeral(Span *rest) {
    Span after = *rest;
    bool has_digits = take_digits(&after);
    if (span_take(&after, ".")) {
        has_digits |= take_digits(&after);
    }
    Span numeral = {rest->start, has_digits ? after.start : rest->start};
    if (has_digits && (span_take(&after, "e") || span_take(&after, "E"))) {
        if (!take_minus(&after)) {
            span_take(&after, "+");
        }
        numeral.end = take_digits(&after) ? after.start : numeral.end;
    }
    rest->start = numeral.end;
    return numeral;
}

static long exponent_value(Span digits) {
    bool negative = take_minus(&digits);
    span_take(&digits, "+");
    long exponent = 0;
    for (; !span_is_empty(digits) && exponent < LARGEST_EXPONENT; digits.start++) {
        exponent = 10 * exponent + (*digits.start - '0');
    }
    return negative ? -exponent : exponent;
}

/* Where the digits and the power of ten are both exact as doubles, one operation rounds rightly
 * (Clinger, 1990). */
static double short_value(const char *digits, size_t count, long exponent) {
    double whole = 0;
    for (size_t i = 0; i < count; i++) {
        whole = 10 * whole + (digits[i] - '0');
    }
    double scale = 1;
    for (long i = labs(exponent); i > 0; i--) {
        scale *= 10;
    }
    return exponent < 0 ? whole / scale : whole * scale;
}

/* strtod rounds correctly, and without a decimal point the locale has no say in it. */
double numeral_value(Span numeral, int power_of_ten) {
    const char *mark = span_find(numeral, "eE");
    long exponent = power_of_ten;
    if (mark != numeral.end) {
        exponent += exponent_value((Span){mark + 1, numeral.end});
    }
    char digits[DECIDING_DIGITS + EXPONENT_ROOM];
    size_t count = 0;
    bool in_fraction = false;
    for (const char *at = numeral.start; at < mark; at++) {
        if (*at == '.') {
            in_fraction = true;
            continue;
        }
        exponent -= in_fraction;
        if (count == DECIDING_DIGITS) {
            /* All that matters of the rest is whether any of it is not zero. */
            digits[count - 1] = (char)(*at == '0' ? digits[count - 1] : '1');
            exponent++;
        } else if (count > 0 || *at != '0') {
            digits[count++] = *at;
        }
    }
    if (count == 0) {
        return 0;
    }
    if (count <= DBL_DIG && labs(exponent) <= LARGEST_EXACT_EXPONENT) {
        return short_value(digits, count, exponent);
    }
    (void)snprintf(digits + count, EXPONENT_ROOM, "e%ld", exponent);
    return strtod(digits, NULL);
}

const char *numeral_format(Arena *arena, double number) {
    bool in_full = number == floor(number) && fabs(number) < LARGEST_SHOWN_IN_FULL;
    char printed[EXPONENT_ROOM];
    (void)snprintf(printed, sizeof printed, in_full ? "%.0f" : "%.6g", number + 0.0);
    /* Whatever else the locale has put there is its decimal point. */
    char *end = printed;
    for (const char *at = printed; *at; at++) {
        if (is_digit(*at) || is_one_of(*at, "+-einfa")) {
            *end++ = *at;
        } else if (end == printed || end[-1] != '.') {
            *end++ = '.';
        }
    }
    return arena_copy(arena, (Span){printed, end});
}
