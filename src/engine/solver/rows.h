/* Solves a set of constraints together, exactly, whatever the ratios of the masses. Joints and
 * impacts both use it.
 *
 * A row wants  speed + bias + softness · impulse = 0,  with the impulse within its bounds. Rows
 * that are not at a bound are solved by an LDLᵀ factorisation; those that overshoot are pinned,
 * those that pull away are freed, and so on for a bounded number of rounds (block principal
 * pivoting). A set that is too tangled for that is swept a block at a time instead. */
#ifndef MOONPHYS_ROWS_H
#define MOONPHYS_ROWS_H

#include "core/edges.h"
#include "math/pair.h"
#include "solver/mover.h"
#include "tolerances.h"

enum { BLOCK_ROWS = 2 };

typedef struct PairTwist {
    Pair x, y, angular;
} PairTwist;

typedef struct Square {
    Pair columns[BLOCK_ROWS];
} Square;

/* Two more movers that a block's rows act on: the carriers of a gear. */
typedef struct Wing {
    Mover *movers[SIDES];
    PairTwist on[SIDES];
} Wing;

/* Two rows between the same movers, a row in each lane. A spare row has both bounds at 0. */
typedef struct Block {
    Mover *movers[SIDES];
    PairTwist on[SIDES];
    Pair response; /* each row's own change of speed for a unit impulse */
    Pair bias, softness;
    Pair lower, upper;
    Pair impulse;
    int free_rows; /* as bits */
    Wing *wing;    /* nearly always NULL */

    /* The factors are stored by block, from the first earlier block that shares a mover. */
    struct Block *first;
    Square *factors_end;
    Square inverse_pivot, entry;
    Pair reduced_residual, change;
} Block;

/* Of a system that is neither direct nor thorough. */
enum { NET_SWEEPS = 6 };

/* One row of a block, laid out to be swept quickly. Pairs that are not vectors are of its sides. */
typedef struct LoneRow {
    Mover *movers[SIDES];
    Pair linear[SIDES], angular;
    Pair linear_yield[SIDES], angular_yield;
    double mass, kept; /* the share of its impulse that its softness leaves */
    double offset, impulse, lower, upper;
    double *home; /* of its impulse */
} LoneRow;

typedef struct RowSystem {
    Block *blocks;
    Square *factors;
    LoneRow *lone_rows; /* if it is swept and not thorough: room for all its rows */
    uint32_t count;
    uint32_t factor_count; /* that `factors` must hold */
    uint32_t factor_work;  /* in products of two squares, roughly */
    /* Counted from the first. Clear it after changing a direction or a softness. */
    uint32_t factored_blocks;
    double first_progress; /* of its first thorough sweep */
    int most_sweeps;       /* if it is thorough */
    bool is_direct;
    bool has_wings;
    bool is_unbounded;  /* no row has a bound; set it before planning */
    bool is_thorough;   /* if it must be swept, that goes on until it is solved */
    bool is_hopeful;    /* the impulses are no guess, so every row that can be free starts so */
    bool is_unfinished; /* its last solution ran out of rounds, and leaves the rest to the next */
} RowSystem;

static inline bool is_factored(const RowSystem *system) {
    return system->factored_blocks == system->count;
}

static inline PairTwist twists_side_by_side(const Twist *first, const Twist *second) {
    return (PairTwist){{first->linear.x, second->linear.x},
                       {first->linear.y, second->linear.y},
                       {first->angular, second->angular}};
}

static inline void block_set_directions(Block *block, const Twist first[SIDES],
                                        const Twist second[SIDES]) {
    Pair responses[SIDES];
    for (int side = 0; side < SIDES; side++) {
        PairTwist on = twists_side_by_side(&first[side], &second[side]);
        responses[side] = (on.x * on.x + on.y * on.y) * block->movers[side]->inverse_mass +
                          on.angular * on.angular * block->movers[side]->inverse_inertia;
        block->on[side] = on;
    }
    block->response = responses[SIDE_A] + responses[SIDE_B];
}

/* After the block's own. Only the first row acts on a wing; a repeated mover has no direction. */
static inline void block_set_wing_directions(Block *block, const Twist on[SIDES]) {
    for (int side = 0; side < SIDES; side++) {
        const Mover *mover = block->wing->movers[side];
        block->wing->on[side] = twists_side_by_side(&on[side], &(Twist){0});
        block->response[0] += vec_dot(on[side].linear, on[side].linear) * mover->inverse_mass +
                              on[side].angular * on[side].angular * mover->inverse_inertia;
    }
}

/* The rows that push, and do not only turn. */
static inline PairMask block_linear_rows(const Block *block) {
    const PairTwist *on = block->on;
    return (PairMask)(on[SIDE_A].x * on[SIDE_A].x + on[SIDE_A].y * on[SIDE_A].y +
                          on[SIDE_B].x * on[SIDE_B].x + on[SIDE_B].y * on[SIDE_B].y >
                      0);
}

/* Totals over the dynamic bodies of a system. */
typedef struct Bulk {
    double count, mass, inertia;
} Bulk;

static inline void bulk_add(Bulk *bulk, double mass, double inertia) {
    *bulk = (Bulk){bulk->count + 1, bulk->mass + mass, bulk->inertia + inertia};
}

/* The response that each row would have between two bodies of the mean mass, without levers. Rows
 * that are soft in proportion to it are equally stiff, and share a load as like parts would. It is
 * kept from being so far below its own that rounding would lose it. */
static inline Pair block_even_response(const Block *block, const Bulk *bulk) {
    Pair even =
        2 * bulk->count /
        pair_select(block_linear_rows(block), PAIR_ZERO + bulk->mass, PAIR_ZERO + bulk->inertia);
    return pair_select((PairMask)(block->response > 0),
                       pair_max(even, RIGID_SOFTNESS * block->response), PAIR_ZERO);
}

/* The change in one row's speed for a unit impulse on the other. */
static inline double block_mutual_response(const Block *block) {
    double mutual = 0;
    for (int side = 0; side < SIDES; side++) {
        const PairTwist *on = &block->on[side];
        mutual += (on->x[0] * on->x[1] + on->y[0] * on->y[1]) * block->movers[side]->inverse_mass +
                  on->angular[0] * on->angular[1] * block->movers[side]->inverse_inertia;
    }
    return mutual;
}

static inline Pair pair_twist_dot(const PairTwist *on, const Twist *twist) {
    return on->x * twist->linear.x + on->y * twist->linear.y + on->angular * twist->angular;
}

static inline Pair speed_between(Mover *const movers[SIDES], const PairTwist on[SIDES]) {
    return pair_twist_dot(&on[SIDE_A], &movers[SIDE_A]->velocity) +
           pair_twist_dot(&on[SIDE_B], &movers[SIDE_B]->velocity);
}

static inline void push_apart(Mover *const movers[SIDES], const PairTwist on[SIDES], Pair impulse) {
    for (int side = 0; side < SIDES; side++) {
        Mover *mover = movers[side];
        Pair x = on[side].x * impulse;
        Pair y = on[side].y * impulse;
        Pair linear = pair_firsts(x, y) + pair_seconds(x, y);
        pair_store(&mover->velocity.linear,
                   pair_load(&mover->velocity.linear) + linear * mover->inverse_mass);
        mover->velocity.angular += pair_sum(on[side].angular * impulse) * mover->inverse_inertia;
    }
}

/* The busiest loops are compiled once more for systems without wings, through these three. */

static inline Pair winged_speed(const Block *block, bool may_have_wing) {
    Pair speed = speed_between(block->movers, block->on);
    return may_have_wing && block->wing
               ? speed + speed_between(block->wing->movers, block->wing->on)
               : speed;
}

static inline Pair winged_residual(const Block *block, bool may_have_wing) {
    return winged_speed(block, may_have_wing) + (block->bias + block->softness * block->impulse);
}

static inline void winged_set_impulse(Block *block, Pair impulse, bool may_have_wing) {
    Pair change = impulse - block->impulse;
    block->impulse = impulse;
    push_apart(block->movers, block->on, change);
    if (may_have_wing && block->wing) {
        push_apart(block->wing->movers, block->wing->on, change);
    }
}

static inline Pair block_speed(const Block *block) {
    return winged_speed(block, true);
}

static inline Pair block_residual(const Block *block) {
    return winged_residual(block, true);
}

/* Sets the impulses, and gives the movers the difference. */
static inline void block_set_impulse(Block *block, Pair impulse) {
    winged_set_impulse(block, impulse, true);
}

/* A block's ends are its own movers, and then those of any wing. */
static inline int block_end_count(const Block *block) {
    return block->wing ? 2 * SIDES : SIDES;
}

static inline Mover *block_mover(const Block *block, int end) {
    return end < SIDES ? block->movers[end] : block->wing->movers[end - SIDES];
}

static inline const PairTwist *block_on(const Block *block, int end) {
    return end < SIDES ? &block->on[end] : &block->wing->on[end - SIDES];
}

/* Lays out the factors and chooses between solving and sweeping. Blocks that share movers should
 * stand near each other. `marks` is scratch space, with a place for each of `movers`. */
void rows_plan(RowSystem *system, const Mover *movers, uint32_t *marks);

/* Starts from the impulses as they are. Returns how many rounds it took. */
int rows_solve(RowSystem *system);

/* Takes each block's `change` as impulses, and replaces them by those that would take back their
 * give. What only pushes rows against each other is kept whole; what moves a body dwindles. */
void rows_take_back_give(RowSystem *system);

/* What rows_solve does for a system that is not direct. */
int rows_sweep(RowSystem *system);
void rows_sweep_net(const RowSystem *system);

#endif
