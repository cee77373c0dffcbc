/* What is sudden must not be taken in a long step, whose forces would then overshoot. */
#include "fixture.h"

#include <math.h>
#include <stdio.h>

TestSuite(surprises, .fini = finish);

#define BLOCK "[body block]\nsize = 1, 1\nmass = 1\n"
#define ROUGH "[defaults]\nfriction = 0.3\nrestitution = 0\n"
#define LEFT_TILE "[body left]\ntype = static\nsize = 8, 1\nposition = -4, -0.5\n"
#define RIGHT_TILE "[body right]\nlike = left\nposition = 4, -0.5\n"

static const double TICK = 1.0 / 1920;

/* The scene has a `%g` for `number`. */
static void start_with(const char *scene, double number, const char *columns) {
    char text[512];
    snprintf(text, sizeof text, scene, number);
    start(text, columns);
}

static double largest_between(double from, double to) {
    double largest = -INFINITY;
    for (int tick = (int)(from / TICK); tick * TICK < to; tick++) {
        largest = fmax(largest, columns_at(tick * TICK)[0]);
    }
    return largest;
}

Test(surprises, a_load_that_crosses_a_seam_is_never_more_than_the_weight) {
    start("[defaults]\nfriction = 0\n" LEFT_TILE RIGHT_TILE BLOCK
          "position = -1.003, 0.5\nvelocity = 1, 0\n",
          "block.normal_force(right)");
    EXPECT_NEAR(largest_between(1.4, 1.6), G, 1e-3);
}

/* Its spin allows steps of only two ticks. */
Test(surprises, a_ball_that_rolls_fast_off_an_edge_falls_at_g) {
    for (int i = 0; i < 4; i++) {
        start_with(LEFT_TILE BALL "position = %g, 0.5\nvelocity = 12, 0\n"
                                  "angular_velocity = -24 rad/s\n",
                   -6 - 12 * TICK * i, "{-ball.ay}");
        EXPECT_NEAR(largest_between(0.4, 0.6), G, 1e-6);
    }
}

/* The block slides to a stop at `stop`, and its friction is whole until then. */
static void expect_sharp_stop(double stop) {
    EXPECT_NEAR(columns_at(stop - 1.5 * TICK)[0], -0.3 * G, 0.01);
    EXPECT_NEAR(columns_at(stop + 12 * TICK)[0], 0, 0.1);
}

Test(surprises, a_stop_soon_after_a_hard_landing_is_sharp) {
    for (int i = 0; i < 8; i++) {
        double speed = 3.7 + 0.3 * G * TICK * i;
        start_with(ROUGH FLOOR BLOCK "position = 0, 0.6\nvelocity = %g, -10\n", speed, "block.ax");
        expect_sharp_stop((speed - 0.3 * 10) / (0.3 * G));
    }
}

Test(surprises, a_stop_soon_after_a_long_push_is_sharp) {
    start(ROUGH FLOOR BLOCK "position = 0, 0.5\n[event push]\ntarget = block\ntime = 0.2\n"
                            "velocity = 0.018, 0\nforce = 2.943, 0\nuntil = 3\n",
          "block.ax");
    expect_sharp_stop(3 + 0.018 / (0.3 * G));
}
