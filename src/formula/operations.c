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

/* Defines how fast the result `y` changes, given the operands `a` and `b`. */
#define SLOPE(name, expression)                                                                    \
    static double name(double y, Dual a, Dual b) {                                                 \
        (void)y, (void)a, (void)b;                                                                 \
        return expression;                                                                         \
    }

static double chosen_slope(double chosen, Dual a, Dual b) {
    return a.value == b.value ? (a.slope + b.slope) / 2 : chosen == a.value ? a.slope : b.slope;
}

static double power_slope(double result, Dual base, Dual exponent) {
    bool follows_base = base.slope != 0 && exponent.value != 0;
    bool follows_exponent = exponent.slope != 0 && result != 0;
    return (follows_base ? exponent.value * power(base.value, exponent.value - 1) * base.slope
                         : 0) +
           (follows_exponent ? result * natural_logarithm(base.value) * exponent.slope : 0);
}

// clang-format off
SLOPE(sum_slope, a.slope + b.slope)
SLOPE(difference_slope, a.slope - b.slope)
SLOPE(product_slope, a.slope * b.value + a.value * b.slope)
SLOPE(quotient_slope, (a.slope - y * b.slope) / b.value)
SLOPE(remainder_slope, a.slope - floor(a.value / b.value) * b.slope)
SLOPE(negative_slope, -a.slope)
SLOPE(hypot_slope, y > 0 ? a.value / y * a.slope + b.value / y * b.slope : 0)
SLOPE(exp_slope, y * a.slope)
SLOPE(ln_slope, a.slope / a.value)
SLOPE(log10_slope, a.slope / a.value / natural_logarithm(10))
SLOPE(sinh_slope, hyperbolic_cosine(a.value) * a.slope)
SLOPE(cosh_slope, hyperbolic_sine(a.value) * a.slope)
SLOPE(tanh_slope, (1 - y * y) * a.slope)
SLOPE(sqrt_slope, a.slope / (2 * y))
SLOPE(abs_slope, sign_of(a.value) * a.slope)
SLOPE(sin_slope, cosine(a.value) * to_radians(a.slope))
SLOPE(cos_slope, -sine(a.value) * to_radians(a.slope))
SLOPE(tan_slope, (1 + y * y) * to_radians(a.slope))
SLOPE(asin_slope, to_degrees(a.slope) / sqrt((1 - a.value) * (1 + a.value)))
SLOPE(acos_slope, -asin_slope(y, a, b))
SLOPE(atan_slope, to_degrees(a.slope) / (1 + a.value * a.value))
SLOPE(atan2_slope, to_degrees(a.slope * b.value - a.value * b.slope) /
                   (a.value * a.value + b.value * b.value))
SLOPE(deg_slope, to_degrees(a.slope))
SLOPE(rad_slope, to_radians(a.slope))
// clang-format on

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
    [OPERATION_ADD] = {.of_two = add, .slope = sum_slope},
    [OPERATION_SUBTRACT] = {.of_two = subtract, .slope = difference_slope},
    [OPERATION_MULTIPLY] = {.of_two = multiply, .slope = product_slope},
    [OPERATION_DIVIDE] = {.of_two = divide, .slope = quotient_slope},
    [OPERATION_REMAINDER] = {.of_two = floored_remainder, .slope = remainder_slope, .jumps = true},
    [OPERATION_NEGATE] = {.of_one = negate, .slope = negative_slope},
    [OPERATION_POWER] = {.of_two = power, .slope = power_slope},
    [OPERATION_MIN] = {"min", TAKES_MANY, .of_two = min_of, .slope = chosen_slope},
    [OPERATION_MAX] = {"max", TAKES_MANY, .of_two = max_of, .slope = chosen_slope},
    [OPERATION_IF] = {"if", TAKES_THREE, .role = CHOOSES, .jumps = true},
    {"clamp", TAKES_THREE, .role = CLAMPS},
    {"sign", TAKES_ONE, .of_one = sign_of, .jumps = true},
    {"hypot", TAKES_MANY, .of_two = hypotenuse, .slope = hypot_slope},
    {"exp", TAKES_ONE, .of_one = exponential, .slope = exp_slope},
    {"ln", TAKES_ONE, .of_one = natural_logarithm, .slope = ln_slope,
     .domain = "ln takes a number greater than 0"},
    {"log10", TAKES_ONE, .of_one = decimal_logarithm, .slope = log10_slope,
     .domain = "log10 takes a number greater than 0"},
    {"sinh", TAKES_ONE, .of_one = hyperbolic_sine, .slope = sinh_slope},
    {"cosh", TAKES_ONE, .of_one = hyperbolic_cosine, .slope = cosh_slope},
    {"tanh", TAKES_ONE, .of_one = hyperbolic_tangent, .slope = tanh_slope},
    {"sqrt", TAKES_ONE, .of_one = sqrt, .slope = sqrt_slope,
     .domain = "sqrt takes a number of at least 0"},
    {"abs", TAKES_ONE, .of_one = fabs, .slope = abs_slope},
    {"floor", TAKES_ONE, .of_one = floor, .jumps = true},
    {"ceil", TAKES_ONE, .of_one = ceil, .jumps = true},
    {"round", TAKES_ONE, .of_one = round, .jumps = true},
    {"sin", TAKES_ONE, TAKES_DEGREES, .of_one = sine, .slope = sin_slope},
    {"cos", TAKES_ONE, TAKES_DEGREES, .of_one = cosine, .slope = cos_slope},
    {"tan", TAKES_ONE, TAKES_DEGREES, .of_one = tangent, .slope = tan_slope,
     .domain = "tan has no value at 90°"},
    {"asin", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_sine, .slope = asin_slope,
     .domain = "asin takes a number from -1 to 1"},
    {"acos", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_cosine, .slope = acos_slope,
     .domain = "acos takes a number from -1 to 1"},
    {"atan", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_tangent, .slope = atan_slope},
    {"atan2", TAKES_TWO, GIVES_DEGREES, .of_two = direction_of, .slope = atan2_slope,
     .jumps = true},
    {"deg", TAKES_ONE, GIVES_DEGREES, .of_one = to_degrees, .slope = deg_slope},
    {"rad", TAKES_ONE, .of_one = to_radians, .slope = rad_slope},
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
