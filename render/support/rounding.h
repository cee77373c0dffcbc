/* Round numbers, without libm's pow and log, whose last bits differ between machines. */
#ifndef MOONPHYS_RENDER_ROUNDING_H
#define MOONPHYS_RENDER_ROUNDING_H

#include <base/vector.h>

static inline double nearest_whole(double number) {
    return floor(number + 0.5);
}

static inline double whole_above(double number) {
    return -floor(-number);
}

double power_of_ten(int exponent);

/* The exponent of the largest power of ten that is at most `positive`. */
int decimal_exponent(double positive);

/* The largest of 1, 2 or 5 times a power of ten that is at most `positive`. */
double round_step_below(double positive);

/* The places after the point that multiples of a round step need. */
int decimals_of_step(double step);

#endif
