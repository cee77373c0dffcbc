#include "cells.h"

#include "difference.h"

#include <base/numeral.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 400, SPREADSHEET_FIGURES = 15, FEWEST_ROUNDED_FIGURES = 3 };

/* Of the last figure kept. A spreadsheet may round twice. */
static const double ROUNDING = 0.6;

typedef struct Number {
    double value; /* NaN for what is no number */
    int figures;
    double last_place;
} Number;

/* A comma in a cell can only be a decimal one. Some locales have a minus sign of their own. */
static Number read_number(const char *whole) {
    Span rest = span_of(whole);
    bool is_negative = take_minus(&rest);
    const char *cell = rest.start;
    char text[LONGEST_NUMBER];
    Number number = {.value = NAN};
    if (strlen(cell) >= sizeof text || strspn(cell, "0123456789+-.,eE") < strlen(cell)) {
        return number;
    }
    memcpy(text, cell, strlen(cell) + 1);
    text[strcspn(text, ",")] = strchr(text, ',') != NULL ? '.' : '\0';
    char *end = NULL;
    double value = strtod(text, &end);
    if (end == text || *end != '\0' || !isfinite(value)) {
        return number;
    }
    /* The same numeral with every figure 0, and the last one 1, is its last place. */
    char *last = text;
    for (char *at = text; *at != '\0' && lower_case(*at) != 'e'; at++) {
        if (is_digit(*at)) {
            number.figures += number.figures > 0 || *at != '0';
            *at = '0';
            last = at;
        }
    }
    *last = '1';
    number.value = is_negative ? -value : value;
    number.last_place = fabs(strtod(text, NULL));
    return number;
}

/* The place of the last figure that a spreadsheet keeps, where the zeros it left out would end. */
static double place_kept(Number number) {
    double place = number.last_place;
    for (int figures = number.figures; figures < SPREADSHEET_FIGURES; figures++) {
        place /= 10;
    }
    return number.figures > SPREADSHEET_FIGURES || number.value == 0 ? 0 : place;
}

bool cells_agree(Comparison *comparison, const char *ours, const char *theirs) {
    if (strcmp(cell_text(ours), cell_text(theirs)) == 0) {
        return true;
    }
    Number earlier = read_number(theirs);
    double difference = fabs(read_number(ours).value - earlier.value);
    comparison->largest_difference = fmax(comparison->largest_difference, difference);
    return difference <= fmax(comparison->tolerance, ROUNDING * place_kept(earlier));
}

static const char *shown(const char *cell) {
    return *cell != '\0' ? cell_text(cell) : "empty";
}

Finding say_how_cells_differ(Comparison *comparison, const char *ours, const char *theirs) {
    Number now = read_number(ours);
    Number earlier = read_number(theirs);
    double difference = fabs(now.value - earlier.value);
    comparison_say(comparison, FOUND_DIFFERENCE, " is %.100s but was %.100s", shown(ours),
                   shown(theirs));
    if (!isnan(now.value) && isnan(earlier.value) && *theirs != '\0') {
        return comparison_say(comparison, FOUND_BAD_FILE,
                              ", which is no plain number; save the column without dates, units, "
                              "percents or marks between thousands");
    }
    if (!isnan(difference)) {
        comparison_say(comparison, FOUND_DIFFERENCE, ", a difference of %.3g", difference);
    }
    bool is_rounded = difference <= ROUNDING * earlier.last_place &&
                      earlier.figures >= FEWEST_ROUNDED_FIGURES && earlier.figures < now.figures;
    return comparison_say(comparison, FOUND_DIFFERENCE, "%s",
                          is_rounded ? "; if a spreadsheet rounded the file's numbers as it saved "
                                       "them, allow for that with --tolerance"
                                     : "");
}
