#include "solver/rows.h"

enum {
    /* Factoring is chosen while it costs no more than this, and so much more for each block. */
    FREE_WORK = 16000,
    WORK_PER_BLOCK = 64,
    /* Thorough sweeps are a better match for it, and take over this much sooner. */
    THOROUGH_DISCOUNT = 8,

    /* Pivoting can circle. It gives up after so many rounds, and frees no row in the later half. */
    MAX_ROUNDS = 24,
    /* A row of ropes would be freed one a round, so this round frees all that are nearly taut. */
    BOLD_ROUND = 4,
};

/* Marks each mover with the first block that has it, and returns the earliest mark or `first`. */
static inline uint32_t mark_movers(Mover *const own[SIDES], const Mover *movers, uint32_t *marks,
                                   uint32_t block, uint32_t first) {
    for (int side = 0; side < SIDES; side++) {
        uint32_t *mark = &marks[own[side] - movers];
        if (*mark != NONE) {
            first = *mark < first ? *mark : first;
        } else if (own[side]->inverse_mass > 0) {
            *mark = block;
        }
    }
    return first;
}

void rows_plan(RowSystem *system, const Mover *movers, uint32_t *marks) {
    Block *blocks = system->blocks;
    uint32_t count = system->count;
    for (uint32_t i = 0; i < count; i++) {
        marks[blocks[i].movers[SIDE_A] - movers] = NONE;
        marks[blocks[i].movers[SIDE_B] - movers] = NONE;
        for (int side = 0; blocks[i].wing && side < SIDES; side++) {
            marks[blocks[i].wing->movers[side] - movers] = NONE;
            system->has_wings = true;
        }
    }
    uint64_t stored = 0;
    uint64_t work = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = mark_movers(blocks[i].movers, movers, marks, i, i);
        if (blocks[i].wing) {
            first = mark_movers(blocks[i].wing->movers, movers, marks, i, first);
        }
        uint64_t width = i - first;
        blocks[i].first = &blocks[first];
        blocks[i].free_rows = system->is_unbounded ? BOTH_LANES : 0;
        stored += width;
        work += width * (width + 1) / 2;
    }
    uint64_t affordable = FREE_WORK + (uint64_t)WORK_PER_BLOCK * count;
    system->is_direct = work <= (system->is_thorough ? affordable / THOROUGH_DISCOUNT : affordable);
    system->factor_count = system->is_direct ? (uint32_t)stored : 0;
    system->factor_work = system->is_direct ? (uint32_t)work : 0;
    system->factored_blocks = 0;
}

static inline Pair square_times(const Square *square, Pair vector) {
    return square->columns[0] * vector[0] + square->columns[1] * vector[1];
}

static inline Square transposed(const Square *square) {
    return (Square){{{square->columns[0][0], square->columns[1][0]},
                     {square->columns[0][1], square->columns[1][1]}}};
}

/* from - left · rightᵀ */
static inline Square minus_product(Square from, const Square *left, const Square *right) {
    Square turned = transposed(right);
    return (Square){{from.columns[0] - square_times(left, turned.columns[0]),
                     from.columns[1] - square_times(left, turned.columns[1])}};
}

/* The change in the speeds of a block's rows for unit impulses on another's, added to `sum`. */
static inline Square add_coupling(Square sum, const PairTwist *on, const PairTwist *other,
                                  const Mover *mover) {
    PairTwist yield = {other->x * mover->inverse_mass, other->y * mover->inverse_mass,
                       other->angular * mover->inverse_inertia};
    for (int row = 0; row < BLOCK_ROWS; row++) {
        sum.columns[row] +=
            on->x * yield.x[row] + on->y * yield.y[row] + on->angular * yield.angular[row];
    }
    return sum;
}

static inline Square coupling(const Block *block, const Block *other) {
    Square sum = {0};
    for (int side = 0; side < SIDES; side++) {
        const Mover *mover = block->movers[side];
        if (mover == other->movers[SIDE_A] || mover == other->movers[SIDE_B]) {
            sum = add_coupling(sum, &block->on[side], &other->on[mover == other->movers[SIDE_B]],
                               mover);
        }
    }
    return sum;
}

static Square winged_coupling(const Block *block, const Block *other) {
    Square sum = {0};
    for (int end = 0; end < block_end_count(block); end++) {
        for (int theirs = 0; theirs < block_end_count(other); theirs++) {
            const Mover *mover = block_mover(block, end);
            if (mover == block_mover(other, theirs)) {
                sum = add_coupling(sum, block_on(block, end), block_on(other, theirs), mover);
            }
        }
    }
    return sum;
}

static inline Square own_coupling(const Block *block) {
    double mutual = block_mutual_response(block);
    Pair diagonal = block->response + block->softness;
    return (Square){{{diagonal[0], mutual}, {mutual, diagonal[1]}}};
}

/* A pinned row gets zeros, which take it out of every sum. */
static inline Square invert_pivot(Square pivot, int free_rows) {
    double mutual = pivot.columns[0][1];
    double first = (free_rows & 1) && pivot.columns[0][0] > 0 ? 1 / pivot.columns[0][0] : 0;
    double share = mutual * first;
    double rest = pivot.columns[1][1] - share * mutual;
    double second = (free_rows & 2) && rest > 0 ? 1 / rest : 0;
    return (Square){{{first + share * share * second, -share * second}, {-share * second, second}}};
}

/* Each earlier block's `entry` holds its part of L·D in the block under way. */
static inline __attribute__((always_inline)) void factor(RowSystem *system, bool has_wings) {
    Block *block = system->blocks + system->factored_blocks;
    Square *next = system->factored_blocks > 0 ? block[-1].factors_end : system->factors;
    for (Block *end = system->blocks + system->count; block < end; block++) {
        Square pivot = own_coupling(block);
        for (Block *earlier = block->first; earlier < block; earlier++, next++) {
            Square entry = has_wings ? winged_coupling(block, earlier) : coupling(block, earlier);
            const Block *stop = block->first > earlier->first ? block->first : earlier->first;
            const Square *theirs = earlier->factors_end;
            for (const Block *shared = earlier; shared > stop;) {
                entry = minus_product(entry, &(--shared)->entry, --theirs);
            }
            earlier->entry = entry;
            *next = (Square){{square_times(&entry, earlier->inverse_pivot.columns[0]),
                              square_times(&entry, earlier->inverse_pivot.columns[1])}};
            pivot = minus_product(pivot, &entry, next);
        }
        block->factors_end = next;
        block->inverse_pivot = invert_pivot(pivot, block->free_rows);
    }
    system->factored_blocks = system->count;
}

static inline void set_free_rows(RowSystem *system, Block *block, int free_rows) {
    if (block->free_rows != free_rows) {
        block->free_rows = free_rows;
        uint32_t place = (uint32_t)(block - system->blocks);
        system->factored_blocks = place < system->factored_blocks ? place : system->factored_blocks;
    }
}

/* A row that would pass a bound is pinned there. */
static inline void apply_change(RowSystem *system, Block *block, Pair change, bool has_wings) {
    Pair wanted = block->impulse + change;
    Pair allowed = pair_clamp(wanted, block->lower, block->upper);
    set_free_rows(system, block, block->free_rows & LANES_WHERE(allowed == wanted));
    winged_set_impulse(block, allowed, has_wings);
}

/* Solves the free rows exactly, by substitution forward and then back. A probe applies nothing. */
static inline __attribute__((always_inline)) void substitute(RowSystem *system, bool has_wings,
                                                             bool is_probe) {
    const Square *factors = system->factors;
    bool is_unbounded = system->is_unbounded;
    Block *first = system->blocks;
    Block *end = first + system->count;
    for (Block *block = first; block < end; block++) {
        Pair residual =
            is_probe ? -block->softness * block->change : winged_residual(block, has_wings);
        for (const Block *earlier = block->first; earlier < block; earlier++) {
            residual -= square_times(factors++, earlier->reduced_residual);
        }
        block->reduced_residual = residual;
        block->change = -square_times(&block->inverse_pivot, residual);
    }
    for (Block *block = end; block > first;) {
        Pair change = (--block)->change;
        for (Block *earlier = block; earlier > block->first;) {
            Square turned = transposed(--factors);
            (--earlier)->change -= square_times(&turned, change);
        }
        if (is_probe) {
            continue;
        }
        if (is_unbounded) {
            winged_set_impulse(block, block->impulse + change, has_wings);
        } else {
            apply_change(system, block, change, has_wings);
        }
    }
}

static inline __attribute__((always_inline)) void solve_free_rows(RowSystem *system, bool has_wings,
                                                                  bool is_probe) {
    if (!is_factored(system)) {
        factor(system, has_wings);
    }
    substitute(system, has_wings, is_probe);
}

static __attribute__((noinline)) void solve_with_wings(RowSystem *system) {
    solve_free_rows(system, true, false);
}

void rows_take_back_give(RowSystem *system) {
    solve_free_rows(system, true, true);
}

static void free_those_that_pull_away(RowSystem *system, bool is_bold) {
    static const double NEARLY = 1e-3;
    Block *end = system->blocks + system->count;
    Pair largest = PAIR_ZERO;
    for (const Block *block = system->blocks; block < end; block++) {
        largest = pair_max(largest, pair_abs(block->impulse * block->response));
    }
    double tolerance = (is_bold ? -NEARLY : ROUNDING) * pair_largest(largest);
    for (Block *block = system->blocks; block < end; block++) {
        if (LANES_WHERE(block->lower < block->upper) & ~block->free_rows) {
            Pair residual = block_residual(block);
            int rising =
                LANES_WHERE(residual < -tolerance) & LANES_WHERE(block->impulse < block->upper);
            int falling =
                LANES_WHERE(residual > tolerance) & LANES_WHERE(block->impulse > block->lower);
            int allowed = is_bold ? LANES_WHERE(block_linear_rows(block)) : BOTH_LANES;
            set_free_rows(system, block, block->free_rows | ((rising | falling) & allowed));
        }
    }
}

/* Pins the rows that start at or past a bound, unless the system is hopeful; returns whether any
 * of those could be freed. */
static bool sort_rows(RowSystem *system) {
    int pinned = 0;
    for (Block *block = system->blocks, *end = block + system->count; block < end; block++) {
        int inside =
            LANES_WHERE(block->lower < block->impulse) & LANES_WHERE(block->impulse < block->upper);
        if (system->is_hopeful) {
            inside = LANES_WHERE(block->lower < block->upper);
        }
        if (inside != BOTH_LANES) {
            pinned |= LANES_WHERE(block->lower < block->upper) & ~inside;
            Pair allowed = pair_clamp(block->impulse, block->lower, block->upper);
            if (LANES_WHERE(allowed != block->impulse)) {
                block_set_impulse(block, allowed);
            }
        }
        set_free_rows(system, block, inside);
    }
    return pinned != 0;
}

int rows_solve(RowSystem *system) {
    if (!system->is_direct) {
        return rows_sweep(system);
    }
    bool has_pinned = !system->is_unbounded && sort_rows(system);
    int round = 0;
    do {
        round++;
        if (system->has_wings) {
            solve_with_wings(system);
        } else {
            solve_free_rows(system, false, false);
        }
        has_pinned |= !is_factored(system);
        if (is_factored(system) && has_pinned && round <= MAX_ROUNDS / 2) {
            free_those_that_pull_away(system, false);
            if (round == BOLD_ROUND && !is_factored(system) && !system->is_thorough) {
                free_those_that_pull_away(system, true);
            }
        }
    } while (!is_factored(system) && round < MAX_ROUNDS);
    system->is_unfinished = round > MAX_ROUNDS / 2;
    return round;
}
