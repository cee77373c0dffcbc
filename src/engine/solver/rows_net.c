/* Sweeps a net of joints a set number of times. Its rows are first copied out, so that spare ones
 * cost nothing and the rest stay in the cache. */
#include "solver/rows.h"

static LoneRow lone_row(Block *block, int row) {
    Mover *a = block->movers[SIDE_A];
    Mover *b = block->movers[SIDE_B];
    const PairTwist *on = block->on;
    Pair linear_a = {on[SIDE_A].x[row], on[SIDE_A].y[row]};
    Pair linear_b = {on[SIDE_B].x[row], on[SIDE_B].y[row]};
    Pair angular = {on[SIDE_A].angular[row], on[SIDE_B].angular[row]};
    double mass = 1 / (block->response[row] + block->softness[row]);
    return (LoneRow){{a, b},
                     {linear_a, linear_b},
                     angular,
                     {linear_a * a->inverse_mass, linear_b * b->inverse_mass},
                     angular * (Pair){a->inverse_inertia, b->inverse_inertia},
                     mass,
                     mass * block->response[row],
                     mass * block->bias[row],
                     block->impulse[row],
                     block->lower[row],
                     block->upper[row],
                     (double *)&block->impulse + row};
}

/* A row must wait for the one before if they share a mover, so several parts of the net take turns.
 */
static LoneRow *copy_rows(const RowSystem *system) {
    enum { PARTS = 4 };
    LoneRow *next = system->lone_rows;
    uint32_t part = (system->count + PARTS - 1) / PARTS;
    for (uint32_t first = 0; first < part; first++) {
        for (int row = 0; row < BLOCK_ROWS; row++) {
            for (uint32_t i = first; i < system->count; i += part) {
                if (system->blocks[i].response[row] > 0) {
                    *next++ = lone_row(&system->blocks[i], row);
                }
            }
        }
    }
    return next;
}

static inline void relax(LoneRow *row) {
    Twist *a = &row->movers[SIDE_A]->velocity;
    Twist *b = &row->movers[SIDE_B]->velocity;
    Pair linear_a = pair_load(&a->linear);
    Pair linear_b = pair_load(&b->linear);
    Pair angular = {a->angular, b->angular};
    double speed = pair_sum(row->linear[SIDE_A] * linear_a + row->linear[SIDE_B] * linear_b +
                            row->angular * angular);
    double impulse =
        clamp(row->kept * row->impulse - row->offset - row->mass * speed, row->lower, row->upper);
    double change = impulse - row->impulse;
    row->impulse = impulse;
    pair_store(&a->linear, linear_a + row->linear_yield[SIDE_A] * change);
    pair_store(&b->linear, linear_b + row->linear_yield[SIDE_B] * change);
    angular += row->angular_yield * change;
    a->angular = angular[SIDE_A];
    b->angular = angular[SIDE_B];
}

void rows_sweep_net(const RowSystem *system) {
    const LoneRow *end = copy_rows(system);
    for (int pass = 0; pass < NET_SWEEPS; pass++) {
        for (LoneRow *row = system->lone_rows; row < end; row++) {
            relax(row);
        }
    }
    for (const LoneRow *row = system->lone_rows; row < end; row++) {
        *row->home = row->impulse;
    }
}
