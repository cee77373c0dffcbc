#include "operations.h"

#include <base/elementary.h>
#include <base/span.h>

enum { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4 };

/* One side can decide, though the other has no value (Kleene's logic). */
static double either(double left, double right) {
    if (formula_holds(left) || formula_holds(right)) {
        return 1;
    }
    return isunordered(left, right) ? NAN : 0;
}

static double opposite(double value) {
    return isnan(value) ? value : value == 0;
}

static double both(double left, double right) {
    return opposite(either(opposite(left), opposite(right)));
}

static double add(double left, double right) {
    return left + right;
}

static double subtract(double left, double right) {
    return left - right;
}

static double multiply(double left, double right) {
    return left * right;
}

static double divide(double left, double right) {
    return left / right;
}

static double negate(double value) {
    return -value;
}

static double sine(double degrees) {
    return rotation_from_degrees(degrees).sine;
}

static double cosine(double degrees) {
    return rotation_from_degrees(degrees).cosine;
}

static double tangent(double degrees) {
    return sine(degrees) / cosine(degrees);
}

/* A whole number of degrees comes back whole from its own sine, cosine or tangent. */
static double direction_of(double y, double x) {
    double degrees = arctangent(y, x) * DEGREES_PER_RADIAN;
    double whole = floor(degrees + 0.5);
    return fabs(degrees - whole) <= 2 * DBL_EPSILON * fabs(whole) ? whole : degrees;
}

static double inverse_sine(double ratio) {
    return fabs(ratio) <= 1 ? direction_of(ratio, sqrt((1 - ratio) * (1 + ratio))) : NAN;
}

static double inverse_cosine(double ratio) {
    return fabs(ratio) <= 1 ? direction_of(sqrt((1 - ratio) * (1 + ratio)), ratio) : NAN;
}

static double inverse_tangent(double slope) {
    return direction_of(slope, 1);
}

const Operation OPERATIONS[] = {
    [OPERATION_OR] = {.of_two = either},
    [OPERATION_AND] = {.of_two = both},
    [OPERATION_NOT] = {.of_one = opposite},
    [OPERATION_LESS] = {.orders = IS_LESS},
    [OPERATION_AT_MOST] = {.orders = IS_LESS | IS_EQUAL},
    [OPERATION_GREATER] = {.orders = IS_GREATER},
    [OPERATION_AT_LEAST] = {.orders = IS_GREATER | IS_EQUAL},
    [OPERATION_EQUAL] = {.orders = IS_EQUAL},
    [OPERATION_UNEQUAL] = {.orders = IS_LESS | IS_GREATER},
    [OPERATION_ADD] = {.of_two = add},
    [OPERATION_SUBTRACT] = {.of_two = subtract},
    [OPERATION_MULTIPLY] = {.of_two = multiply},
    [OPERATION_DIVIDE] = {.of_two = divide},
    [OPERATION_REMAINDER] = {.of_two = floored_remainder},
    [OPERATION_NEGATE] = {.of_one = negate},
    [OPERATION_POWER] = {.of_two = power},
    {"sqrt", TAKES_ONE, .of_one = sqrt, .domain = "sqrt takes a number of at least 0"},
    {"abs", TAKES_ONE, .of_one = fabs},
    {"floor", TAKES_ONE, .of_one = floor},
    {"ceil", TAKES_ONE, .of_one = ceil},
    {"round", TAKES_ONE, .of_one = round},
    {"min", TAKES_MANY, .of_two = min_of},
    {"max", TAKES_MANY, .of_two = max_of},
    {"sin", TAKES_ONE, TAKES_DEGREES, .of_one = sine},
    {"cos", TAKES_ONE, TAKES_DEGREES, .of_one = cosine},
    {"tan", TAKES_ONE, TAKES_DEGREES, .of_one = tangent, .domain = "tan has no value at 90°"},
    {"asin", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_sine,
     .domain = "asin takes a number from -1 to 1"},
    {"acos", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_cosine,
     .domain = "acos takes a number from -1 to 1"},
    {"atan", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_tangent},
    {"atan2", TAKES_TWO, GIVES_DEGREES, .of_two = direction_of},
    {"random", TAKES_TWO, .role = DRAWS_RANDOM}};

const int OPERATION_COUNT = COUNT_OF(OPERATIONS);

double operation_of_two(int row, double left, double right) {
    if (OPERATIONS[row].of_two) {
        return OPERATIONS[row].of_two(left, right);
    }
    unsigned order = left < right ? IS_LESS : left > right ? IS_GREATER : IS_EQUAL;
    return isunordered(left, right) ? NAN : (double)((OPERATIONS[row].orders & order) != 0);
}
