#include "trig.h"

/* π/2 in parts of 30 bits, so that a whole multiple of each is exact (Cody and Waite). */
static const double QUARTER_TURN_PARTS[] = {0x1.921fb54p+0, 0x1.10b46118p-30, 0x1.313198a2e037p-61};
/* What the nearest double to π/2 leaves out. */
static const double QUARTER_TURN_REST = 0x1.1a62633145c07p-54;

/* Taylor coefficients after the first term, highest first: exact to the last bit up to π/4. */
enum { SERIES_TERMS = 8 };
static const double SINE_SERIES[SERIES_TERMS] = {
    1.0 / 355687428096000, -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800,
    1.0 / 362880,          -1.0 / 5040,          1.0 / 120,        -1.0 / 6};
static const double COSINE_SERIES[SERIES_TERMS] = {
    1.0 / 20922789888000, -1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800,
    1.0 / 40320,          -1.0 / 720,         1.0 / 24,        -1.0 / 2};

static double polynomial(const double coefficients[SERIES_TERMS], double x) {
    double sum = coefficients[0];
    for (int i = 1; i < SERIES_TERMS; i++) {
        sum = sum * x + coefficients[i];
    }
    return sum;
}

Rotation rotation_from_angle(double radians) {
    double quarters = floor(radians * (2 / PI) + 0.5);
    double rest = radians;
    for (int i = 0; i < 3; i++) {
        rest -= quarters * QUARTER_TURN_PARTS[i];
    }
    /* An angle so large that it has no fraction left must still give a rotation. */
    rest = clamp(rest, -1, 1);
    double square = rest * rest;
    double sine = rest + rest * square * polynomial(SINE_SERIES, square);
    double cosine = 1 + square * polynomial(COSINE_SERIES, square);

    double quadrant = quarters - 4 * floor(quarters / 4);
    if (quadrant == 0) {
        return (Rotation){cosine, sine};
    }
    if (quadrant == 1) {
        return (Rotation){-sine, cosine};
    }
    return quadrant == 2 ? (Rotation){-cosine, -sine} : (Rotation){sine, -cosine};
}

/* For a slope from 0 to 1: the angle of the nearest lower quarter, plus a series for the rest. */
static double arctangent_of_slope(double slope) {
    static const double AT_QUARTERS[] = {0, 0.24497866312686414, 0.4636476090008061,
                                         0.6435011087932844, PI / 4};
    enum { HIGHEST_POWER = 29 }; /* 0.25^28 / 29 is below the last bit */
    int quarter = (int)clamp(4 * slope, 0, 4);
    double known = quarter / 4.0;
    double rest = (slope - known) / (1 + slope * known);
    double square = rest * rest;
    double sum = 0;
    for (int power = HIGHEST_POWER; power > 1; power -= 2) {
        sum = 1.0 / power - square * sum;
    }
    return AT_QUARTERS[quarter] + (rest - rest * square * sum);
}

double arctangent(double y, double x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    double angle = fabs(y) <= fabs(x)
                       ? arctangent_of_slope(fabs(y / x))
                       : PI / 2 - (arctangent_of_slope(fabs(x / y)) - QUARTER_TURN_REST);
    if (x < 0) {
        angle = PI - (angle - 2 * QUARTER_TURN_REST);
    }
    return y < 0 ? -angle : angle;
}
