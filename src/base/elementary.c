#include <base/elementary.h>

/* A fraction's later bits are too small to change a power. */
enum { FRACTION_BITS = 80 };

/* A number as the sum of two doubles, which has about 32 digits (Dekker, 1971). */
typedef struct Wide {
    double high, low;
} Wide;

double floored_remainder(double dividend, double divisor) {
    double remainder = fmod(dividend, divisor);
    return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

static Rotation first_octant(double degrees) {
    if (degrees == 30) {
        return (Rotation){sqrt(0.75), 0.5};
    }
    if (degrees == 45) {
        return (Rotation){sqrt(0.5), sqrt(0.5)};
    }
    return rotation_from_angle(degrees * RADIANS_PER_DEGREE);
}

Rotation rotation_from_degrees(double degrees) {
    double turned = fmod(fabs(degrees), 360);
    double rest = fmod(turned, 90);
    Rotation near = first_octant(min_of(rest, 90 - rest));
    Vec2 direction = rest > 45 ? (Vec2){near.sine, near.cosine} : (Vec2){near.cosine, near.sine};
    for (int quarter = 1; 90 * quarter <= turned; quarter++) {
        direction = vec_left(direction);
    }
    return (Rotation){direction.x, degrees < 0 ? -direction.y : direction.y};
}

static Wide wide_sum(double larger, double smaller) {
    /* Near overflow the correction is lost, and the plain double stands. */
    double sum = larger + (isfinite(smaller) ? smaller : 0);
    return (Wide){sum, isfinite(smaller) ? smaller - (sum - larger) : 0};
}

/* Halves of 26 bits each, whose products are exact. */
static Wide split(double number) {
    double spread = number * (0x1p27 + 1);
    double high = spread - (spread - number);
    return (Wide){high, number - high};
}

static Wide wide_multiply(Wide a, Wide b) {
    Wide x = split(a.high);
    Wide y = split(b.high);
    double product = a.high * b.high;
    double error = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
    return wide_sum(product, error + (a.high * b.low + a.low * b.high));
}

static Wide wide_root(Wide square) {
    Wide root = {sqrt(square.high), 0};
    Wide back = wide_multiply(root, root);
    return wide_sum(root.high,
                    (square.high - back.high + (square.low - back.low)) / (2 * root.high));
}

static Wide wide_reciprocal(double number) {
    Wide guess = {1 / number, 0};
    Wide back = wide_multiply(guess, (Wide){number, 0});
    return wide_sum(guess.high, (1 - back.high - back.low) * guess.high);
}

/* Each bit of the exponent brings a repeated square, or a repeated square root, of the base. */
double power(double base, double exponent) {
    double whole = floor(fabs(exponent));
    double fraction = fabs(exponent) - whole;
    Wide start = exponent < 0 ? wide_reciprocal(base) : (Wide){base, 0};
    Wide result = {1, 0};
    for (Wide square = start; whole > 0; square = wide_multiply(square, square)) {
        double half = floor(whole / 2);
        if (whole > 2 * half) {
            result = wide_multiply(result, square);
        }
        whole = half;
    }
    Wide root = start;
    for (int bit = 0; fraction > 0 && (bit < FRACTION_BITS || base <= 0); bit++) {
        root = wide_root(root);
        fraction *= 2;
        if (fraction >= 1) {
            result = wide_multiply(result, root);
            fraction -= 1;
        }
    }
    return result.high;
}
