/* Smooth motion takes long steps, and nothing that a user reads is the worse for them. */
#include "playback.h"

enum { SHORT_STEPS_A_SECOND = 1920 };

static void expect_long_steps(double seconds) {
    EXPECT_AT_MOST((double)last_effort().steps, seconds * SHORT_STEPS_A_SECOND / 3);
}

static double measured(double seconds, const char *name) {
    return play_sampling(seconds, name)[(int)(seconds * FPS)];
}

/* It is let go 0.1 m below its rest, and swings at 4 radians a second. */
static void add_oscillator(void) {
    section(SPACE);
    section("[body bob] radius = 0.1 | mass = 1 | position = 0, -1.1");
    section("[joint coil] type = spring | bodies = bob | anchor_a = 0, 0 | length = 1 | "
            "stiffness = 16");
}

Test(long_steps, forces_and_accelerations_do_not_lag_between_steps) {
    static const char *const QUANTITIES[] = {"coil.tension", "bob.ay"};
    for (int i = 0; i < 16; i++) {
        double time = 0.39 + 0.00037 * i; /* they change fastest here */
        checking("%s at %g s", QUANTITIES[i % 2], time);
        add_oscillator();
        section("[measure then] value = %s | at = %g", QUANTITIES[i % 2], time);
        EXPECT_NEAR(measured(1, "then"), 1.6 * cos(4 * time), 1.6e-4);
        expect_long_steps(1);
    }
}

SCENE_TEST(long_steps, a_pendulum_keeps_its_energy) {
    section("[body bob] radius = 0.1 | mass = 1 | position = 2 at -30");
    section("[joint rod] type = rod | bodies = bob | anchor_a = 0, 0");
    play(60);
    EXPECT_AT_MOST(energy_drift("bob", G) / G, 1e-5);
    expect_long_steps(60);
}

SCENE_TEST(long_steps, a_landing_is_timed_by_a_short_one) {
    section(FLOOR);
    section("[body ball] radius = 0.5 | position = 0, 4.6");
    section("[measure lands] value = time | when = ball.touching(floor)");
    EXPECT_NEAR(measured(2, "lands"), sqrt(2 * 4.1 / G), 1.0 / SHORT_STEPS_A_SECOND);
    expect_long_steps(2);
}

Test(long_steps, a_slide_ends_in_a_short_one) {
    for (int i = 0; i < 8; i++) {
        double speed = 5 + 0.0026 * i;
        checking("%g m/s", speed);
        section(FLOOR);
        section(
            "[body crate] size = 1, 0.2 | position = 0, 0.1 | friction = 0.5 | velocity = %g, 0",
            speed);
        section("[measure stops] value = time | when = crate.vx < 1e-3");
        EXPECT_NEAR(measured(2, "stops"), (speed - 1e-3) / (0.5 * G), 1.0 / SHORT_STEPS_A_SECOND);
        expect_long_steps(2);
    }
}

Test(long_steps, a_crate_that_stops_is_not_thrown_back) {
    section(FLOOR);
    section("[body crate] size = 1, 0.6 | position = 0, 0.3 | friction = 0.3 | velocity = 3, 0");
    section("[measure most] value = crate.ax | take = max");
    EXPECT_AT_MOST(measured(2, "most"), 0.05 * 0.3 * G);
}

/* It holds for a millisecond, which no end of a long step falls in. */
#define BRIEFLY "{abs(puck.x - 1.002) < 0.0005}"

static void add_puck(void) {
    section(SPACE);
    section("[body puck] radius = 0.1 | velocity = 1, 0");
}

Test(long_steps, hide_no_brief_condition) {
    add_puck();
    section("[measure first] value = time | when = " BRIEFLY);
    EXPECT_NEAR(measured(2, "first"), 1.0015, 1e-9);
    add_puck();
    section("[measure times] value = " BRIEFLY " | take = count");
    EXPECT_NEAR(measured(2, "times"), 1, 0);
    expect_long_steps(2);
}

Test(long_steps, keep_a_point_on_its_spinning_body) {
    section(SPACE);
    section("[body wheel] radius = 1 | angular_velocity = 25 rad/s");
    section("[point rim] body = wheel | position = 1, 0");
    section("[measure reach] value = {hypot(rim.x, rim.y)} | at = 0.502");
    EXPECT_NEAR(measured(1, "reach"), 1, 1.3e-4);
}
