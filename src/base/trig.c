#include <base/trig.h>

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

/* In pairs, so that few operations wait for each other (Estrin's scheme). */
static inline double polynomial(const double terms[SERIES_TERMS], double x) {
    double square = x * x;
    double high = (terms[0] * x + terms[1]) * square + (terms[2] * x + terms[3]);
    double low = (terms[4] * x + terms[5]) * square + terms[6] * x;
    return (high * (square * square) + low) + terms[7];
}

/* Up to an eighth of a turn either way. */
static Rotation small_rotation(double radians) {
    double square = radians * radians;
    return (Rotation){1 + square * polynomial(COSINE_SERIES, square),
                      radians + radians * square * polynomial(SINE_SERIES, square)};
}

Rotation rotation_from_angle(double radians) {
    static const double LARGEST = 1e15; /* beyond it an angle has no fraction left */
    if (fabs(radians) < PI / 4) {
        return small_rotation(radians);
    }
    double unrounded = clamp(radians * (2 / PI), -LARGEST, LARGEST);
    int64_t quarters = (int64_t)(unrounded + copysign(0.5, unrounded));
    double rest = radians;
    for (int i = 0; i < 3; i++) {
        rest -= (double)quarters * QUARTER_TURN_PARTS[i];
    }
    Rotation small = small_rotation(clamp(rest, -1, 1));
    /* A table, since the quadrant is hard to foresee. */
    const double around[] = {small.cosine, -small.sine, -small.cosine, small.sine};
    return (Rotation){around[(uint64_t)quarters % 4], around[(uint64_t)(quarters + 3) % 4]};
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
