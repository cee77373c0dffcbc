/* The exam: towers, loads, sleep and overlap. */
#include "playback.h"

/* The solver must hold it up: sleep may not do the holding. */
static void expect_at_rest(Track body, double most_moved) {
    cr_expect(!ever_slept(body));
    EXPECT_AT_MOST(moved(body), most_moved);
}

static void tower(int count, double size) {
    section(AWAKE);
    section("[body floor] type = static | size = %g, %g | position = 0, %g", 20 * size, size,
            -size / 2);
    section("[body block] size = %g, %g | position = 0, %g | layout = column | count = %d", size,
            size, size / 2, count);
    play(20);
    expect_at_rest(track("block[%d]", count - 1), 0.02 * size);
}
EXAM(tower, tower(20, 1), tower(24, 2.7))
EXAM(dice_tower, tower(10, 0.016), tower(7, 0.005))

static void heavy_on_light(double ratio, double offset) {
    section(AWAKE);
    section(FLOOR);
    section("[body light] size = 1, 1 | mass = 1 | position = 0, 0.5");
    section("[body heavy] size = 2, 2 | mass = %g | position = %g, 2", ratio, offset);
    play(10);
    expect_at_rest(track("heavy"), 0.01);
}
EXAM(heavy_on_light, heavy_on_light(1000, 0.1), heavy_on_light(3000, 0.3))

static void pyramid_sleeps(int rows, double size) {
    section(FLOOR);
    section("[body brick] size = %g, %g | position = 0, %g | layout = pyramid | count = %d"
            " | spacing = %g",
            size, size, 0.55 * size, rows, 1.05 * size);
    play(2);
    int bricks = rows * (rows + 1) / 2;
    int awake = 0;
    for (int i = 0; i < bricks; i++) {
        awake += !track("brick[%d]", i).end.asleep;
    }
    EXPECT_AT_MOST(awake, 0);
    EXPECT_NEAR(track("brick[%d]", bricks - 1).end.y, (rows - 0.5) * size, 0.05 * size);
}
EXAM(pyramid_sleeps, pyramid_sleeps(5, 1), pyramid_sleeps(9, 0.3))

static void shelf_vanishes(int second, int blocks) {
    section("[body shelf] type = static | size = 4, 1 | position = 0, -0.5 | vanish = %d", second);
    section("[body block] size = 1, 1 | position = 0, 0.5 | layout = column | count = %d", blocks);
    play(second + 1);
    Track top = track("block[%d]", blocks - 1);
    cr_expect(top.at[FPS * second - 1].asleep);
    EXPECT_PERCENT(moved(top), G / 2, 1);
}
EXAM(shelf_vanishes, shelf_vanishes(3, 3), shelf_vanishes(2, 8))

/* Bodies written inside each other ease apart and are not flung. */
static void overlap(double depth, double size) {
    section(FLOOR);
    section("[body crate] size = %g, %g | position = 0, %g", size, size, size / 2);
    section("[body lid] size = %g, %g | position = 0, %g", size, size, (1.5 - depth) * size);
    play(4);
    EXPECT_NEAR(track("lid").end.y / size, 1.5, 0.02);
    EXPECT_AT_MOST(highest(track("lid"), 0) / size, 1.52);
}
EXAM(overlap, overlap(0.7, 1), overlap(0.9, 0.12))
