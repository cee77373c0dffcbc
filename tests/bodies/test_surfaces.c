/* Static friction and sensors. */
#include "../scenes/playback.h"

#define CRATE                                                                                      \
    "[body crate] size = 0.5, 0.2 | mass = 1 | position = 0, 0.1 | friction = 0.3 | "              \
    "static_friction = 0.6"
#define GATE "[body gate] type = static | sensor = true | "

static Track crate_on_slope(double degrees, double speed, const char *rate) {
    section("[world] gravity = 9.81 at %g | rate = %s", degrees - 90, rate);
    section(FLOOR);
    section(CRATE " | velocity = %g, 0", speed);
    play(1);
    return track("crate");
}

static double sliding(double degrees, double friction) {
    return G * (sin(degrees * DEGREE) - friction * cos(degrees * DEGREE));
}

SCENE_TEST(static_friction, holds_up_to_its_angle_and_then_drops) {
    EXPECT_AT_MOST(moved(crate_on_slope(30.8, 0, "auto")), 1e-5);
    EXPECT_AT_MOST(moved(crate_on_slope(30.5, 0, "60")), 1e-3);
    EXPECT_PERCENT(crate_on_slope(31.1, 0, "auto").end.vx, sliding(31.1, 0.3), 0.3);
}

SCENE_TEST(static_friction, does_not_hold_what_slides) {
    EXPECT_PERCENT(crate_on_slope(25, 0.01, "auto").end.vx, 0.01 + sliding(25, 0.3), 0.01);
}

SCENE_TEST(static_friction, sticks_again_at_rest) {
    Track crate = crate_on_slope(28, -3, "auto");
    EXPECT_PERCENT(crate.end.x, -4.5 / sliding(28, -0.3), 0.01);
    EXPECT_NEAR(crate.end.vx, 0, 1e-9);
}

Test(static_friction, a_pair_takes_the_geometric_mean) {
    for (int is_steep = 0; is_steep < 2; is_steep++) {
        section("[world] gravity = %g, -10", is_steep ? 3.05 : 2.95);
        section(FLOOR " | friction = 0.15");
        section(CRATE);
        play(1);
        EXPECT_NEAR(track("crate").end.vx, is_steep * (3.05 - 10 * sqrt(0.045)), 0.005);
    }
}

Test(static_friction, a_belt_makes_a_spring_stick_and_slip) {
    section(FLOOR " | surface_speed = 0.2");
    section(CRATE " | velocity = 0.2, 0");
    section("[joint spring] type = spring | bodies = crate | anchor_a = -3, 0.1 | anchor_b = 0, "
            "0.1 | stiffness = 20");
    section("[measure least] value = crate.x | take = min | from = 3");
    double middle = 0.3 * G / 20;
    EXPECT_NEAR(play_sampling(5, "least")[5 * FPS], middle - sqrt(middle * middle + 0.04 / 20),
                5e-4);
}

Test(static_friction, keeps_a_ball_rolling_along_a_curve) {
    section("[body bowl] type = static | curve = {t}, {t^2 / 2} | range = -2, 2");
    section("[body ball] radius = 0.1 | mass = 1 | position = 0, 0.1 | velocity = 2.5, 0 "
            "| angular_velocity = -25 rad/s | friction = 0.01 | static_friction = 0.6");
    play(3);
    EXPECT_AT_MOST(energy_drift("ball", G), 1e-3);
}

/* How many times the shot comes to touch the gate. */
static double count_passes(double seconds) {
    section("[measure passes] value = shot.touching(gate) | take = count");
    return play_sampling(seconds, "passes")[lround(seconds * FPS)];
}

Test(sensors, see_what_passes_however_fast_and_stop_nothing) {
    static const char *const GATES[] = {"size = 0.001, 1", "radius = 0.5",
                                        "points = 0, -0.5, 0, 0.5", "radius = 0.5\narc = -90, 90"};
    static const char *const SHOTS[] = {"radius = 0.01", "size = 0.02, 0.02",
                                        "radius = 0.008\narc = 0, 360\nthickness = 0.004",
                                        "radius = 0.01\ntype = kinematic"};
    for (int i = 0; i < 2 * COUNT_OF(GATES) * COUNT_OF(SHOTS); i++) {
        bool hits = i % 2 == 0;
        checking("case %d", i);
        section(SPACE);
        section(GATE "%s", GATES[i / 2 % COUNT_OF(GATES)]);
        section("[body shot] %s | position = -70, %g | velocity = 5000, 0",
                SHOTS[i / 2 / COUNT_OF(GATES)], hits ? 0.505 : 0.515);
        EXPECT_NEAR(count_passes(0.05), hits, 0);
        EXPECT_NEAR(track("shot").end.vx, 5000, 0);
    }
}

Test(sensors, do_not_see_what_bounces_short_of_them) {
    section(SPACE);
    section(GATE "size = 0.1, 1 | position = 0.3, 0");
    section("[body wall] type = static | size = 0.1, 1" SLICK);
    section("[body shot] radius = 0.01 | position = -1, 0 | velocity = 5000, 0");
    EXPECT_NEAR(count_passes(0.05), 0, 0);
}

Test(sensors, go_on_seeing_a_sleeper) {
    section(FLOOR);
    section(GATE "size = 1, 1");
    section("[body ball] radius = 0.1 | position = 0, 1");
    const double *touching = play_sampling(2, "ball.touching(gate)");
    cr_expect(track("ball").end.asleep);
    for (int frame = 0; frame <= 2 * FPS; frame++) {
        EXPECT_NEAR(touching[frame], frame > FPS * sqrt(0.8 / G), 0);
    }
}

Test(sensors, may_be_one_shape_of_a_body) {
    section(SPACE);
    section("[body shot] radius = 0.1 | velocity = 1, 0");
    section("[shape feeler] body = shot | sensor = true | radius = 0.1 | position = 0, 1");
    section("[body gate] type = static | size = 0.2, 0.2 | position = 0.5, 1");
    EXPECT_NEAR(count_passes(1), 1, 0);
    EXPECT_NEAR(track("shot").end.x, 1, 1e-9);
}
