/* The error of a value, from the same value at ever finer steps: the distance to the farthest run,
 * and what may still be to come. Impacts and events have no order of convergence, so each change is
 * only taken to halve with the step. */
#include <base/vector.h>
#include <study/converge.h>

/* Of a value: what rounding adds up to in a run. */
static const double ROUNDING_SHARE = 1e-13;

/* The runs converge if what is to come is at most this share of the largest earlier change. */
static const double SHRINKING = 0.4;

/* Runs that agree to these shares, of the value or of the size, need not also shrink. */
static const double ALIKE_SHARE = 1e-6;
static const double NOISE_SHARE = 1e-9;

static const double MARGIN = 1.25;

Estimate estimate_error(const double *values, int count, Doubt doubt) {
    Estimate estimate = {values[0], NAN, !isnan(values[0])};
    bool has_all = estimate.has_any_value;
    double farthest = 0;
    double largest_change = 0;
    double to_come = 0;
    for (int i = 1; i < count; i++) {
        double change = fabs(values[i] - values[i - 1]);
        estimate.has_any_value |= !isnan(values[i]);
        has_all &= !isnan(values[i]);
        farthest = max_of(farthest, fabs(values[i] - values[0]));
        largest_change = i < count - 1 ? max_of(largest_change, change) : largest_change;
        to_come = max_of(to_come / 2, change);
    }
    double size = fabs(values[0]);
    bool are_alike =
        farthest <= max_of(ALIKE_SHARE * size, NOISE_SHARE * doubt.size) + doubt.lateness;
    if (has_all && (to_come <= SHRINKING * largest_change || are_alike)) {
        bool is_a_count = farthest == 0 && size == round(size);
        double rounding = doubt.is_single ? FLT_EPSILON : is_a_count ? 0 : ROUNDING_SHARE;
        estimate.error = MARGIN * (farthest + max_of(to_come, doubt.lateness)) + rounding * size;
    }
    return estimate;
}
