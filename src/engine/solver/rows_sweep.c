/* Solves rows one at a time, over and over (projected Gauss-Seidel). */
#include "solver/rows.h"

enum { FEWEST_SWEEPS = 4 };

/* Thorough sweeps stop when one does this share of the first one's work. */
static const double SETTLED = 1e-8;

/* Keeps each row's mass in the pivot's first column, and the rows' coupling in its second. */
static void prepare(RowSystem *system) {
    for (Block *block = system->blocks, *end = block + system->count; block < end; block++) {
        Pair response = block->response + block->softness;
        block->inverse_pivot.columns[0] =
            pair_select((PairMask)(response > 0), 1 / response, PAIR_ZERO);
        block->inverse_pivot.columns[1][0] = block_mutual_response(block);
    }
    system->factored_blocks = system->count;
}

/* Leaves each block's change in it. Returns about twice the energy that the changes took out. */
static double sweep(const RowSystem *system) {
    Pair progress = PAIR_ZERO;
    for (Block *block = system->blocks, *end = block + system->count; block < end; block++) {
        Pair mass = block->inverse_pivot.columns[0];
        Pair wanted = block->impulse - mass * block_residual(block);
        double first_change =
            clamp(wanted[0], block->lower[0], block->upper[0]) - block->impulse[0];
        wanted -= mass * (Pair){0, block->inverse_pivot.columns[1][0] * first_change};
        Pair allowed = pair_clamp(wanted, block->lower, block->upper);
        block->change = allowed - block->impulse;
        progress += block->change * block->change * block->response;
        block_set_impulse(block, allowed);
    }
    return pair_sum(progress);
}

/* Carries on along the recent changes, which turns thousands of sweeps into tens (the nonsmooth
 * conjugate gradients of Silcowitz-Hansen, Niebe and Erleben). */
static void carry_on(const RowSystem *system, double share) {
    for (Block *block = system->blocks, *end = block + system->count; block < end; block++) {
        Pair *direction = &block->reduced_residual;
        Pair onward = share > 0 ? *direction * share : PAIR_ZERO;
        *direction = onward + block->change;
        block_set_impulse(block, block->impulse + onward);
    }
}

int rows_sweep(RowSystem *system) {
    if (system->lone_rows && !system->has_wings) {
        rows_sweep_net(system);
        return NET_SWEEPS;
    }
    if (!is_factored(system)) {
        prepare(system);
    }
    if (!system->is_thorough) {
        for (int pass = 0; pass < NET_SWEEPS; pass++) {
            sweep(system);
        }
        return NET_SWEEPS;
    }
    double progress = sweep(system);
    system->first_progress = max_of(system->first_progress, progress);
    double share = 0;
    int sweeps = 1;
    for (; progress > SETTLED * system->first_progress &&
           (sweeps < FEWEST_SWEEPS || sweeps < system->most_sweeps);
         sweeps++) {
        carry_on(system, share);
        double last = progress;
        progress = sweep(system);
        share = progress < last ? progress / last : 0;
    }
    return sweeps;
}
