/* The error of a value, from the same value at ever finer steps. No order of convergence is
 * assumed, since impacts and events have none: the error is the distance to the finest run, and to
 * that is added what the last changes say may still be to come. */
#include <base/vector.h>
#include <study/converge.h>

/* Of a value: what rounding adds up to in a run. */
static const double ROUNDING_SHARE = 1e-13;

/* The runs converge if the last change is at most this share of the largest that came before. */
static const double SHRINKING = 0.4;

/* Runs that agree to these shares, of the value or of the size, need not also shrink. */
static const double ALIKE_SHARE = 1e-6;
static const double NOISE_SHARE = 1e-9;

static const double MARGIN = 1.25;

Estimate estimate_error(const double *values, int count, double size) {
    Estimate estimate = {values[0], NAN, false};
    bool has_all = true;
    double farthest = 0;
    double largest_change = 0;
    for (int i = 0; i < count; i++) {
        estimate.has_any_value |= !isnan(values[i]);
        has_all &= !isnan(values[i]);
        farthest = max_of(farthest, fabs(values[i] - values[0]));
        if (i > 0 && i < count - 1) {
            largest_change = max_of(largest_change, fabs(values[i] - values[i - 1]));
        }
    }
    const double *finest = &values[count - 1];
    double to_come = max_of(fabs(finest[0] - finest[-1]), fabs(finest[-1] - finest[-2]) / 2);
    bool are_alike = farthest <= max_of(ALIKE_SHARE * fabs(values[0]), NOISE_SHARE * size);
    if (has_all && (to_come <= SHRINKING * largest_change || are_alike)) {
        bool is_a_count = farthest == 0 && values[0] == round(values[0]);
        estimate.error =
            MARGIN * (farthest + to_come) + (is_a_count ? 0 : ROUNDING_SHARE * fabs(values[0]));
    }
    return estimate;
}
