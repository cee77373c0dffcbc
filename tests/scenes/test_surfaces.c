/* Friction, rolling, conveyors and seams, against closed forms. */
#include "playback.h"

#include <stdio.h>

SCENE_TEST(friction, of_a_pair_is_the_mean_the_one_that_is_set_or_a_half) {
    const struct {
        const char *floor, *crate;
        double friction;
    } pairs[] = {{"friction = 0.2", "friction = 0.8", 0.4},
                 {"friction = 0.2", "", 0.2},
                 {"", "friction = 0.9", 0.9},
                 {"", "", 0.5}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        checking("friction %g", pairs[i].friction);
        section(FLOOR " | %s", pairs[i].floor);
        section("[body crate] size = 2, 0.5 | position = 0, 0.25 | velocity = 3, 0 | %s",
                pairs[i].crate);
        play(2);
        EXPECT_PERCENT(moved(track("crate")), 9 / (2 * pairs[i].friction * G), 0.2);
    }
}

SCENE_TEST(friction, tips_a_block_only_past_its_corner) {
    /* A block of 1 by 2 tips at 26.57 degrees. */
    for (int slope = 26; slope <= 27; slope++) {
        section("[world] gravity = %g at %d", G, -90 - slope);
        section(FLOOR " | friction = 2");
        section("[body block] size = 1, 2 | position = 0, 1");
        play(5);
        EXPECT_NEAR(track("block").end.angle / DEGREE, slope == 26 ? 0 : 90, 0.5);
    }
}

SCENE_TEST(fixed_rotation, makes_a_disc_slide_like_a_block) {
    section("[world] gravity = %g at -60", G);
    section(FLOOR " | friction = 0.3");
    section("[body disc] radius = 0.5 | position = 0, 0.5 | fixed_rotation = true");
    play(2);
    EXPECT_PERCENT(track("disc").end.x, 2 * G * (0.5 - 0.3 * cos(30 * DEGREE)), 0.2);
    EXPECT_NEAR(track("disc").end.angle, 0, 0);
}

SCENE_TEST(rolling_resistance, stops_a_disc_at_the_distance_due) {
    const double radii[] = {0.02, 0.7};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        checking("radius %g", radii[i]);
        section(FLOOR);
        section("[body disc] radius = %g | position = 0, %g | velocity = 1.5, 0"
                " | angular_velocity = %g rad | rolling_resistance = 0.1",
                radii[i], radii[i], -1.5 / radii[i]);
        play(4);
        EXPECT_PERCENT(moved(track("disc")), 1.5 * 1.5 / (2 * 0.1 * G / 1.5), 0.5);
        cr_expect(track("disc").end.asleep);
    }
}

SCENE_TEST(rolling_resistance, holds_a_disc_on_a_gentle_slope) {
    section("[world] gravity = %g at -85 | sleep = false", G);
    section(FLOOR " | rolling_resistance = 0.1");
    section("[body disc] radius = 0.5 | position = 0, 0.5");
    play(5);
    EXPECT_AT_MOST(moved(track("disc")), 0.001);
}

SCENE_TEST(conveyor, brings_a_crate_up_to_its_speed) {
    const double speeds[] = {2, 0.003};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        checking("%g m/s", speeds[i]);
        section(FLOOR " | friction = 0.4 | surface_speed = %g", speeds[i]);
        section("[body crate] size = 1, 0.5 | position = 0, 0.25");
        section("[body disc] radius = 0.5 | position = -20, 0.5");
        play(4);
        double slip = speeds[i] * speeds[i] / (2 * 0.4 * G);
        EXPECT_PERCENT(track("crate").end.x, 4 * speeds[i] - slip, 0.2);
        EXPECT_PERCENT(track("disc").end.vx, speeds[i] / 3, 0.5);
    }
}

SCENE_TEST(kinematic, carries_a_load_and_takes_no_notice_of_it) {
    section("[body lift] type = kinematic | size = 10, 1 | position = 0, -0.5 | velocity = 1, 0.5");
    section("[body crate] size = 1, 0.5 | position = 0, 0.25 | velocity = 0, 0.5 | mass = 1000");
    play(3);
    EXPECT_NEAR(track("lift").end.y, 1, 1e-9);
    EXPECT_NEAR(track("crate").end.y, 1.75, 0.001);
    EXPECT_PERCENT(track("crate").end.x, 3 - 1 / (2 * 0.5 * G), 0.2);
}

/* Each lies from x = -10 to 10, with its top at y = 0 and a seam every half metre. */
static void lay_ground(int kind, double friction) {
    if (kind == 0) {
        section("[body tile] type = static | size = 0.5, 1 | position = 0, -0.5 | layout = row"
                " | count = 40 | friction = %g",
                friction);
    } else if (kind == 1) {
        section("[body deck] type = static | friction = %g", friction);
        for (int i = 0; i < 40; i++) {
            section("[shape plank%d] body = deck | size = 0.5, 0.1 | position = %g, -0.05", i,
                    0.5 * i - 9.75);
        }
    } else {
        char points[1000];
        int length = 0;
        for (int i = 0; i <= 40; i++) {
            length += sprintf(points + length, "%s%g, 0", i ? ", " : "", 0.5 * i - 10);
        }
        section("[body line] type = static | friction = %g | points = %s", friction, points);
    }
}

static const char *const GROUNDS[] = {"tiles", "a compound", "a polyline"};

static const struct {
    const char *shape;
    double height;
    bool rolls;
} RIDERS[] = {{"size = 0.6, 0.3", 0.15, false},
              {"radius = 0.2", 0.2, true},
              {"length = 0.7\nradius = 0.1", 0.1, false},
              {"vertices = -0.4, -0.1, 0.4, -0.1, 0, 0.2", 0.1, false},
              {"size = 0.4, 0.2\n[shape nose]\nbody = rider\nsize = 0.4, 0.2\nposition = 0.4, 0",
               0.1, false}};

static Track ride(int ground, int rider, double speed, double friction, double seconds) {
    checking("rider %d on %s at %g m/s", rider, GROUNDS[ground], speed);
    lay_ground(ground, friction);
    section("[body rider] position = -9, %g | velocity = %g, 0 | %s", RIDERS[rider].height, speed,
            RIDERS[rider].shape);
    play(seconds);
    return track("rider");
}

SCENE_TEST(seams, do_not_jolt_what_glides_over_them) {
    const double speeds[] = {1, 30};
    for (int ground = 0; ground < COUNT_OF(GROUNDS); ground++) {
        for (int trial = 0; trial < 2 * COUNT_OF(RIDERS); trial++) {
            double speed = speeds[trial % 2];
            Track rider = ride(ground, trial / 2, speed, 0, trial % 2 ? 0.5 : 1.5);
            double jolt = 0;
            for (int frame = 10; frame <= rider.frames; frame++) {
                jolt = worse(jolt, hypot(rider.at[frame].vx - speed, rider.at[frame].vy));
            }
            EXPECT_AT_MOST(100 * jolt / speed, 0.5);
        }
    }
}

SCENE_TEST(seams, do_not_shorten_a_slide_or_slow_a_roll) {
    for (int ground = 0; ground < COUNT_OF(GROUNDS); ground++) {
        for (int kind = 0; kind < COUNT_OF(RIDERS); kind++) {
            Track rider = ride(ground, kind, 5, 0.3, 2);
            if (RIDERS[kind].rolls) {
                EXPECT_PERCENT(rider.end.vx, 5 * 2.0 / 3, 0.5);
            } else {
                EXPECT_PERCENT(moved(rider), 25 / (2 * 0.3 * G), 0.5);
            }
        }
    }
}

SCENE_TEST(seams, do_not_catch_a_heavy_load_on_a_light_sled) {
    for (int ground = 0; ground < COUNT_OF(GROUNDS); ground++) {
        checking("on %s", GROUNDS[ground]);
        lay_ground(ground, 0);
        section("[body sled] size = 1, 0.2 | position = -9, 0.1 | velocity = 2, 0 | mass = 1");
        section("[body load] size = 0.8, 0.8 | position = -9, 0.6 | velocity = 2, 0 | mass = 200");
        play(2);
        EXPECT_PERCENT(track("load").end.vx, 2, 0.5);
    }
}

SCENE_TEST(polyline, holds_bodies_on_both_sides) {
    section("[body line] type = static | points = -5, 0, 0, 0, 5, 0");
    section("[body stone] size = 0.5, 0.5 | position = 0, 2");
    section("[body balloon] radius = 0.3 | position = 0, -2 | gravity_scale = -1");
    play(2);
    EXPECT_NEAR(track("stone").end.y, 0.25, 0.003);
    EXPECT_NEAR(track("balloon").end.y, -0.3, 0.003);
}

SCENE_TEST(polyline, cradles_a_ball_in_its_corner) {
    section("[body notch] type = static | points = -3, 4, 0, 0, 3, 4");
    section("[body ball] radius = 0.3 | position = 0.7, 3");
    play(4);
    EXPECT_NEAR(track("ball").end.x, 0, 0.003);
    EXPECT_NEAR(track("ball").end.y, 0.5, 0.003);
}

SCENE_TEST(capsule, falls_over_and_lies_on_its_side) {
    section(FLOOR " | friction = 0");
    section("[body pill] length = 2 | radius = 0.25 | position = 0, 1.3 | angle = 80");
    play(4);
    Motion pill = track("pill").end;
    EXPECT_NEAR(pill.x, 0, 1e-6);
    EXPECT_NEAR(pill.y, 0.25, 0.003);
    EXPECT_NEAR(pill.angle, 0, 0.001);
}
