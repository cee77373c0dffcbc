/* What acts on a body from afar, and when it is in the world, against closed forms. */
#include "playback.h"

SCENE_TEST(damping, decays_exponentially) {
    const double rates[] = {0.3, 2};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        checking("%g a second", rates[i]);
        section(SPACE);
        section("[body puck] size = 1, 2 | velocity = 30, 0 | angular_velocity = 50 rad"
                " | linear_damping = %g | angular_damping = %g",
                rates[i], rates[i] / 2);
        play(2);
        Motion puck = track("puck").end;
        EXPECT_PERCENT(puck.vx, 30 * exp(-2 * rates[i]), 0.1);
        EXPECT_PERCENT(puck.x, 30 * (1 - exp(-2 * rates[i])) / rates[i], 0.1);
        EXPECT_PERCENT(puck.spin, 50 * exp(-rates[i]), 0.1);
    }
}

SCENE_TEST(damping, however_strong_gives_its_terminal_speed) {
    const double rates[] = {20, 500};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        checking("%g a second", rates[i]);
        section("[body bead] radius = 0.1 | linear_damping = %g", rates[i]);
        play(3);
        Track bead = track("bead");
        EXPECT_PERCENT(bead.end.y - bead.at[2 * FPS].y, -G / rates[i], 0.5);
    }
}

SCENE_TEST(drag, slows_a_body_as_one_over_time) {
    section(SPACE);
    section("[body dart] radius = 0.1 | mass = 2 | velocity = 30, 40 | drag = 0.1");
    play(3);
    double slowing = 1 + 0.1 * 50 * 3 / 2;
    EXPECT_PERCENT(track("dart").end.vx, 30 / slowing, 0.1);
    EXPECT_PERCENT(moved(track("dart")), 2 / 0.1 * log(slowing), 0.1);
}

SCENE_TEST(drag, brings_a_fall_to_its_terminal_speed) {
    section("[body diver] radius = 0.5 | mass = 80 | drag = 0.25");
    play(8);
    double terminal = sqrt(80 * G / 0.25);
    EXPECT_PERCENT(track("diver").end.vy, -terminal * tanh(8 * G / terminal), 0.1);
    EXPECT_PERCENT(moved(track("diver")), terminal * terminal / G * log(cosh(8 * G / terminal)),
                   0.1);
}

SCENE_TEST(gravity, is_scaled_for_each_body) {
    section("[world] gravity = 3, -4");
    section("[body mote] radius = 0.1 | count = 3 | position = 0, {-5 * i}"
            " | gravity_scale = {i - 1}");
    play(2);
    for (int i = 0; i < 3; i++) {
        EXPECT_NEAR(track("mote[%d]", i).end.x, 6 * (i - 1), 1e-9);
        EXPECT_NEAR(track("mote[%d]", i).end.vy, -8 * (i - 1), 1e-9);
    }
}

/* Masses of 3 and 1 start at the far end of an ellipse whose semi-major axis is 1. */
static void expect_orbit(double attraction, double eccentricity) {
    double apart = 1 + eccentricity;
    double speed = sqrt(4 * attraction * (2 / apart - 1));
    double period = 2 * HALF_TURN / sqrt(4 * attraction);
    section(SPACE " | attraction = %g", attraction);
    section("[body sun] radius = 0.1 | mass = 3 | position = %g, 0 | velocity = 0, %g", -apart / 4,
            -speed / 4);
    section("[body planet] radius = 0.05 | mass = 1 | position = %g, 0 | velocity = 0, %g",
            3 * apart / 4, 3 * speed / 4);
    play(100 * period);
    Track sun = track("sun");
    Track planet = track("planet");
    double energy = -3 * attraction / 2;
    double drift = 0;
    for (int frame = 0; frame <= sun.frames; frame++) {
        double distance =
            hypot(sun.at[frame].x - planet.at[frame].x, sun.at[frame].y - planet.at[frame].y);
        drift = worse(drift, fabs(energy_at(frame, "", 0) - 3 * attraction / distance - energy));
    }
    EXPECT_AT_MOST(100 * drift / -energy, 0.01);
    EXPECT_PERCENT(period_of(planet), period, 0.05);
    EXPECT_NEAR(3 * sun.end.vx + planet.end.vx, 0, 1e-9);
}

SCENE_TEST(attraction, keeps_the_energy_of_an_orbit_for_a_hundred_turns) {
    expect_orbit(10, 0.5);
}

SCENE_TEST(attraction, of_a_fixed_mass_holds_a_circular_orbit) {
    section(SPACE " | attraction = 2");
    section("[body sun] type = static | radius = 1 | mass = 50");
    section("[body planet] radius = 0.1 | position = 4, 0 | velocity = 0, 5");
    play(12);
    EXPECT_PERCENT(period_of(track("planet")), 2 * HALF_TURN * 4 / 5, 0.01);
    EXPECT_PERCENT(lowest(track("planet")), -4, 0.05);
}

SCENE_TEST(attraction, however_weak_draws_bodies_at_rest_together) {
    section(SPACE " | attraction = 0.001");
    section("[body rock] radius = 0.5 | mass = 1 | layout = row | count = 2 | spacing = 10");
    play(10);
    EXPECT_PERCENT(moved(track("rock[0]")), 0.001 / 100 * 50, 0.1);
}

SCENE_TEST(emitter, sends_each_copy_on_the_same_path_for_its_lifetime) {
    section("[body drop] radius = 0.05 | velocity = 3, 4 | count = 5 | appear = 0.5"
            " | every = 0.25 | lifetime = 1");
    play(3);
    for (int i = 0; i < 5; i++) {
        checking("drop %d", i);
        Track drop = track("drop[%d]", i);
        const Motion *born = &drop.at[FPS / 2 + i * FPS / 4];
        cr_expect(!born[-1].present && born[0].present);
        cr_expect(born[FPS - 1].present && !born[FPS].present);
        EXPECT_NEAR(born[FPS / 2].x, 1.5, 1e-9);
        EXPECT_NEAR(born[FPS / 2].y, 2 - G / 8, 1e-9);
    }
}

SCENE_TEST(layers, must_accept_each_other_to_collide) {
    section(FLOOR " | layer = ground | collides_with = red, blue");
    section("[defaults] radius = 0.5");
    section("[body both] position = 0, 0.5 | layer = red");
    section("[body shy] position = 2, 0.5 | layer = blue | collides_with = red");
    section("[body shunned] position = 4, 0.5 | layer = green");
    play(1);
    EXPECT_NEAR(moved(track("both")), 0, 0.001);
    EXPECT_NEAR(moved(track("shy")), G / 2, 1e-9);
    EXPECT_NEAR(moved(track("shunned")), G / 2, 1e-9);
}
