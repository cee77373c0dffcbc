#include "operations.h"

#include <base/elementary.h>
#include <base/exponential.h>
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

static double sign_of(double value) {
    return (value > 0) - (value < 0);
}

/* Scaled by a power of two, so that the squares neither overflow nor vanish. */
static double hypotenuse(double a, double b) {
    int twos = 0;
    frexp(max_of(fabs(a), fabs(b)), &twos);
    return ldexp(vec_length((Vec2){ldexp(a, -twos), ldexp(b, -twos)}), twos);
}

static double to_radians(double degrees) {
    return degrees / 180 * PI;
}

const Operation OPERATIONS[] = {
    [OPERATION_OR] = {.of_two = either, .jumps = true},
    [OPERATION_AND] = {.of_two = both, .jumps = true},
    [OPERATION_NOT] = {.of_one = opposite, .jumps = true},
    [OPERATION_LESS] = {.orders = IS_LESS, .jumps = true},
    [OPERATION_AT_MOST] = {.orders = IS_LESS | IS_EQUAL, .jumps = true},
    [OPERATION_GREATER] = {.orders = IS_GREATER, .jumps = true},
    [OPERATION_AT_LEAST] = {.orders = IS_GREATER | IS_EQUAL, .jumps = true},
    [OPERATION_EQUAL] = {.orders = IS_EQUAL, .jumps = true},
    [OPERATION_UNEQUAL] = {.orders = IS_LESS | IS_GREATER, .jumps = true},
    [OPERATION_ADD] = {.of_two = add},
    [OPERATION_SUBTRACT] = {.of_two = subtract},
    [OPERATION_MULTIPLY] = {.of_two = multiply},
    [OPERATION_DIVIDE] = {.of_two = divide},
    [OPERATION_REMAINDER] = {.of_two = floored_remainder, .jumps = true},
    [OPERATION_NEGATE] = {.of_one = negate},
    [OPERATION_POWER] = {.of_two = power},
    [OPERATION_MIN] = {"min", TAKES_MANY, .of_two = min_of},
    [OPERATION_MAX] = {"max", TAKES_MANY, .of_two = max_of},
    [OPERATION_IF] = {"if", TAKES_THREE, .role = CHOOSES, .jumps = true},
    {"clamp", TAKES_THREE, .role = CLAMPS},
    {"sign", TAKES_ONE, .of_one = sign_of, .jumps = true},
    {"hypot", TAKES_MANY, .of_two = hypotenuse},
    {"exp", TAKES_ONE, .of_one = exponential},
    {"ln", TAKES_ONE, .of_one = natural_logarithm, .domain = "ln takes a number greater than 0"},
    {"log10", TAKES_ONE, .of_one = decimal_logarithm,
     .domain = "log10 takes a number greater than 0"},
    {"tanh", TAKES_ONE, .of_one = hyperbolic_tangent},
    {"sqrt", TAKES_ONE, .of_one = sqrt, .domain = "sqrt takes a number of at least 0"},
    {"abs", TAKES_ONE, .of_one = fabs},
    {"floor", TAKES_ONE, .of_one = floor, .jumps = true},
    {"ceil", TAKES_ONE, .of_one = ceil, .jumps = true},
    {"round", TAKES_ONE, .of_one = round, .jumps = true},
    {"sin", TAKES_ONE, TAKES_DEGREES, .of_one = sine},
    {"cos", TAKES_ONE, TAKES_DEGREES, .of_one = cosine},
    {"tan", TAKES_ONE, TAKES_DEGREES, .of_one = tangent, .domain = "tan has no value at 90°"},
    {"asin", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_sine,
     .domain = "asin takes a number from -1 to 1"},
    {"acos", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_cosine,
     .domain = "acos takes a number from -1 to 1"},
    {"atan", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_tangent},
    {"atan2", TAKES_TWO, GIVES_DEGREES, .of_two = direction_of, .jumps = true},
    {"deg", TAKES_ONE, GIVES_DEGREES, .of_one = to_degrees},
    {"rad", TAKES_ONE, .of_one = to_radians},
    {"sum", TAKES_ONE, .role = GOES_OVER_COPIES},
    {"mean", TAKES_ONE, .role = GOES_OVER_COPIES},
    {"largest", TAKES_ONE, .role = GOES_OVER_COPIES},
    {"smallest", TAKES_ONE, .role = GOES_OVER_COPIES},
    {"count", TAKES_ONE, .role = GOES_OVER_COPIES, .jumps = true},
    {"random", TAKES_TWO, .role = DRAWS_RANDOM}};

const int OPERATION_COUNT = COUNT_OF(OPERATIONS);

double operation_of_one(int row, double operand) {
    return isnan(operand) ? operand : finite_or_none(OPERATIONS[row].of_one(operand));
}

double operation_of_two(int row, double left, double right) {
    if (row > OPERATION_AND && isunordered(left, right)) {
        return NAN;
    }
    if (OPERATIONS[row].of_two) {
        return finite_or_none(OPERATIONS[row].of_two(left, right));
    }
    unsigned order = left < right ? IS_LESS : left > right ? IS_GREATER : IS_EQUAL;
    return (OPERATIONS[row].orders & order) != 0;
}
