/* Restitution for any shape, speed and mass, and nothing passing through anything. */
#include "playback.h"

/* Each is 1 m high, and lands flat. */
static const char *const SHAPES[] = {
    "radius = 0.5", "size = 1.5, 1", "length = 1\nradius = 0.5",
    "vertices = -0.4, -0.5, 0.4, -0.5, 0.7, 0, 0.4, 0.5, -0.4, 0.5, -0.7, 0"};

SCENE_TEST(restitution, holds_for_any_shape_at_any_speed) {
    const double speeds[] = {0.004, 1, 3000};
    for (int shape = 0; shape < COUNT_OF(SHAPES); shape++) {
        for (int i = 0; i < COUNT_OF(speeds); i++) {
            checking("%s at %g m/s", SHAPES[shape], speeds[i]);
            section(SPACE);
            section(FLOOR " | restitution = 0.2");
            section("[body stone] %s | position = 0, %g | velocity = 0, %g | restitution = 0.6",
                    SHAPES[shape], 0.5 + 0.71 * speeds[i], -speeds[i]);
            play(1);
            Motion stone = track("stone").end;
            EXPECT_PERCENT(stone.vy, 0.6 * speeds[i], 0.5);
            EXPECT_PERCENT(stone.y - 0.5, 0.29 * 0.6 * speeds[i], 1);
            EXPECT_NEAR(stone.spin, 0, 0.005 * speeds[i]);
        }
    }
}

SCENE_TEST(restitution, returns_any_shape_to_the_height_due) {
    for (int shape = 0; shape < COUNT_OF(SHAPES); shape++) {
        checking("%s", SHAPES[shape]);
        section(FLOOR);
        section("[body stone] %s | position = 0, 2.5 | restitution = 0.7", SHAPES[shape]);
        play(5);
        EXPECT_PERCENT(highest(track("stone"), 40) - 0.5, 0.49 * 2, 1);
        cr_expect(track("stone").end.asleep);
    }
}

SCENE_TEST(restitution, off_centre_spins_a_bar) {
    const char *const bars[] = {"size = 4, 0.2", "length = 4\nradius = 0.1"};
    for (int i = 0; i < 3 * COUNT_OF(bars); i++) {
        double restitution = i % 3 / 2.0;
        checking("%s, restitution %g", bars[i / 3], restitution);
        section(SPACE);
        section("[body bar] %s | mass = 3 | friction = 0", bars[i / 3]);
        section("[body ball] radius = 0.1 | mass = 1 | position = 1.5, 0.35 | velocity = 0, -2"
                " | restitution = %g",
                restitution);
        play(0.1);
        Track bar = track("bar");
        double impulse = (1 + restitution) * 2 / (1 + 1.0 / 3 + 1.5 * 1.5 / bar.inertia);
        EXPECT_PERCENT(bar.end.vy, -impulse / 3, 0.5);
        EXPECT_PERCENT(bar.end.spin, -impulse * 1.5 / bar.inertia, 0.5);
    }
}

SCENE_TEST(restitution, holds_between_very_unequal_masses) {
    const double masses[] = {1e-4, 1e-3, 1e3, 1e6};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        checking("a target of %g kg", masses[i]);
        section(SPACE);
        section("[body cue] radius = 0.5 | mass = 1 | position = -2, 0 | velocity = 3, 0"
                " | restitution = 0.5");
        section("[body target] size = 1, 1 | mass = %g", masses[i]);
        play(1);
        EXPECT_PERCENT(track("target").end.vx, 1.5 * 3 / (1 + masses[i]), 0.5);
        EXPECT_PERCENT(track("cue").end.vx, 3 * (1 - 0.5 * masses[i]) / (1 + masses[i]), 0.5);
    }
}

SCENE_TEST(restitution, passes_through_a_joint) {
    const char *const joints[] = {"rod", "weld", "hinge"};
    for (int i = 0; i < COUNT_OF(joints); i++) {
        checking("a %s", joints[i]);
        section(SPACE);
        section("[body cue] radius = 0.5 | mass = 1 | position = -2, 0 | velocity = 3, 0" SLICK);
        section("[body near] radius = 0.5 | mass = 1");
        section("[body far] radius = 0.5 | mass = 2 | position = 2, 0");
        section("[joint link] type = %s | bodies = near, far", joints[i]);
        play(1);
        EXPECT_PERCENT(track("cue").end.vx, -1.5, 1);
        EXPECT_PERCENT(track("far").end.vx, 1.5, 1);
    }
}

SCENE_TEST(restitution, keeps_a_hanging_cradle_going) {
    section("[body swung] radius = 0.1 | position = -0.8, -0.8" SLICK);
    section("[joint string] type = rod | bodies = swung | anchor_a = -0.2, 0");
    section("[body ball] radius = 0.1 | count = 4 | position = {0.2 * i}, -1" SLICK);
    section("[joint strings] type = rod | count = 4 | bodies = ball[i] | anchor_a = {0.2 * i}, 0");
    play(6);
    EXPECT_PERCENT(highest(track("ball[3]"), 4 * FPS) + 1, 0.2, 1);
    EXPECT_NEAR(highest(track("ball[1]"), 0), -1, 0.002);
    EXPECT_AT_MOST(100 * energy_drift("", G) / (track("swung").mass * G * 0.2), 1);
}

SCENE_TEST(restitution, off_a_moving_bat_adds_twice_its_speed) {
    section(SPACE);
    section("[body bat] type = kinematic | size = 0.1, 2 | velocity = 20, 0");
    section("[body ball] radius = 0.04 | position = 9, 0 | velocity = -30, 0" SLICK);
    play(0.5);
    EXPECT_PERCENT(track("ball").end.vx, 70, 0.5);
}

SCENE_TEST(restitution, of_one_keeps_the_energy_of_a_tumbling_body) {
    for (int shape = 1; shape < COUNT_OF(SHAPES); shape++) {
        checking("%s", SHAPES[shape]);
        section(FLOOR);
        section("[body stone] %s | mass = 1 | position = 0, 3 | angle = 25" SLICK, SHAPES[shape]);
        play(10);
        EXPECT_AT_MOST(100 * energy_drift("stone", G) / (2.5 * G), 1);
    }
}

SCENE_TEST(restitution, of_zero_lets_nothing_rebound) {
    const double masses[] = {0.01, 1, 1000};
    for (int shape = 0; shape < COUNT_OF(SHAPES); shape++) {
        for (int i = 0; i < COUNT_OF(masses); i++) {
            checking("%s of %g kg", SHAPES[shape], masses[i]);
            section(FLOOR);
            section("[body base] size = 2, 1 | mass = 1 | position = 0, 0.5");
            section("[body stone] %s | mass = %g | position = 0, 3.5", SHAPES[shape], masses[i]);
            play(1.2);
            EXPECT_AT_MOST(highest(track("stone"), 39), 1.502);
            EXPECT_AT_LEAST(lowest(track("stone")), 1.48);
        }
    }
}

SCENE_TEST(speed, has_no_cap_and_nor_has_spin) {
    section(SPACE);
    section("[body top] size = 1, 0.1 | velocity = 1e6, 0 | angular_velocity = 1e5 rad");
    play(1);
    EXPECT_PERCENT(track("top").end.x, 1e6, 1e-7);
    EXPECT_PERCENT(track("top").end.angle, 1e5, 1e-7);
}

SCENE_TEST(tunnelling, not_between_two_bullets) {
    const char *const shapes[] = {"radius = 0.005", "size = 0.01, 0.01"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        checking("%s", shapes[i]);
        section(SPACE);
        section("[body east] %s | position = -7.1, 0 | velocity = 900, 0" SLICK, shapes[i]);
        section("[body west] %s | position = 5.3, 0 | velocity = -400, 0" SLICK, shapes[i]);
        play(0.1);
        EXPECT_PERCENT(track("east").end.vx, -400, 0.5);
        EXPECT_PERCENT(track("west").end.vx, 900, 0.5);
    }
}

SCENE_TEST(tunnelling, not_between_bullets_whose_paths_cross) {
    section(SPACE);
    section("[body east] radius = 0.005 | position = -7.1, 0 | velocity = 800, 0" SLICK);
    section("[body north] radius = 0.005 | position = 0, -7.1 | velocity = 0, 800" SLICK);
    play(0.1);
    EXPECT_NEAR(track("east").end.vx, 0, 4);
    EXPECT_NEAR(track("east").end.vy, 800, 4);
}

SCENE_TEST(tunnelling, not_out_of_a_cage_of_lines) {
    const char *const shapes[] = {"radius = 0.01", "size = 0.03, 0.01",
                                  "length = 0.03\nradius = 0.005"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        checking("%s", shapes[i]);
        section(SPACE);
        section("[body cage] type = static | points = -1, -1, 1, -1, 1, 1, -1, 1 | closed = true");
        section("[body shot] %s | velocity = 500 at 37 | angle = 10" SLICK, shapes[i]);
        play(1);
        Track shot = track("shot");
        double farthest = 0;
        EACH_FRAME (now, shot) {
            farthest = worse(farthest, fmax(fabs(now->x), fabs(now->y)));
        }
        EXPECT_AT_MOST(farthest, 1);
        EXPECT_AT_MOST(100 * energy_drift("shot", 0) / energy_at(0, "shot", 0), 1);
    }
}

SCENE_TEST(tunnelling, not_through_a_spinning_blade) {
    const double spins[] = {300, 3000};
    for (int i = 0; i < COUNT_OF(spins); i++) {
        checking("%g rad/s", spins[i]);
        section(SPACE);
        section("[body blade] type = kinematic | size = 2, 0.01 | angular_velocity = %g rad",
                spins[i]);
        section("[body pea] radius = 0.01 | position = 0, 0.9" SLICK);
        play(0.1);
        /* Struck on the first pass, it leaves at twice the speed of the blade there. */
        EXPECT_PERCENT(track("pea").end.vx, -2 * 0.9 * spins[i], 2);
    }
}

SCENE_TEST(tunnelling, not_by_a_ball_that_was_just_struck) {
    section(SPACE);
    section("[body wall] type = static | size = 0.002, 2 | position = 0.1, 0");
    section("[body pea] radius = 0.01 | mass = 0.01" SLICK);
    section("[body cue] radius = 0.01 | mass = 0.01 | position = -5, 0 | velocity = 700, 0" SLICK);
    play(0.1);
    EXPECT_AT_MOST(track("pea").end.x, 0.1);
    EXPECT_PERCENT(track("cue").end.vx, -700, 1);
}

SCENE_TEST(tunnelling, not_through_a_resting_stack_or_the_line_under_it) {
    section("[body line] type = static | points = -5, 0, 5, 0");
    section("[body sheet] size = 2, 0.02 | position = 0, 0.01 | layout = column | count = 5");
    section("[body shot] radius = 0.05 | mass = 0.5 | position = 0, 7 | velocity = 0, -400"
            " | appear = 1");
    play(2);
    for (int i = 0; i < 5; i++) {
        EXPECT_NEAR(track("sheet[%d]", i).end.y, 0.01 + 0.02 * i, 0.002);
    }
    EXPECT_NEAR(track("shot").end.y, 0.15, 0.002);
}
