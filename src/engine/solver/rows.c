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
    for (uint32_t i = 0; i < system->count; i++) {
        marks[rows[i].movers[SIDE_A] - movers] = NONE;
        marks[rows[i].movers[SIDE_B] - movers] = NONE;
    }
    uint64_t stored = 0;
    uint64_t work = 0;
    for (uint32_t i = 0; i < system->count; i++) {
        rows[i].first = i;
        for (int side = 0; side < SIDES; side++) {
            uint32_t *mark = &marks[rows[i].movers[side] - movers];
            if (rows[i].movers[side]->inverse_mass > 0) {
                *mark = *mark < i ? *mark : i;
                rows[i].first = *mark < rows[i].first ? *mark : rows[i].first;
            }
        }
        uint64_t width = i - rows[i].first;
        rows[i].offset = (uint32_t)stored;
        rows[i].is_free = false;
        stored += width;
        work += width * width / 2;
    }
    system->is_direct = work <= FREE_WORK + (uint64_t)WORK_PER_ROW * system->count;
    system->factor_count = system->is_direct ? (uint32_t)stored : 0;
    system->factor_work = system->is_direct ? (uint32_t)work : 0;
    system->is_factored = false;
}

/* The change in one row's speed for a unit impulse on the other. */
static double coupling(const Row *row, const Row *other) {
    double sum = 0;
    for (int side = 0; side < SIDES; side++) {
        if (row->movers[side] == other->movers[SIDE_A]) {
            sum += twist_dot(row->on[side], other->yield[SIDE_A]);
        } else if (row->movers[side] == other->movers[SIDE_B]) {
            sum += twist_dot(row->on[side], other->yield[SIDE_B]);
        }
    }
    return sum;
}

/* A pinned row gets an inverse pivot of 0, which takes it out of every sum. */
static void factor_row(RowSystem *system, uint32_t index) {
    Row *row = &system->rows[index];
    double *own = system->factors + row->offset;
    for (uint32_t j = row->first; j < index; j++) {
        const Row *earlier = &system->rows[j];
        const double *theirs = system->factors + earlier->offset;
        double sum = 0;
        if (row->is_free && earlier->is_free) {
            sum = coupling(row, earlier);
            for (uint32_t k = row->first > earlier->first ? row->first : earlier->first; k < j;
                 k++) {
                sum -= own[k - row->first] * theirs[k - earlier->first];
            }
        }
        own[j - row->first] = sum;
    }
    double pivot = row->response + row->softness;
    for (uint32_t j = row->first; j < index; j++) {
        double scaled = own[j - row->first] * system->rows[j].inverse_pivot;
        pivot -= own[j - row->first] * scaled;
        own[j - row->first] = scaled;
    }
    row->inverse_pivot = row->is_free && pivot > 0 ? 1 / pivot : 0;
}

/* Finds the changes of impulse that satisfy the free rows; returns their largest residual. */
static double find_unknowns(RowSystem *system) {
    Row *rows = system->rows;
    double largest = 0;
    for (uint32_t i = 0; i < system->count; i++) {
        if (!system->is_factored) {
            factor_row(system, i);
        }
        const double *own = system->factors + rows[i].offset;
        double unknown = rows[i].is_free ? -row_residual(&rows[i]) : 0;
        largest = max_of(largest, fabs(unknown));
        for (uint32_t j = rows[i].first; j < i; j++) {
            unknown -= *own++ * rows[j].unknown;
        }
        rows[i].unknown = unknown;
    }
    system->is_factored = true;
    for (uint32_t i = 0; i < system->count; i++) {
        rows[i].unknown *= rows[i].inverse_pivot;
    }
    for (uint32_t i = system->count; i-- > 0;) {
        const double *own = system->factors + rows[i].offset;
        double unknown = rows[i].unknown;
        for (uint32_t j = rows[i].first; j < i; j++) {
            rows[j].unknown -= *own++ * unknown;
        }
    }
    return largest;
}

static void set_free(RowSystem *system, Row *row, bool is_free) {
    if (row->is_free != is_free) {
        row->is_free = is_free;
        system->is_factored = false;
    }
}

static void apply_and_pin(RowSystem *system) {
    for (uint32_t i = 0; i < system->count; i++) {
        Row *row = &system->rows[i];
        if (row->is_free) {
            double wanted = row->impulse + row->unknown;
            row_set_impulse(row, clamp(wanted, row->lower, row->upper));
            set_free(system, row, row->impulse == wanted);
        }
    }
}

static void free_those_that_pull_away(RowSystem *system, double tolerance) {
    for (uint32_t i = 0; i < system->count; i++) {
        Row *row = &system->rows[i];
        if (!row->is_free && row->lower < row->upper) {
            double residual = row_residual(row);
            set_free(system, row,
                     row->impulse == row->lower ? residual < -tolerance : residual > tolerance);
        }
    }
}

static void sweep(RowSystem *system) {
    for (int pass = 0; pass < SWEEPS; pass++) {
        for (uint32_t i = 0; i < system->count; i++) {
            Row *row = &system->rows[i];
            if (row->lower < row->upper && row->response > 0) {
                double wanted = row->impulse - row_residual(row) / (row->response + row->softness);
                row_set_impulse(row, clamp(wanted, row->lower, row->upper));
            }
        }
    }
}

int rows_solve(RowSystem *system) {
    for (uint32_t i = 0; i < system->count; i++) {
        Row *row = &system->rows[i];
        bool is_inside = row->lower < row->impulse && row->impulse < row->upper;
        if (!is_inside) {
            row_set_impulse(row, clamp(row->impulse, row->lower, row->upper));
        }
        set_free(system, row, is_inside);
    }
    double largest = 0;
    for (int round = 1; system->is_direct && round <= MAX_ROUNDS; round++) {
        largest = max_of(largest, find_unknowns(system));
        apply_and_pin(system);
        if (system->is_factored && round <= FREEING_ROUNDS) {
            free_those_that_pull_away(system, NEGLIGIBLE * largest);
        }
        if (system->is_factored) {
            return round;
        }
    }
    sweep(system);
    return system->is_direct ? MAX_ROUNDS : SWEEPS;
}
