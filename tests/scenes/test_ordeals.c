/* Scenes that strain two parts of the solver at once. */
#include "playback.h"

SCENE_TEST(ordeal, a_slab_lands_dead_on_a_pile_a_thousand_times_lighter) {
    section(FLOOR);
    section("[body box] size = 0.5, 0.5 | mass = 1 | position = 0, 0.25 | layout = grid | count = "
            "6, 6");
    section("[body slab] size = 3, 1 | mass = 1000 | position = 0, 6");
    play(2);
    EXPECT_AT_MOST(highest(track("slab"), 44), 3.501);
    EXPECT_AT_LEAST(lowest(track("slab")), 3.498);
}

SCENE_TEST(ordeal, a_ball_bounces_off_a_pyramid_as_off_the_floor) {
    section(FLOOR);
    section("[body brick] size = 1, 1 | position = 0, 0.5 | layout = pyramid | count = 12");
    section("[body ball] radius = 0.3 | mass = 1 | position = 0, 14.3 | restitution = 0.9");
    play(1.5);
    EXPECT_PERCENT(highest(track("ball"), 45) - 12.3, 0.9 * 0.9 * 2, 3);
}

SCENE_TEST(ordeal, a_heap_of_boxes_falls_asleep) {
    section(FLOOR);
    section("[body wall] type = static | size = 1, 20 | position = 0, 10 | layout = row | count = 2"
            " | spacing = 5");
    section(
        "[body box] size = 0.3, 0.2 | position = 0, 1 | angle = 30 | layout = grid | count = 9, 15"
        " | spacing = 0.4");
    play(7);
    for (int i = 0; i < 9 * 15; i++) {
        cr_expect(track("box[%d]", i).end.asleep);
    }
}

static void expect_steady(const double *energy, int frames, double percent) {
    double drift = 0;
    for (int frame = 0; frame <= frames; frame++) {
        drift = worse(drift, fabs(energy[frame] / energy[0] - 1));
    }
    EXPECT_AT_MOST(100 * drift, percent);
}

SCENE_TEST(ordeal, a_sprung_ball_strikes_a_wall_for_ever) {
    section(SPACE);
    section("[body wall] type = static | size = 1, 1 | position = -0.6, 0");
    section("[body ball] radius = 0.1 | mass = 1 | position = 1, 0" SLICK);
    section("[joint coil] type = spring | bodies = ball | anchor_a = -3, 0 | length = 3.2 | "
            "stiffness = 400");
    expect_steady(play_sampling(20, "world.energy"), 20 * FPS, 0.05);
}

SCENE_TEST(ordeal, a_flail_keeps_its_speed_and_its_side_of_a_sheet) {
    section(SPACE);
    section("[body sheet] type = static | size = 0.01, 3 | position = 0, 2");
    section("[body ball] radius = 0.02 | position = 1, 0 | velocity = 0, 800" SLICK);
    section("[joint rod] type = rod | bodies = ball | anchor_a = 0, 0");
    expect_steady(play_sampling(1, "world.energy"), FPS, 0.5);
    EXPECT_NEAR(hypot(track("ball").end.x, track("ball").end.y), 1, 0.001);
}

SCENE_TEST(ordeal, a_slack_chain_that_snaps_taut_gains_no_energy_at_a_coarse_rate) {
    for (int links = 12; links <= 40; links += 14) {
        checking("%d links", links);
        section("[world] rate = 60");
        section("[body ball] radius = 0.3 | mass = 2000 | position = 2.3, 0");
        section("[chain cable] from = 0, 0 | to = 2, 0 | length = 6 | links = %d | thickness = 0.05"
                " | mass = 0.5 | attach_to = ball",
                links);
        const double *energy = play_sampling(3, "world.energy");
        double most = energy[0];
        for (int frame = 0; frame <= 3 * FPS; frame++) {
            most = worse(most, energy[frame]);
        }
        EXPECT_AT_MOST((most - energy[0]) / (2000 * G * 6), 0.01);
    }
}

SCENE_TEST(ordeal, a_rod_written_too_long_soon_has_its_length) {
    section("[body bob] radius = 0.1 | position = 1, 0");
    section("[joint rod] type = rod | bodies = bob | anchor_a = 1, 1 | length = 2");
    play(0.5);
    EXPECT_NEAR(track("bob").at[FPS / 3].y, -1, 1e-4);
    EXPECT_NEAR(track("bob").end.vy, 0, 1e-4);
}

SCENE_TEST(ordeal, a_crawling_belt_and_lift_carry_their_piles) {
    section("[world] rate = 240");
    section(
        "[body belt] type = static | size = 10, 1 | position = 0, -0.5 | surface_speed = 0.005");
    section("[body carried] size = 1, 1 | position = 0, 0.5 | layout = pyramid | count = 4");
    section("[body lift] size = 10, 1 | position = 20, -0.5");
    section("[joint ram] type = slider | bodies = lift | axis = 0, 1 | motor_speed = 0.005");
    section("[body lifted] size = 1, 1 | position = 20, 0.5 | layout = pyramid | count = 4");
    play(6);
    EXPECT_PERCENT(moved(track("carried[9]")), 0.03, 2);
    EXPECT_PERCENT(moved(track("lifted[9]")), 0.03, 2);
}
