#include <base/vector.h>
#include <scene/study.h>

/* Even steps are rounded to some fourteen figures of the range, so that 0.1 to 0.5 passes through
 * 0.3 and not 0.30000000000000004. Only a power of ten that a double holds exactly can do that. */
static const double FINEST_STEPS = 1e14;
static const double LARGEST_EXACT_TEN = 1e22;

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
    double scale = 1;
    while (scale < LARGEST_EXACT_TEN && size * scale < FINEST_STEPS / 10) {
        scale *= 10;
    }
    return size * scale < FINEST_STEPS / 10 || size > FINEST_STEPS
               ? value
               : round(value * scale) / scale + 0.0;
}
