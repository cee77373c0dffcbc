#include "rounding.h"

/* Keeps every power, and five times it, finite and above zero. */
#define LARGEST_EXPONENT 300

double power_of_ten(int exponent) {
    double power = 1;
    for (int i = 0; i < exponent || i < -exponent; i++) {
        power *= 10;
    }
    return exponent < 0 ? 1 / power : power;
}

int decimal_exponent(double positive) {
    int exponent = 0;
    while (exponent < LARGEST_EXPONENT && power_of_ten(exponent + 1) <= positive) {
        exponent++;
    }
    while (exponent > -LARGEST_EXPONENT && power_of_ten(exponent) > positive) {
        exponent--;
    }
    return exponent;
}

double round_step_below(double positive) {
    int exponent = decimal_exponent(positive);
    double leading = positive / power_of_ten(exponent);
    double digit = leading >= 2 ? 2 : 1;
    digit = leading >= 5 ? 5 : digit;
    /* Dividing gives the double nearest to 0.00005, where multiplying may miss it. */
    return exponent < 0 ? digit / power_of_ten(-exponent) : digit * power_of_ten(exponent);
}

int decimals_of_step(double step) {
    int exponent = decimal_exponent(step);
    return exponent < 0 ? -exponent : 0;
}
