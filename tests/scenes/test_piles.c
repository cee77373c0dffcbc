/* Stacks and heaps at every scale and far from the origin, and overlap that eases apart. */
#include "playback.h"

SCENE_TEST(stack, of_ten_by_ten_stands) {
    section(FLOOR);
    section("[body box] size = 0.8, 0.8 | position = 0, 0.45 | layout = grid | count = 10, 10"
            " | spacing = 0.85");
    play(10);
    for (int i = 90; i < 100; i++) {
        Track top = track("box[%d]", i);
        EXPECT_AT_MOST(hypot(top.end.x - top.start.x, top.end.y - 7.6), 0.02 * 0.8);
        cr_expect(top.end.asleep);
    }
}

SCENE_TEST(stack, leans_out_as_far_as_the_harmonic_series_allows) {
    const double shares[] = {0.97, 1.03};
    for (int trial = 0; trial < COUNT_OF(shares); trial++) {
        checking("%g of the limit", shares[trial]);
        section("[body table] type = static | size = 10, 1 | position = -5, -0.5");
        double x = -1;
        for (int i = 0; i < 5; i++) {
            x += shares[trial] / (5 - i);
            section("[body book%d] size = 2, 0.2 | position = %g, %g", i, x, 0.1 + 0.2 * i);
        }
        play(4);
        if (shares[trial] < 1) {
            EXPECT_AT_MOST(moved(track("book4")), 0.01);
        } else {
            EXPECT_AT_LEAST(moved(track("book4")), 1);
        }
    }
}

static const struct {
    double size, x, y;
} PLACES[] = {{0.001, 0, 0}, {1000, 0, 0}, {1, 1e6, -1e6}, {0.01, -1e4, 1e4}};

static void lay_floor(int place) {
    double size = PLACES[place].size;
    checking("%g m at %g, %g", size, PLACES[place].x, PLACES[place].y);
    section("[body floor] type = static | size = %g, %g | position = %g, %g", 40 * size, size,
            PLACES[place].x, PLACES[place].y - size / 2);
}

/* As long as the same motion takes in so many seconds at a metre's scale. */
static double scaled_time(int place, double seconds) {
    return seconds * sqrt(PLACES[place].size);
}

SCENE_TEST(scale, does_not_matter_to_a_falling_pyramid) {
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        double size = PLACES[i].size;
        lay_floor(i);
        section("[body brick] size = %g, %g | position = %g, %g | layout = pyramid | count = 4"
                " | spacing = %g",
                size, size, PLACES[i].x, PLACES[i].y + 0.55 * size, 1.05 * size);
        play(1 + scaled_time(i, 1));
        Motion top = track("brick[9]").end;
        EXPECT_NEAR((top.x - PLACES[i].x) / size, 0, 0.02);
        EXPECT_NEAR((top.y - PLACES[i].y) / size, 3.5, 0.02);
    }
}

SCENE_TEST(scale, does_not_matter_to_a_bounce) {
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        double size = PLACES[i].size;
        lay_floor(i);
        section("[body ball] radius = %g | mass = 1 | position = %g, %g | restitution = 1",
                size / 2, PLACES[i].x, PLACES[i].y + 2.5 * size);
        play(0.5 + scaled_time(i, 2));
        EXPECT_AT_MOST(100 * energy_drift("ball", G) / (2 * size * G), 1);
        EXPECT_AT_LEAST((lowest(track("ball")) - PLACES[i].y) / size, 0.49);
    }
}

SCENE_TEST(scale, does_not_matter_to_a_slide) {
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        double size = PLACES[i].size;
        lay_floor(i);
        section("[body crate] size = %g, %g | position = %g, %g | velocity = %g, 0", 2 * size, size,
                PLACES[i].x, PLACES[i].y + size / 2, sqrt(3 * G * size));
        play(0.1 + scaled_time(i, 1.5));
        EXPECT_PERCENT(moved(track("crate")) / size, 3, 0.5);
    }
}

SCENE_TEST(scale, does_not_matter_to_a_hinge) {
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        double size = PLACES[i].size;
        checking("%g m at %g, %g", size, PLACES[i].x, PLACES[i].y);
        section("[body rod] size = %g, %g | mass = 1 | position = %g, %g", 4 * size, size / 4,
                PLACES[i].x + 2 * size, PLACES[i].y);
        section("[joint pin] type = hinge | bodies = rod | anchor = %g, %g", PLACES[i].x,
                PLACES[i].y);
        play(0.5 + scaled_time(i, 2));
        EXPECT_AT_MOST(100 * energy_drift("rod", G) / (2 * size * G), 0.5);
        EXPECT_AT_MOST((lowest(track("rod")) - PLACES[i].y) / size, -1.8);
    }
}

SCENE_TEST(scale, may_differ_a_thousandfold_in_one_scene) {
    section(FLOOR);
    section("[body slab] size = 5, 2 | position = 0, 1");
    section("[body grain] size = 0.002, 0.002 | position = 1, 2.05");
    play(1.5);
    EXPECT_NEAR(track("grain").end.y - track("slab").end.y, 1.001, 0.00004);
    EXPECT_NEAR(track("grain").end.x, 1, 0.0002);
}

SCENE_TEST(load, that_grows_tenfold_each_storey_stands) {
    section(AWAKE);
    section(FLOOR);
    section("[body storey] size = 1, 1 | count = 4 | position = {0.05 * i}, {i + 0.5}"
            " | mass = {10 ^ i}");
    play(5);
    EXPECT_AT_MOST(moved(track("storey[3]")), 0.02);
}

enum { GRAIN_COLUMNS = 60, GRAIN_ROWS = 50, GRAINS = GRAIN_COLUMNS * GRAIN_ROWS };

/* Pours grains into a bin. Returns the height of their centre of mass, in diameters. */
static double pile_of_grains(double diameter, double seconds) {
    checking("grains of %g m", diameter);
    double half = GRAIN_COLUMNS * 0.525 * diameter;
    section("[body bin] type = static | points = %g, %g, %g, 0, %g, 0, %g, %g", -half, 4 * half,
            -half, half, half, 4 * half);
    section("[body grain] radius = {%g * random(0.4, 0.5)} | position = 0, %g | layout = grid"
            " | count = %d, %d | spacing = %g | velocity = {%g * random(-1, 1)}, 0",
            diameter, 0.6 * diameter, GRAIN_COLUMNS, GRAIN_ROWS, 1.04 * diameter, sqrt(diameter));
    play(seconds);
    double height = 0;
    int escaped = 0;
    for (int i = 0; i < GRAINS; i++) {
        Motion grain = track("grain[%d]", i).end;
        height += grain.y / diameter / GRAINS;
        escaped += !(fabs(grain.x) < half && grain.y > 0);
    }
    EXPECT_AT_MOST(escaped, 0);
    return height;
}

Test(grains, of_five_millimetres_pile_up_like_large_ones) {
    double large = pile_of_grains(0.5, 4);
    double small = pile_of_grains(0.005, 0.4);
    EXPECT_PERCENT(small, large, 3);
    /* Discs of mixed sizes fill 78 to 86% of a bin. */
    double solid_height = GRAINS * HALF_TURN * (0.45 * 0.45 + 0.01 / 12) / (GRAIN_COLUMNS * 1.05);
    EXPECT_NEAR(solid_height / (2 * small), 0.82, 0.04);
}

SCENE_TEST(overlap, of_many_bodies_in_one_place_eases_apart) {
    section(FLOOR);
    section("[body crate] size = 1, 1 | count = 8 | position = {0.02 * i}, {0.5 + 0.01 * i}");
    play(8);
    for (int i = 0; i < 8; i++) {
        Track crate = track("crate[%d]", i);
        EXPECT_AT_LEAST(crate.end.y, 0.48);
        EXPECT_AT_MOST(moved(crate), 8);
        for (int k = 0; k < i; k++) {
            Motion other = track("crate[%d]", k).end;
            EXPECT_AT_LEAST(hypot(crate.end.x - other.x, crate.end.y - other.y), 0.98);
        }
    }
}

SCENE_TEST(overlap, gives_no_speed_in_space_even_to_bouncy_bodies) {
    section(SPACE);
    section("[body ball] radius = 0.5 | layout = row | count = 2 | spacing = 0.4" SLICK);
    play(4);
    EXPECT_NEAR(track("ball[1]").end.x, 0.5, 0.02);
    EXPECT_NEAR(track("ball[1]").end.vx, 0, 0.005);
}

SCENE_TEST(overlap, with_the_floor_lifts_a_body_out_without_a_jump) {
    section(FLOOR);
    section("[body ball] radius = 0.5 | position = 0, 0.05 | restitution = 0.9");
    play(3);
    EXPECT_NEAR(track("ball").end.y, 0.5, 0.01);
    EXPECT_AT_MOST(highest(track("ball"), 0), 0.52);
}
