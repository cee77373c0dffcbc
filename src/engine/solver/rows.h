/* Solves a set of constraints together, exactly, whatever the ratios of the masses. Joints and
 * impacts both use it.
 *
 * A row wants  speed + bias + softness · impulse = 0,  with the impulse within its bounds. Rows
 * that are not at a bound are solved by an LDLᵀ factorisation; those that overshoot are pinned,
 * those that pull away are freed, and so on until none does (block principal pivoting). A set that
 * is too tangled for that is swept a row at a time instead. */
#ifndef MOONPHYS_ROWS_H
#define MOONPHYS_ROWS_H

#include "core/edges.h"
#include "solver/mover.h"

typedef struct Row {
    Mover *movers[SIDES];
    Twist on[SIDES];
    Twist yield[SIDES]; /* each mover's change of velocity for a unit impulse */
    double response;    /* the row's own change of speed for a unit impulse */
    double bias, softness;
    double lower, upper;
    double impulse;

    /* The factors are stored by row, from the first earlier row that shares a mover. */
    uint32_t first, offset;
    double inverse_pivot, unknown;
    bool is_free;
} Row;

typedef struct RowSystem {
    Row *rows;
    double *factors;
    uint32_t count;
    uint32_t factor_count; /* of doubles that `factors` must hold */
    uint32_t factor_work;  /* in multiplications, roughly */
    bool is_direct;
    bool is_factored; /* clear it after changing a direction or a softness */
} RowSystem;

static inline void row_point(Row *row, const Twist on[SIDES]) {
    for (int side = 0; side < SIDES; side++) {
        row->on[side] = on[side];
        row->yield[side] = mover_yield(row->movers[side], on[side]);
    }
    row->response =
        twist_dot(on[SIDE_A], row->yield[SIDE_A]) + twist_dot(on[SIDE_B], row->yield[SIDE_B]);
}

static inline double row_speed(const Row *row) {
    return twist_dot(row->on[SIDE_A], row->movers[SIDE_A]->velocity) +
           twist_dot(row->on[SIDE_B], row->movers[SIDE_B]->velocity);
}

static inline double row_residual(const Row *row) {
    return row_speed(row) + row->bias + row->softness * row->impulse;
}

/* Sets the impulse, and gives the movers the difference. */
static inline void row_set_impulse(Row *row, double impulse) {
    double change = impulse - row->impulse;
    row->impulse = impulse;
    for (int side = 0; side < SIDES; side++) {
        Mover *mover = row->movers[side];
        mover->velocity = twist_advance(mover->velocity, row->yield[side], change);
    }
}

/* Lays out the factors and chooses between solving and sweeping. Rows that share movers should
 * stand near each other. `marks` is scratch space, with a place for each of `movers`. */
void rows_plan(RowSystem *system, const Mover *movers, uint32_t *marks);

/* Starts from the impulses as they are. Returns how many rounds it took. */
int rows_solve(RowSystem *system);

#endif
