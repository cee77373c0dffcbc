#include <base/decimal.h>
#include <base/elementary.h>
#include <base/numeral.h>
#include <scene/study.h>

/* Figures of the range's larger end. */
enum { TYPED_FIGURES = 12 };

/* Of that end: how far working out a step can leave it from the true one. */
static const double ROUNDING_SHARE = 4 * DBL_EPSILON;

/* So that 0.1 to 0.5 passes through 0.3, and not 0.30000000000000004. */
static double as_it_would_be_typed(double value, double size) {
    int exponent = 0;
    while (power(10, exponent) <= size) {
        exponent++;
    }
    while (power(10, exponent - 1) > size) {
        exponent--;
    }
    exponent -= TYPED_FIGURES;
    char figures[DECIMAL_CAPACITY];
    decimal_print(round(fabs(value) / power(10, exponent)), figures);
    double typed = copysign(numeral_value(span_of(figures), exponent), value) + 0.0;
    return fabs(typed - value) <= ROUNDING_SHARE * size ? typed : value;
}

double sweep_value(const SceneSweep *sweep, int step) {
    if (sweep->listed != NULL) {
        return sweep->listed[step];
    }
    if (step == 0 || step == sweep->count - 1) {
        return step == 0 ? sweep->first : sweep->last;
    }
    double share = (double)step / (sweep->count - 1);
    double value = sweep->first * (1 - share) + sweep->last * share;
    double size = max_of(fabs(sweep->first), fabs(sweep->last));
    return size * ROUNDING_SHARE >= DBL_MIN ? as_it_would_be_typed(value, size) : value;
}
