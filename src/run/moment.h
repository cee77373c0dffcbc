/* Quantities at a moment within a move, from samples at its two ends. A formula is worked out from
 * the blends of its parts, so a comparison in it is still 1 or 0, and turns where they cross. */
#ifndef MOONPHYS_RUN_MOMENT_H
#define MOONPHYS_RUN_MOMENT_H

#include "state.h"

typedef struct Moment {
    Run *run;
    const double *before, *after; /* samples, by quantity; NULL for the world as it is now */
    double fraction;              /* of the way from one to the other */
    double seconds;
    bool holds_back;      /* whether what does not change smoothly changes only at the end */
    bool is_in_long_step; /* whose forces are those at its ends */
} Moment;

static inline Moment moment_now(Run *run) {
    return (Moment){.run = run, .seconds = run_time(run)};
}

/* Measures all that is needed to blend these quantities, among which are the parts of any formula.
 */
void sample_quantities(Run *run, SceneRange quantities, double *samples);

double quantity_at(const Moment *moment, int quantity);

#endif
