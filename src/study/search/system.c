/* Several equations at once: Newton's method, damped as by Levenberg and Marquardt and kept within
 * the ranges. Where it stalls it starts again from the points of a grid, the nearest first. Lengths
 * are in shares of each range. */
#include "search.h"

enum { MOST_STEPS = 40, GRID_SIDE = 3, MOST_STARTS = GRID_SIDE * GRID_SIDE * GRID_SIDE };

/* The nudge that measures a slope shrinks with the steps, between these. */
static const double LONGEST_NUDGE = 1e-3;
static const double SHORTEST_NUDGE = 1e-7;

/* How far from a root, judging by the slopes, is there; and how far will do where the function is
 * too rough to come nearer. */
static const double THERE = 1e-10;
static const double NEAR_ENOUGH = 1e-4;

static const double LEAST_DAMPING = 1e-14;
static const double FIRST_DAMPING = 1e-3;
static const double MOST_DAMPING = 1e4;
static const double DAMPING_GROWTH = 10;

/* A step that leaves more than this share of the miss is the last. */
static const double STALLED = 0.999;

typedef struct Matrix {
    double at[MOST_UNKNOWNS][MOST_UNKNOWNS];
} Matrix;

typedef struct Visit {
    Point x, y;
} Visit;

typedef struct Descent {
    const System *system;
    Visit here;
    Matrix slopes;
    Point weights; /* make the equations alike, whatever their units */
} Descent;

static double span_of_range(Range range) {
    return range.high - range.low;
}

static Visit visit(const System *system, Point from, Point way) {
    for (int i = 0; i < system->count; i++) {
        Range range = system->ranges[i];
        from.at[i] = clamp(from.at[i] + way.at[i] * span_of_range(range), range.low, range.high);
    }
    return (Visit){from, system->function(system->context, from)};
}

static double length_of(Point point) {
    double sum = 0;
    for (int i = 0; i < MOST_UNKNOWNS; i++) {
        sum += point.at[i] * point.at[i];
    }
    return sqrt(sum);
}

/* Infinite where there is no value. */
static double miss_of(Point weights, Point y) {
    for (int i = 0; i < MOST_UNKNOWNS; i++) {
        y.at[i] *= weights.at[i];
    }
    return isnan(length_of(y)) ? INFINITY : length_of(y);
}

static void measure_slopes(Descent *descent, double nudge) {
    const System *system = descent->system;
    Visit here = descent->here;
    for (int k = 0; k < system->count; k++) {
        Range range = system->ranges[k];
        Point way = {0};
        way.at[k] = here.x.at[k] + nudge * span_of_range(range) <= range.high ? nudge : -nudge;
        Visit there = visit(system, here.x, way);
        if (isnan(length_of(there.y))) {
            way.at[k] = -way.at[k];
            there = visit(system, here.x, way);
        }
        for (int i = 0; i < system->count; i++) {
            double slope = (there.y.at[i] - here.y.at[i]) / way.at[k];
            descent->slopes.at[i][k] = isfinite(slope) ? slope : 0;
        }
    }
}

static void weigh(Descent *descent) {
    for (int i = 0; i < descent->system->count; i++) {
        const double *row = descent->slopes.at[i];
        double size = length_of((Point){{row[0], row[1], row[2]}});
        size = size > 0 ? size : fabs(descent->here.y.at[i]);
        descent->weights.at[i] = size > 0 ? 1 / size : 1;
    }
}

/* The matrix is positive definite, so needs no pivoting. */
static Point solve_linear(Matrix matrix, Point right, int count) {
    for (int k = 0; k < count; k++) {
        for (int i = 0; i < count; i++) {
            double factor = i == k ? 0 : matrix.at[i][k] / matrix.at[k][k];
            for (int j = 0; j < count; j++) {
                matrix.at[i][j] -= factor * matrix.at[k][j];
            }
            right.at[i] -= factor * right.at[k];
        }
    }
    for (int k = 0; k < count; k++) {
        double way = right.at[k] / matrix.at[k][k];
        right.at[k] = isfinite(way) ? way : 0;
    }
    return right;
}

static Point damped_way(const Descent *descent, double damping) {
    int count = descent->system->count;
    Matrix normal = {0};
    Point downhill = {0};
    for (int k = 0; k < count; k++) {
        normal.at[k][k] = damping;
        for (int i = 0; i < count; i++) {
            double weight = descent->weights.at[i];
            double slope = descent->slopes.at[i][k] * weight;
            downhill.at[k] -= slope * (descent->here.y.at[i] * weight);
            for (int j = 0; j < count; j++) {
                normal.at[k][j] += slope * (descent->slopes.at[i][j] * weight);
            }
        }
    }
    return solve_linear(normal, downhill, count);
}

/* Returns the step's length, or 0 if none does much good. */
static double step_down(Descent *descent) {
    double miss = miss_of(descent->weights, descent->here.y);
    double damping = LEAST_DAMPING;
    while (damping <= MOST_DAMPING) {
        Point way = damped_way(descent, damping);
        Visit there = visit(descent->system, descent->here.x, way);
        double new_miss = miss_of(descent->weights, there.y);
        if (new_miss < miss) {
            descent->here = there;
            return new_miss < STALLED * miss ? length_of(way) : 0;
        }
        damping = max_of(damping * DAMPING_GROWTH, FIRST_DAMPING);
    }
    return 0;
}

static Descent descend(const System *system, Point start) {
    Descent descent = {.system = system};
    descent.here = (Visit){start, system->function(system->context, start)};
    double stride = isnan(length_of(descent.here.y)) ? 0 : 1;
    for (int step = 0; step < MOST_STEPS && stride > 0; step++) {
        measure_slopes(&descent, clamp(stride * stride, SHORTEST_NUDGE, LONGEST_NUDGE));
        if (step == 0) {
            weigh(&descent);
        }
        stride = step_down(&descent);
        stride = miss_of(descent.weights, descent.here.y) > THERE ? stride : 0;
    }
    return descent;
}

/* Fills in the written start and then the middles of the grid's cells, and returns how many. */
static int list_starts(const System *system, Point starts[1 + MOST_STARTS]) {
    double distances[1 + MOST_STARTS] = {0};
    int count = 1;
    for (int k = 0; k < system->count; k++) {
        starts[0].at[k] = system->ranges[k].start;
        count *= GRID_SIDE;
    }
    for (int cell = 0; cell < count; cell++) {
        Point start = {0};
        Point away = {0};
        for (int k = 0, rest = cell; k < system->count; k++, rest /= GRID_SIDE) {
            Range range = system->ranges[k];
            start.at[k] = range.low + (rest % GRID_SIDE + 0.5) / GRID_SIDE * span_of_range(range);
            away.at[k] = (start.at[k] - range.start) / span_of_range(range);
        }
        int place = cell + 1;
        for (; distances[place - 1] > length_of(away); place--) {
            starts[place] = starts[place - 1];
            distances[place] = distances[place - 1];
        }
        starts[place] = start;
        distances[place] = length_of(away);
    }
    return 1 + count;
}

Ending find_common_root(const System *system, Point *root) {
    Point starts[1 + MOST_STARTS] = {0};
    int count = list_starts(system, starts);
    Descent best = {.here.x = starts[0]};
    for (int i = 0; i < count; i++) {
        Descent descent = descend(system, starts[i]);
        double miss = miss_of(descent.weights, descent.here.y);
        if (miss <= NEAR_ENOUGH) {
            *root = descent.here.x;
            return ENDS_FOUND;
        }
        if (best.system == NULL && isfinite(miss)) {
            best = descent;
        } else if (miss_of(best.weights, descent.here.y) < miss_of(best.weights, best.here.y)) {
            best.here = descent.here;
        }
    }
    *root = best.here.x;
    return best.system != NULL ? ENDS_SHORT : ENDS_WITHOUT_VALUE;
}
