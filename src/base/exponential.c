#include <base/elementary.h>
#include <base/exponential.h>

/* ln 2 in two parts, so that a whole multiple of the first is exact (Cody and Waite). */
static const double LN_2_HIGH = 0x1.62e42feep-1;
static const double LN_2_LOW = 0x1.a39ef35793c76p-33;
static const double LN_10 = 2.302585092994046;

/* e^x - 1, for x from -1 to 1. */
static double growth(double x) {
    enum { HIGHEST_POWER = 20 }; /* 1 / 20! is below the last bit */
    double rest = 0;
    for (int n = HIGHEST_POWER; n > 1; n--) {
        rest = x / n * (1 + rest);
    }
    return x + x * rest;
}

double exponential(double x) {
    static const double OUT_OF_RANGE = 800; /* the result is 0 or infinite well before this */
    x = clamp(x, -OUT_OF_RANGE, OUT_OF_RANGE);
    double twos = round(x / LN_2_HIGH);
    return ldexp(1 + growth(x - twos * LN_2_HIGH - twos * LN_2_LOW), (int)twos);
}

/* ln(1 + f) = 2 artanh(s), where s = f / (2 + f), and 1 + f is within a factor √2 of 1. */
double natural_logarithm(double x) {
    enum { HIGHEST_POWER = 23 }; /* 0.172^22 / 23 is below the last bit */
    if (x <= 0) {
        return NAN;
    }
    int twos = 0;
    double fraction = frexp(x, &twos);
    bool is_small = fraction < sqrt(0.5);
    double f = (is_small ? 2 * fraction : fraction) - 1;
    twos -= is_small;
    double s = f / (2 + f);
    double series = 0;
    for (int n = HIGHEST_POWER; n > 1; n -= 2) {
        series = s * s * (2.0 / n + series);
    }
    return twos * LN_2_HIGH + (f - (s * (f - series) - twos * LN_2_LOW));
}

double decimal_logarithm(double x) {
    double logarithm = natural_logarithm(x) / LN_10;
    double whole = round(logarithm);
    return fabs(logarithm - whole) <= 2 * DBL_EPSILON * fabs(whole) ? whole : logarithm;
}

double hyperbolic_tangent(double x) {
    static const double LEVEL = 20; /* from here on it rounds to 1 */
    double twice = 2 * min_of(fabs(x), LEVEL);
    double grown = twice < 1 ? growth(twice) : exponential(twice) - 1;
    return copysign(grown / (grown + 2), x);
}

double hyperbolic_sine(double x) {
    double grown = fabs(x) < 1 ? growth(fabs(x)) : exponential(fabs(x)) - 1;
    return copysign((grown + grown / (grown + 1)) / 2, x);
}

double hyperbolic_cosine(double x) {
    return (exponential(x) + exponential(-x)) / 2;
}
