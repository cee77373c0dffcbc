/* The searches, on functions whose answers are known. */
#include "checks.h"
#include "search/search.h"

#include <study/converge.h>

static int calls;
static double knob;

static double counted(void *context, double x) {
    double (*const *function)(double) = context;
    calls++;
    return (*function)(x);
}

static Search search_of(double (*function)(double), double start, double low, double high) {
    static double (*kept)(double);
    kept = function;
    calls = 0;
    return (Search){{start, low, high}, counted, (void *)&kept};
}

static double root_of(double (*function)(double), double start, double low, double high) {
    Found found = find_root(search_of(function, start, low, high), 1);
    return found.ending == ENDS_FOUND ? found.x : NAN;
}

static double square(double x) {
    return x * x - knob * knob;
}

static double inverse_root(double x) {
    return 1 / sqrt(x) - 1 / sqrt(knob);
}

static double growth(double x) {
    return exp(x / 10) - exp(knob / 10);
}

Test(root, takes_about_a_dozen_samples_of_a_smooth_function) {
    double (*const functions[])(double) = {square, inverse_root, growth};
    enum { TRIES = 600 };
    int total = 0;
    seed_random(1);
    for (int i = 0; i < TRIES; i++) {
        knob = random_between(10, 50);
        checking("function %d, root %.17g", i % 3, knob);
        EXPECT_PERCENT(root_of(functions[i % 3], random_between(10, 50), 10, 50), knob, 1e-6);
        EXPECT_AT_MOST(calls, 20);
        total += calls;
    }
    EXPECT_AT_MOST((double)total / TRIES, 12);
}

static double wave(double x) {
    return sin(x) - knob;
}

Test(root, is_the_nearest_of_several) {
    seed_random(2);
    for (int i = 0; i < 1000; i++) {
        knob = random_between(-0.99, 0.99);
        double start = random_between(0, 25);
        double nearest = INFINITY;
        for (int k = 0; k < 10; k++) {
            double root = k * HALF_TURN + (k % 2 == 0 ? 1 : -1) * asin(knob);
            bool is_nearer = root >= 0 && root <= 25 && fabs(root - start) < fabs(nearest - start);
            nearest = is_nearer ? root : nearest;
        }
        checking("level %.17g from %.17g", knob, start);
        EXPECT_NEAR(root_of(wave, start, 0, 25), nearest, 1e-6);
    }
}

static double twins(double x) {
    return (x - 44.9) * (x - 45.1);
}

static double touching(double x) {
    return (x - knob) * (x - knob);
}

static double notch(double x) {
    return fabs(x - knob);
}

Test(root, is_found_where_no_coarse_sample_changes_sign) {
    EXPECT_NEAR(root_of(twins, 13, 0, 90), 44.9, 1e-6);
    EXPECT_NEAR(root_of(twins, 71, 0, 90), 45.1, 1e-6);
    knob = 31.4;
    EXPECT_NEAR(root_of(touching, 13, 0, 90), knob, 1e-4);
    EXPECT_NEAR(root_of(notch, 13, 0, 90), knob, 1e-6);
}

static double half_defined(double x) {
    return sqrt(x - 60) - knob;
}

static double island(double x) {
    return fabs(x - 77) < 1.5 ? x - 77.5 : NAN;
}

static double nothing(double x) {
    return x * NAN;
}

Test(root, is_found_though_part_of_the_range_has_no_value) {
    const double levels[] = {5, 1, 0.1, 0.01};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        knob = levels[i];
        EXPECT_NEAR(root_of(half_defined, 10, 0, 100), 60 + knob * knob, 1e-6);
        EXPECT_NEAR(root_of(half_defined, 95, 0, 100), 60 + knob * knob, 1e-6);
    }
    EXPECT_NEAR(root_of(island, 10, 0, 100), 77.5, 1e-6);
    cr_expect_eq(find_root(search_of(nothing, 1, 0, 2), 1).ending, ENDS_WITHOUT_VALUE);
}

static double jump_then_root(double x) {
    return x < 3.3 ? x - 5 : 8.1 - x;
}

static double pole(double x) {
    return 1 / (x - 3.3);
}

static double stairs(double x) {
    return ceil(x * 1920) / 1920 - 0.7001;
}

Test(root, is_never_a_jump_but_may_be_a_small_stair) {
    EXPECT_NEAR(root_of(jump_then_root, 3, 0, 10), 8.1, 1e-7);
    Found found = find_root(search_of(jump_then_root, 3, 0, 7), 1);
    cr_expect_eq(found.ending, ENDS_AT_JUMP);
    EXPECT_NEAR(found.x, 3.3, 1e-7);
    cr_expect_eq(find_root(search_of(pole, 3, 0, 7), 1).ending, ENDS_AT_JUMP);
    EXPECT_NEAR(root_of(stairs, 0.2, 0, 1), 0.7001, 1.0 / 1920);
}

static double stops(double x) {
    return fmax(6.17 - x, 0);
}

Test(root, of_a_stretch_of_zeros_is_its_near_end) {
    EXPECT_NEAR(root_of(stops, 1, 0, 10), 6.17, 1e-6);
    EXPECT_NEAR(root_of(stops, 8, 0, 10), 8, 0);
}

Test(root, is_found_at_an_end_and_at_any_scale) {
    knob = 50;
    EXPECT_NEAR(root_of(square, 20, 10, 50), 50, 1e-7);
    knob = 7;
    EXPECT_PERCENT(root_of(square, 1e6, 1, 1e9), 7, 1e-3);
    EXPECT_PERCENT(root_of(inverse_root, 3, 1, 1e9), 7, 1e-3);
    knob = 3e-15;
    EXPECT_PERCENT(root_of(square, 1e-15, 0, 1e-14), knob, 1e-6);
}

static double hill(double x) {
    return -1 - (x - 41.7) * (x - 41.7) / 100;
}

Test(root, out_of_reach_gives_the_nearest) {
    Found found = find_root(search_of(hill, 10, 0, 90), 1);
    cr_expect_eq(found.ending, ENDS_SHORT);
    EXPECT_NEAR(found.x, 41.7, 1e-4);
    EXPECT_AT_MOST(calls, 120);
    knob = 0.5;
    found = find_root(search_of(square, 1e8, 1, 1e9), 0.25);
    cr_expect_eq(found.ending, ENDS_SHORT);
    EXPECT_NEAR(found.x, 1, 0);
}

static double window(double x) {
    return x > 2.2 && x < 7.7 ? 1 : -1;
}

Test(edge, is_the_nearest_and_on_the_side_that_holds) {
    const double starts[] = {0, 4, 6, 10};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Found found = find_edge(search_of(window, starts[i], 0, 10));
        cr_expect_eq(found.ending, ENDS_FOUND);
        EXPECT_PERCENT(found.x, i < 2 ? 2.2 : 7.7, 1e-4);
        EXPECT_NEAR(window(found.x), 1, 0);
    }
    cr_expect_eq(find_edge(search_of(window, 4, 3, 7)).ending, ENDS_SHORT);
}

static double bowl(double x) {
    return -cos((x - knob) / 40);
}

static double two_wells(double x) {
    return -exp(-(x - 20) * (x - 20) / 60) - 1.1 * exp(-(x - 70) * (x - 70) / 60);
}

Test(least, is_that_of_the_whole_range) {
    seed_random(3);
    for (int i = 0; i < 300; i++) {
        knob = random_between(-10, 100);
        checking("bottom %.17g", knob);
        double bottom = clamp(knob, 0, 90);
        EXPECT_NEAR(find_least(search_of(bowl, random_between(0, 90), 0, 90)).x, bottom, 2e-3);
        EXPECT_AT_MOST(calls, 22);
        EXPECT_NEAR(find_least(search_of(notch, random_between(0, 90), 0, 90)).x, bottom, 2e-3);
    }
    EXPECT_NEAR(find_least(search_of(two_wells, 20, 0, 90)).x, 70, 2e-3);
    knob = 0;
    EXPECT_NEAR(find_least(search_of(half_defined, 10, 0, 100)).x, 60, 2e-3);
    EXPECT_NEAR(find_least(search_of(wave, 10, 0, 20)).x, 3.5 * HALF_TURN, 1e-3);
    cr_expect_eq(find_least(search_of(nothing, 1, 0, 2)).ending, ENDS_WITHOUT_VALUE);
}

/* A length and two angles, to a place whose parts are in very different units. */
static Point polar(void *context, Point x) {
    const Point *wanted = context;
    calls++;
    double flat = x.at[0] * cos(x.at[2]);
    return (Point){{1e6 * (flat * cos(x.at[1]) - wanted->at[0]),
                    flat * sin(x.at[1]) - wanted->at[1],
                    x.at[0] > 1 ? 1e-6 * (x.at[0] * sin(x.at[2]) - wanted->at[2]) : NAN}};
}

Test(system, is_solved_from_any_start_whatever_its_units) {
    seed_random(4);
    for (int i = 0; i < 200; i++) {
        Point wanted = {{random_between(1, 9), random_between(1, 9), random_between(1, 9)}};
        System system = {{{random_between(0, 20), 0, 20},
                          {random_between(-3, 3), -3, 3},
                          {random_between(-1.5, 1.5), -1.5, 1.5}},
                         3,
                         polar,
                         &wanted};
        Point root;
        checking("try %d", i);
        cr_expect_eq(find_common_root(&system, &root), ENDS_FOUND);
        EXPECT_PERCENT(root.at[0], hypot(hypot(wanted.at[0], wanted.at[1]), wanted.at[2]), 1e-5);
        EXPECT_NEAR(root.at[1], atan2(wanted.at[1], wanted.at[0]), 1e-7);
    }
}

Test(system, out_of_reach_gives_the_nearest) {
    System system = {{{5, 0, 20}, {0, -3, 3}, {0, -1.5, 1.5}}, 3, polar, &(Point){{30, 30, 0}}};
    Point root;
    cr_expect_eq(find_common_root(&system, &root), ENDS_SHORT);
    EXPECT_NEAR(root.at[0], 20, 0);
}

Test(estimate, covers_the_true_error_at_any_order_and_is_not_far_above_it) {
    for (int order = 1; order <= 4; order++) {
        double values[CONVERGE_USUAL_RUNS];
        for (int i = 0; i < CONVERGE_USUAL_RUNS; i++) {
            values[i] = 5 + 1e-3 * pow(0.5, order * i);
        }
        Estimate estimate = estimate_error(values, CONVERGE_USUAL_RUNS, (Doubt){.size = 0});
        checking("order %d", order);
        EXPECT_NEAR(estimate.value, 5.001, 0);
        EXPECT_AT_LEAST(estimate.error, 1e-3);
        EXPECT_AT_MOST(estimate.error, 2e-3);
    }
}

Test(estimate, gives_no_figure_for_what_does_not_settle) {
    cr_expect(isnan(estimate_error((double[]){1, 2, 4, 8}, 4, (Doubt){.size = 0}).error));
    cr_expect(isnan(estimate_error((double[]){0.3, -0.9, 0.8, 0.1}, 4, (Doubt){.size = 1}).error));
    cr_expect(isnan(estimate_error((double[]){1, 1, NAN, 1}, 4, (Doubt){.size = 0}).error));
    cr_expect(!estimate_error((double[]){NAN, NAN, NAN, NAN}, 4, (Doubt){.size = 0}).has_any_value);
    /* Rounding grows with the number of steps, and is no failure to converge. */
    EXPECT_AT_MOST(
        estimate_error((double[]){1e-15, -2e-15, 4e-15, 9e-15}, 4, (Doubt){.size = 1}).error,
        1e-13);
}
