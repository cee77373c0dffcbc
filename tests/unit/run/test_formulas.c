/* Formulas, sums over copies and measures, against closed forms. */
#include "fixture.h"

#include <base/trig.h>
#include <stdio.h>

TestSuite(formulas, .fini = finish);
TestSuite(measures, .fini = finish);

/* The ball rises to 5 m at 1 s and is back at 2 s, where the run ends. */
#define THROW                                                                                      \
    "[scene]\nduration = 2\nfps = 7\n[world]\ngravity = 0, -10\nrate = 100\n" BALL                 \
    "velocity = 3, 10\n"

/* Grain i has a mass of i + 1 and is at x = 3i. One appears each second. */
#define GRAINS                                                                                     \
    SPACE "[body grain]\nradius = 1\ncount = 4\nmass = {i + 1}\nposition = {3 * i}, 0\nvelocity "  \
          "= 0, {i}\nappear = {i + 1}\n"

static void expect_columns(double seconds, const double *wanted, size_t count) {
    const double *got = columns_at(seconds);
    for (size_t i = 0; i < count; i++) {
        cr_expect(isnan(wanted[i]) ? isnan(got[i]) : fabs(got[i] - wanted[i]) < 1e-9,
                  "column %zu at %g s is %.12g, not %.12g", i, seconds, got[i], wanted[i]);
    }
}

#define EXPECT_COLUMNS(seconds, ...)                                                               \
    expect_columns(seconds, (const double[]){__VA_ARGS__},                                         \
                   sizeof((double[]){__VA_ARGS__}) / sizeof(double))

Test(formulas, are_worked_out_from_their_parts_between_steps) {
    start(THROW, "{ball.vy^2}, time, -{2 * time}, {ball.vy < 4.95}, {ball.ay * ball.mass}, {7}, "
                 "{ln(ball.vy)}");
    EXPECT_COLUMNS(0, 100, 0, 0, 0, -20, 7, log(10));
    EXPECT_COLUMNS(0.504, 4.96 * 4.96, 0.504, -1.008, 0, -20, 7, log(4.96));
    EXPECT_COLUMNS(0.506, 4.94 * 4.94, 0.506, -1.012, 1, -20, 7, log(4.94));
    EXPECT_COLUMNS(1.5, 25, 1.5, -3, 1, -20, 7, NAN);
}

Test(formulas, match_the_longest_name) {
    start(SPACE "[params]\na = 100\n[body b]\nradius = 1\nposition = 3, 0\n[body a-b]\nradius = "
                "1\nposition = 7, 0\n"
                "[body 2nd]\nradius = 1\nposition = 11, 0\n[measure top]\nvalue = b.x\nat = "
                "0\n[measure top-b]\nvalue = {2 * top}\nat = 0\n",
          "{a-b.x}, {a - b.x}, {1-a-b.x}, {2nd.x-2}, {top-b-1}, {top-a}, top-b, {time-1}");
    EXPECT_COLUMNS(0, 7, 97, -6, 9, 5, -97, 6, -1);
}

Test(formulas, go_over_the_copies_that_are_present) {
    start(GRAINS, "{sum(grain.mass)}, {mean(grain.x)}, {largest(grain.x)}, {smallest(-grain.vy)}, "
                  "{count(grain.x > 1)},"
                  "{mean((grain.x - mean(grain.x))^2)}, {sum(grain.kinetic_energy / "
                  "world.kinetic_energy)}, {sum(grain.x - grain[1].x)}");
    EXPECT_COLUMNS(0.5, 0, NAN, NAN, NAN, 0, NAN, 0, 0);
    EXPECT_COLUMNS(1.5, 1, 0, 0, 0, 0, 0, NAN, NAN);
    EXPECT_COLUMNS(3.501, 6, 3, 6, -2, 2, 6, 1, 0);
}

Test(formulas, take_copies_side_by_side) {
    start("[world]\ngravity = 0, -10\nrate = 60\n[body bob]\nradius = 0.1\ncount = 3\nlayout = "
          "row\nspacing = 1\nmass = {i + 1}\n"
          "[joint rod]\ntype = rod\ncount = 3\nbodies = bob[i]\nanchor_a = {i - 1}, 1\n",
          "{sum(rod.tension)}, {mean(rod.tension / bob.mass)}");
    const double *columns = columns_at(0);
    EXPECT_NEAR(columns[0], 60, 1e-3);
    EXPECT_NEAR(columns[1], 10, 1e-3);
}

Test(formulas, fire_events) {
    const char *const conditions[] = {"{ball.vy < 4.95}", "{2 * ball.vy} < 9.9",
                                      "9.9 > {2 * ball.vy} and {1}", "ball.vy < {time + 4.45}",
                                      "time > {half + 0.005}"};
    for (size_t i = 0; i < sizeof conditions / sizeof *conditions; i++) {
        char text[512];
        snprintf(
            text, sizeof text,
            THROW
            "[measure half]\nvalue = time\nwhen = ball.vy < 5\n[event]\ngravity = none\nwhen = %s",
            conditions[i]);
        checking("%s", conditions[i]);
        start(text, "ball.vy");
        EXPECT_NEAR(columns_at(2)[0], 4.9, 1e-9);
    }
}

Test(formulas, that_observe_never_change_the_motion) {
#define BOUNCE FLOOR BALL "position = 0, 2\nrestitution = 0.8\n"
    start(BOUNCE, NULL);
    run_to_end();
    uint64_t unobserved = run_hash(run);
    start(BOUNCE "[measure]\nvalue = {ball.distance * ball.normal_force(floor)}\nwhen = ball.vy > "
                 "1\nfrom = 0.123\n",
          NULL);
    run_to_end();
    cr_expect_eq(run_hash(run), unobserved);
}

static double measured(const char *scene, const char *keys) {
    char text[1024];
    snprintf(text, sizeof text, "%s[measure it]\n%s", scene, keys);
    checking("%s", keys);
    start(text, "it");
    return columns_at(2)[0];
}

Test(measures, take_a_value_at_a_moment) {
    EXPECT_NEAR(measured(THROW, "value = ball.x"), 6, 1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.vy\nat = 0.1234"), 8.766, 1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.ay\nat = 0"), -10, 1e-9);
    cr_expect(isnan(measured(THROW, "value = ball.x\nat = 3")));
}

Test(measures, find_a_crossing_within_the_step) {
    EXPECT_NEAR(measured(THROW, "value = time\nwhen = ball.vy < 1.234"), 0.8766, 1e-12);
    EXPECT_NEAR(measured(THROW, "value = ball.x\nwhen = {ball.vy^2 < 2} and ball.x > 1"),
                3 * (1 - sqrt(2) / 10), 1e-12);
    EXPECT_NEAR(measured(THROW, "value = time\nwhen = ball.y < 3\nfrom = 1"), 1 + sqrt(0.4), 3e-5);
    EXPECT_NEAR(measured(THROW, "value = time\nwhen = ball.y > 3\nfrom = 1.0042"), 1.0042, 1e-12);
    EXPECT_NEAR(measured(THROW, "value = ball.ay\nwhen = time >= 0"), -10, 1e-9);
    cr_expect(isnan(measured(THROW, "value = time\nwhen = ball.vy < 1.234\nto = 0.876")));
}

Test(measures, wait_for_the_end_of_a_step_where_nothing_crosses) {
    EXPECT_NEAR(measured(SPACE "sleep = no\n" BALL
                               "[body late]\nlike = ball\nposition = 5, 0\nappear = 0.5\n",
                         "value = time\nwhen = world.awake > 1"),
                0.5, 1e-12);
    double landing =
        measured("[world]\ngravity = 0, -10\nrate = 100\n" FLOOR BALL "position = 0, 1.5\n",
                 "value = time\nwhen = ball.touching(floor)");
    EXPECT_NEAR(landing, ceil(100 * sqrt(0.2)) / 100, 1e-12);
}

Test(measures, take_from_every_step) {
    EXPECT_NEAR(measured(THROW, "value = ball.y\ntake = max"), 5, 1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.vy\ntake = max\nfrom = 0.2345"), 7.655, 1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.vy\ntake = min\nto = 1.2345"), -2.345, 1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.vy\ntake = mean\nfrom = 0.101\nto = 0.105"), 8.97,
                1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.vy\ntake = rms"), 10 / sqrt(3), 1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.vy\ntake = integral\nto = 1"), 5, 1e-9);
    EXPECT_NEAR(measured(THROW, "value = ball.ay\ntake = integral\nto = 9"), -20, 1e-9);
    EXPECT_NEAR(measured(THROW "vanish = 1\n", "value = ball.vy\ntake = mean"), 5, 1e-9);
    cr_expect(isnan(measured(THROW, "value = ball.vy\ntake = max\nfrom = 3")));
}

Test(measures, find_a_period_and_count_turns) {
    const char *spring =
        "[scene]\nduration = 2\n[world]\ngravity = none\n" BALL "velocity = 1, 0\n"
        "[joint]\ntype = spring\nbodies = ball\nanchor_a = -5, 0\nstiffness = 200\n";
    EXPECT_NEAR(measured(spring, "value = ball.x\ntake = period"), 2 * PI / 10, 1e-5);
    EXPECT_NEAR(measured(spring, "value = ball.x > 0.05\ntake = count"), 4, 0);
    EXPECT_NEAR(measured(spring, "value = {ball.vx > 0}\ntake = count"), 3, 0);
    cr_expect(isnan(measured(spring, "value = ball.x\ntake = period\nto = 1")));
}

Test(measures, have_no_value_until_taken) {
    start(THROW "[measure ratio]\nvalue = {top / apex}\n[measure top]\nvalue = ball.y\ntake = max\n"
                "[measure apex]\nvalue = time\nwhen = ball.vy < -0.05\n",
          "apex, top, ratio");
    EXPECT_COLUMNS(1.004, NAN, NAN, NAN);
    EXPECT_COLUMNS(1.006, 1.005, NAN, NAN);
    EXPECT_COLUMNS(2, 1.005, 5, 5 / 1.005);
}

Test(measures, are_there_in_a_last_frame_that_lies_between_steps) {
    start("[scene]\nframes = 3\nfps = 7\n" SPACE BALL
          "velocity = 7, 0\n[measure far]\nvalue = ball.x\ntake = max\n",
          "far");
    cr_expect(isnan(frame(2)->columns[0]));
    EXPECT_NEAR(frame(3)->columns[0], 3, 1e-12);
}
