/* Where a body's mass lies: `inertia`, `center_of_mass`, and wires with `thickness`. */
#include "../scenes/playback.h"

#define SLOPE "[world] gravity = 9.81 at -70"
#define RING "radius = 0.2\narc = 0, 360\nthickness = 0.02"

Test(wires, round_bodies_race_by_their_inertia) {
    static const struct {
        const char *keys;
        double share;
    } RACERS[] = {{"radius = 0.21\ninertia = hoop", 1},
                  {"radius = 0.21\ninertia = disc", 0.5},
                  {"radius = 0.21\ninertia = shell\ndensity = 7", 2.0 / 3},
                  {"radius = 0.21\ninertia = sphere\nmass = 3", 0.4},
                  {"radius = 0.21\ninertia = 0.02\nmass = 2", 0.01 / (0.21 * 0.21)},
                  {RING, (0.04 + 0.0001) / (0.21 * 0.21)}};
    for (int i = 0; i < COUNT_OF(RACERS); i++) {
        checking("%s", RACERS[i].keys);
        section(SLOPE);
        section(FLOOR);
        section("[body racer] %s | position = 0, 0.21", RACERS[i].keys);
        play(1);
        EXPECT_PERCENT(track("racer").end.vx, G * sin(20 * DEGREE) / (1 + RACERS[i].share), 0.001);
    }
}

Test(wires, a_loaded_wheel_rocks) {
    section(FLOOR);
    section("[body wheel] radius = 0.5 | mass = 1 | inertia = 0.1 | center_of_mass = 0, -0.2 "
            "| position = 0, 0.5 | velocity = 0.003, 0 | angular_velocity = -0.01 rad/s");
    section(AWAKE);
    play(5);
    EXPECT_NEAR(track("wheel").start.y, 0.3, 1e-12);
    EXPECT_PERCENT(period_of(track("wheel")), 2 * HALF_TURN * sqrt((0.1 + 0.09) / (0.2 * G)), 0.01);
}

Test(wires, mass_is_that_of_the_band) {
    section("[body half] radius = 1 | arc = 0, 180 | thickness = 0.2 | density = 3");
    section("[body bent] points = 0, 3, 0, 0, 4, 0 | thickness = 0.1 | position = 9, 0");
    section("[body pair] position = 20, 0");
    section("[shape bars] body = pair | path = M 0 0 H 1 M 0 1 H 3 | thickness = 0.1 | mass = 8");
    play(0.1);
    Track half = track("half");
    double center = 4 * (pow(1.1, 3) - pow(0.9, 3)) / (3 * HALF_TURN * 0.4);
    EXPECT_PERCENT(half.mass, 0.6 * HALF_TURN, 1e-9);
    EXPECT_NEAR(half.start.y, center, 1e-12);
    EXPECT_PERCENT(half.inertia, half.mass * (1.01 - center * center), 1e-9);
    EXPECT_PERCENT(track("bent").mass, 0.7, 1e-9);
    EXPECT_NEAR(track("bent").start.x, 9 + 8.0 / 7, 1e-12);
    EXPECT_PERCENT(track("pair").mass, 8, 1e-9);
    EXPECT_NEAR(track("pair").start.y, 0.75, 1e-12);
}

Test(wires, a_hoop_swings_on_a_peg) {
    section("[body peg] type = static | radius = 0.01 | friction = 2");
    section("[body hoop] radius = 0.5 | arc = 0, 360 | thickness = 0.02 | position = 0.48 at -89");
    play(4);
    double spread = 1 + 0.2501 / (0.49 * 0.49);
    EXPECT_PERCENT(period_of(track("hoop")), 2 * HALF_TURN * sqrt(spread * 0.48 / G), 0.01);
}

Test(wires, a_hoop_rolls_in_a_bowl_and_in_a_wire) {
    static const char *const BOWLS[] = {"radius = 1", "radius = 1.05\nthickness = 0.1"};
    for (int i = 0; i < COUNT_OF(BOWLS); i++) {
        section("[body bowl] type = static | arc = 180, 360 | %s", BOWLS[i]);
        section("[body hoop] " RING " | position = 0.79 at -89");
        play(4);
        double spread = 1 + 0.0401 / (0.21 * 0.21);
        EXPECT_PERCENT(period_of(track("hoop")), 2 * HALF_TURN * sqrt(spread * 0.79 / G), 0.01);
    }
}

Test(wires, an_oval_rolls_in_a_parabola_with_no_loss) {
    section("[body bowl] type = static | friction = 1 | curve = {t}, {t^2 / 2} | range = -2, 2");
    section(
        "[body oval] curve = {0.25 * cos(t)}, {0.2 * sin(t)} | range = 0, 360 | thickness = 0.02 "
        "| mass = 1 | position = 0, 0.21 | velocity = 1, 0 | angular_velocity = {-1 / 0.21} rad/s");
    play(2);
    EXPECT_AT_MOST(energy_drift("oval", G), 1e-4);
}

Test(wires, a_hoop_rolls_over_seams) {
    section("[body floor] type = static | points = -1, 0, 1, 0, 2, 0, 3.3, 0, 9, 0");
    section("[body hoop] " RING
            " | position = 0, 0.21 | velocity = 2.1, 0 | angular_velocity = -10 rad/s");
    play(2);
    EXPECT_PERCENT(track("hoop").end.vx, 2.1, 0.01);
}

Test(wires, two_hoops_trade_their_speeds) {
    section(SPACE);
    section("[body a] " RING SLICK " | velocity = 50, 0 | angle = 10");
    section("[body b] " RING SLICK " | position = 1, 0");
    play(0.1);
    EXPECT_NEAR(track("a").end.vx, 0, 1e-6);
    EXPECT_NEAR(track("b").end.vx, 50, 1e-6);
}

Test(wires, a_flat_side_lies_still) {
    section(FLOOR);
    section("[body clip] path = M 0 0 h 1 a 0.2 0.2 0 0 1 0 0.4 h -1 a 0.2 0.2 0 0 1 0 -0.4 "
            "| thickness = 0.04 | position = 0, 0.2 | angle = 5");
    play(2);
    EXPECT_NEAR(track("clip").end.y, 0.22, 1e-4);
    EXPECT_NEAR(track("clip").end.angle, 0, 1e-4);
    cr_expect(track("clip").end.asleep);
}

Test(wires, rolling_resistance_follows_the_hoop) {
    section(FLOOR);
    section("[body hoop] " RING " | position = 0, 0.21 | velocity = 2.1, 0 | angular_velocity = "
            "-10 rad/s | rolling_resistance = 0.05");
    play(1);
    EXPECT_PERCENT(2.1 - track("hoop").end.vx, 0.05 * G / (1 + 0.0401 / (0.21 * 0.21)), 0.1);
}
