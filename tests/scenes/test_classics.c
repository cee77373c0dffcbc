/* Textbook problems, in which several parts of the engine must be right at once. */
#include "playback.h"

SCENE_TEST(classic, a_block_pushes_its_wedge_aside) {
    const double masses[] = {0.5, 200};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        checking("a block of %g kg", masses[i]);
        section("[defaults] friction = 0");
        section(FLOOR);
        section("[body wedge] vertices = -8, 0, 8, 0, 8, 12 | mass = 2");
        section("[body block] size = 1, 1 | mass = %g | position = 3.7, 9.4 | angle = {atan(0.75)}",
                masses[i]);
        play(1);
        double acceleration = masses[i] * G * 0.6 * 0.8 / (2 + masses[i] * 0.6 * 0.6);
        EXPECT_PERCENT(track("wedge").end.vx, acceleration, 0.2);
    }
}

SCENE_TEST(classic, a_bead_leaves_a_dome_two_thirds_of_the_way_up) {
    section("[body dome] type = static | radius = 1.9 | friction = 0");
    section("[body bead] radius = 0.1 | position = 2 at 89");
    play(3);
    double height = 2.0 / 3 * sin(89 * DEGREE);
    EXPECT_PERCENT(track("bead").end.vx, height * sqrt(2 * G * height), 0.2);
}

SCENE_TEST(classic, a_ladder_leaves_the_wall_two_thirds_of_the_way_up) {
    section("[defaults] friction = 0");
    section(FLOOR);
    section("[body wall] type = static | size = 1, 10 | position = -0.5, 5");
    section("[body ladder] length = 5 | radius = 0.005 | position = 1.505, 2.005"
            " | angle = {-atan(4 / 3)}");
    play(1.5);
    EXPECT_PERCENT(track("ladder").end.vx, sqrt(5 * G * pow(0.8, 3)) / 3, 0.5);
}

SCENE_TEST(classic, a_light_ball_dropped_on_a_heavy_one_leaves_at_nearly_thrice_the_speed) {
    section(FLOOR);
    section("[body heavy] radius = 0.2 | mass = 100 | position = 0, 1.2" SLICK);
    section("[body light] radius = 0.05 | mass = 1 | position = 0, 1.451" SLICK);
    play(2.2);
    EXPECT_PERCENT(highest(track("light"), 0) - 0.45, pow(299.0 / 101, 2), 1);
}

SCENE_TEST(classic, a_bounce_turns_speed_into_spin_as_far_as_friction_allows) {
    const double frictions[] = {0.05, 1};
    for (int i = 0; i < COUNT_OF(frictions); i++) {
        checking("friction %g", frictions[i]);
        section(SPACE);
        section(FLOOR " | friction = %g", frictions[i]);
        section("[body ball] radius = 0.5 | position = 0, 1.3 | velocity = 3, -4"
                " | restitution = 0.75");
        play(0.5);
        double loss = fmin(1, frictions[i] * 1.75 * 4);
        EXPECT_PERCENT(track("ball").end.vx, 3 - loss, 0.5);
        EXPECT_PERCENT(track("ball").end.spin, -4 * loss, 0.5);
        EXPECT_PERCENT(track("ball").end.vy, 3, 0.5);
    }
}

SCENE_TEST(classic, a_ballistic_pendulum_measures_the_bullet) {
    section("[body block] size = 0.3, 0.2 | mass = 4 | position = 0, -2");
    section("[joint cord] type = rope | count = 2 | bodies = block"
            " | anchor_a = {0.2 * i - 0.1}, 0 | anchor_b = {0.2 * i - 0.1}, -1.9");
    section("[body shot] radius = 0.005 | mass = 0.01 | position = -0.5, -2 | velocity = 800, 0"
            " | appear = 1");
    play(2);
    EXPECT_PERCENT(highest(track("block"), 0) + 2, pow(8 / 4.01, 2) / (2 * G), 1);
}

SCENE_TEST(classic, a_cloth_pulled_fast_enough_slips_from_under_a_plate) {
    section(FLOOR " | friction = 0");
    section("[body cloth] size = 10, 0.02 | mass = 0.1 | position = 0, 0.01 | friction = 0.4");
    section("[body plate] size = 0.4, 0.05 | mass = 2 | position = 4, 0.045 | friction = 0.4");
    section("[event pull] time = 0 | target = cloth | force = %g, 0", 0.4 * 2 * G + 0.1 * 12);
    play(1);
    EXPECT_PERCENT(track("plate").end.vx, 0.4 * G, 0.2);
    EXPECT_PERCENT(track("cloth").end.vx, 12, 1);
}

SCENE_TEST(classic, a_stone_whirled_on_a_string_keeps_its_speed) {
    const char *const types[] = {"rod", "rope"};
    for (int i = 0; i < 2 * COUNT_OF(types); i++) {
        double speed = i % 2 ? 300 : 10;
        checking("a %s at %g m/s", types[i / 2], speed);
        section(SPACE);
        section("[body stone] radius = 0.05 | mass = 1 | position = 1, 0 | velocity = 0, %g",
                speed);
        section("[joint cord] type = %s | bodies = stone | anchor_a = 0, 0", types[i / 2]);
        EXPECT_PERCENT(play_sampling(3, "cord.force")[3 * FPS], speed * speed, 0.5);
        EXPECT_AT_MOST(100 * energy_drift("stone", 0) / (speed * speed / 2), 0.5);
    }
}

SCENE_TEST(classic, a_slider_crank_follows_its_geometry) {
    section("[body crank] radius = 0.3");
    section("[body link] size = 1, 0.05 | position = 0.75, 0 | collides_with = none");
    section("[body piston] size = 0.3, 0.2 | mass = 20 | position = 1.25, 0");
    section("[joint shaft] type = hinge | bodies = crank | motor_speed = 1100 rpm");
    section("[joint big_end] type = hinge | bodies = crank, link | anchor = 0.25, 0");
    section("[joint small_end] type = hinge | bodies = link, piston");
    section("[joint bore] type = slider | bodies = piston");
    play(2);
    Track crank = track("crank");
    Track piston = track("piston");
    double miss = 0;
    for (int frame = 0; frame <= crank.frames; frame++) {
        mp_vec2 pin = rotated((mp_vec2){0.25, 0}, crank.at[frame].angle);
        miss = worse(miss, fabs(piston.at[frame].x - pin.x - sqrt(1 - pin.y * pin.y)));
    }
    EXPECT_AT_MOST(miss, 0.002);
    EXPECT_PERCENT(crank.end.angle, 2 * 1100 * 6 * DEGREE, 0.1);
}

SCENE_TEST(classic, a_swing_with_a_redundant_third_arm_keeps_its_energy) {
    section("[defaults] collides_with = none | mass = 1");
    section("[body seat] size = 2.2, 0.1 | position = 1.8, -0.6");
    section("[body arm] size = 1, 0.05 | count = 3 | position = {i + 0.4}, -0.3"
            " | angle = {-atan(0.75)}");
    section("[joint top] type = hinge | count = 3 | bodies = arm[i] | anchor = {i}, 0");
    section("[joint foot] type = hinge | count = 3 | bodies = arm[i], seat"
            " | anchor = {i + 0.8}, -0.6");
    play(10);
    EXPECT_AT_MOST(100 * energy_drift("", G) / (2.5 * 0.4 * G), 0.5);
    EXPECT_NEAR(lowest(track("seat")), -1, 0.002);
}

SCENE_TEST(classic, a_rack_of_balls_breaks_evenly_and_keeps_its_energy) {
    section(SPACE);
    section("[body ball] radius = 0.5 | mass = 1 | layout = pyramid | count = 5" SLICK);
    section("[body cue] radius = 0.5 | mass = 1 | position = 0, 7 | velocity = 0, -10" SLICK);
    play(1);
    EXPECT_AT_MOST(100 * energy_drift("", 0) / 50, 0.5);
    EXPECT_AT_LEAST(track("ball[4]").end.vx, 1);
    EXPECT_NEAR(track("ball[0]").end.vx, -track("ball[4]").end.vx, 0.05);
}

SCENE_TEST(classic, a_bouncy_tower_at_rest_stays_at_rest) {
    section(AWAKE);
    section(FLOOR);
    section("[body block] size = 1, 1 | position = 0, 0.5 | layout = column | count = 8"
            " | restitution = 1");
    play(5);
    EXPECT_AT_MOST(moved(track("block[7]")), 0.02);
    EXPECT_AT_MOST(highest(track("block[7]"), 0), 7.501);
}
