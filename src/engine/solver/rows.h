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
#include "math/pair.h"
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
    struct Row *first;
    const double *factors_end;
    double inverse_pivot, reduced_residual, unknown;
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
    Pair linear = {0};
    double angular = 0;
    for (int side = 0; side < SIDES; side++) {
        Pair direction = pair_load(&on[side].linear);
        Pair yield = direction * row->movers[side]->inverse_mass;
        double lever = on[side].angular;
        double spin = lever * row->movers[side]->inverse_inertia;
        pair_store(&row->on[side].linear, direction);
        pair_store(&row->yield[side].linear, yield);
        row->on[side].angular = lever;
        row->yield[side].angular = spin;
        linear += direction * yield;
        angular += lever * spin;
    }
    row->response = linear[0] + linear[1] + angular;
}

static inline double row_speed(const Row *row) {
    const Twist *a = &row->movers[SIDE_A]->velocity;
    const Twist *b = &row->movers[SIDE_B]->velocity;
    Pair linear = pair_load(&row->on[SIDE_A].linear) * pair_load(&a->linear) +
                  pair_load(&row->on[SIDE_B].linear) * pair_load(&b->linear);
    return (linear[0] + linear[1]) +
           (row->on[SIDE_A].angular * a->angular + row->on[SIDE_B].angular * b->angular);
}

static inline double row_residual(const Row *row) {
    return row_speed(row) + row->bias + row->softness * row->impulse;
}

/* Sets the impulse, and gives the movers the difference. */
static inline void row_set_impulse(Row *row, double impulse) {
    double change = impulse - row->impulse;
    row->impulse = impulse;
    Twist *const velocities[SIDES] = {&row->movers[SIDE_A]->velocity,
                                      &row->movers[SIDE_B]->velocity};
    for (int side = 0; side < SIDES; side++) {
        Twist *velocity = velocities[side];
        pair_store(&velocity->linear,
                   pair_load(&velocity->linear) + pair_load(&row->yield[side].linear) * change);
        velocity->angular += row->yield[side].angular * change;
    }
}

/* Lays out the factors and chooses between solving and sweeping. Rows that share movers should
 * stand near each other. `marks` is scratch space, with a place for each of `movers`. */
void rows_plan(RowSystem *system, const Mover *movers, uint32_t *marks);

/* Starts from the impulses as they are. Returns how many rounds it took. */
int rows_solve(RowSystem *system);

#endif
