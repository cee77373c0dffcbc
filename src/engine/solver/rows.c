#include "solver/rows.h"

enum {
    /* Factoring is chosen while it costs no more than this, and so much more for each row. */
    FREE_WORK = 100000,
    WORK_PER_ROW = 250,
    SWEEPS = 4,
    /* Pivoting can circle. After so many rounds nothing more is freed, and later it gives up. */
    FREEING_ROUNDS = 12,
    MAX_ROUNDS = 24,
};

/* A residual under this share of the largest is rounding, and frees no row. */
static const double NEGLIGIBLE = 1e-9;

void rows_plan(RowSystem *system, const Mover *movers, uint32_t *marks) {
    Row *rows = system->rows;
    uint32_t count = system->count;
    for (uint32_t i = 0; i < count; i++) {
        marks[rows[i].movers[SIDE_A] - movers] = NONE;
        marks[rows[i].movers[SIDE_B] - movers] = NONE;
    }
    uint64_t stored = 0;
    uint64_t work = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = i;
        for (int side = 0; side < SIDES; side++) {
            uint32_t *mark = &marks[rows[i].movers[side] - movers];
            if (*mark != NONE) {
                first = *mark < first ? *mark : first;
            } else if (rows[i].movers[side]->inverse_mass > 0) {
                *mark = i;
            }
        }
        uint64_t width = i - first;
        rows[i].first = &rows[first];
        rows[i].is_free = false;
        stored += width;
        work += width * width / 2;
    }
    system->is_direct = work <= FREE_WORK + (uint64_t)WORK_PER_ROW * count;
    system->factor_count = system->is_direct ? (uint32_t)stored : 0;
    system->factor_work = system->is_direct ? (uint32_t)work : 0;
    system->is_factored = false;
}

/* The change in one row's speed for a unit impulse on the other. */
static inline double coupling(const Row *row, const Row *other) {
    const Mover *a = other->movers[SIDE_A];
    const Mover *b = other->movers[SIDE_B];
    double sum = 0;
    for (int side = 0; side < SIDES; side++) {
        if (row->movers[side] == a) {
            sum += twist_dot(row->on[side], other->yield[SIDE_A]);
        } else if (row->movers[side] == b) {
            sum += twist_dot(row->on[side], other->yield[SIDE_B]);
        }
    }
    return sum;
}

/* A pinned row gets an inverse pivot of 0, which takes it out of every sum. Each earlier row's
 * `unknown` holds its entry of L·D in the row under way. */
static void factor(RowSystem *system) {
    double *next = system->factors;
    for (Row *row = system->rows, *end = row + system->count; row < end; row++) {
        double pivot = row->response + row->softness;
        for (Row *earlier = row->first; earlier < row; earlier++) {
            double entry = 0;
            if (row->is_free & earlier->is_free) {
                entry = coupling(row, earlier);
                const Row *stop = row->first > earlier->first ? row->first : earlier->first;
                const double *theirs = earlier->factors_end;
                for (const Row *shared = earlier; shared > stop;) {
                    entry -= (--shared)->unknown * *--theirs;
                }
            }
            double scaled = entry * earlier->inverse_pivot;
            earlier->unknown = entry;
            pivot -= entry * scaled;
            *next++ = scaled;
        }
        row->factors_end = next;
        row->inverse_pivot = row->is_free && pivot > 0 ? 1 / pivot : 0;
    }
    system->is_factored = true;
}

/* Solves L·D·unknown = -residual; returns the largest residual. */
static double substitute_forward(const RowSystem *system) {
    const double *factors = system->factors;
    double largest = 0;
    for (Row *row = system->rows, *end = row + system->count; row < end; row++) {
        double residual = row->is_free ? row_residual(row) : 0;
        largest = max_of(largest, fabs(residual));
        for (const Row *earlier = row->first; earlier < row; earlier++) {
            residual -= *factors++ * earlier->reduced_residual;
        }
        row->reduced_residual = residual;
        row->unknown = -residual * row->inverse_pivot;
    }
    return largest;
}

static void set_free(RowSystem *system, Row *row, bool is_free) {
    if (row->is_free != is_free) {
        row->is_free = is_free;
        system->is_factored = false;
    }
}

/* Finishes each change of impulse and applies it; a row that would pass a bound is pinned there. */
static void substitute_back(RowSystem *system) {
    const double *factors = system->factors + system->factor_count;
    for (Row *first = system->rows, *row = first + system->count; row > first;) {
        row--;
        double change = row->unknown;
        for (Row *earlier = row, *stop = row->first; earlier > stop;) {
            (--earlier)->unknown -= *--factors * change;
        }
        if (row->is_free) {
            double wanted = row->impulse + change;
            if (wanted < row->lower || wanted > row->upper) {
                wanted = clamp(wanted, row->lower, row->upper);
                set_free(system, row, false);
            }
            row_set_impulse(row, wanted);
        }
    }
}

static void free_those_that_pull_away(RowSystem *system, double tolerance) {
    for (Row *row = system->rows, *end = row + system->count; row < end; row++) {
        if (!row->is_free && row->lower < row->upper) {
            double residual = row_residual(row);
            set_free(system, row,
                     row->impulse == row->lower ? residual < -tolerance : residual > tolerance);
        }
    }
}

static void sweep(const RowSystem *system) {
    for (int pass = 0; pass < SWEEPS; pass++) {
        for (Row *row = system->rows, *end = row + system->count; row < end; row++) {
            if (row->lower < row->upper && row->response > 0) {
                double mass = 1 / (row->response + row->softness);
                row_set_impulse(
                    row, clamp(row->impulse - mass * row_residual(row), row->lower, row->upper));
            }
        }
    }
}

int rows_solve(RowSystem *system) {
    bool has_pinned = false;
    for (Row *row = system->rows, *end = row + system->count; row < end; row++) {
        bool is_inside = row->lower < row->impulse && row->impulse < row->upper;
        if (!is_inside) {
            row_set_impulse(row, clamp(row->impulse, row->lower, row->upper));
            has_pinned = true;
        }
        set_free(system, row, is_inside);
    }
    double largest = 0;
    for (int round = 1; system->is_direct && round <= MAX_ROUNDS; round++) {
        if (!system->is_factored) {
            factor(system);
        }
        largest = max_of(largest, substitute_forward(system));
        substitute_back(system);
        if (system->is_factored && (has_pinned || round > 1) && round <= FREEING_ROUNDS) {
            free_those_that_pull_away(system, NEGLIGIBLE * largest);
        }
        if (system->is_factored) {
            return round;
        }
    }
    sweep(system);
    return system->is_direct ? MAX_ROUNDS : SWEEPS;
}
