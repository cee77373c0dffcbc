/* The exam: sliding, holding and rolling. */
#include "playback.h"

#define SLAB "size = 2, 1"

/* Puts a body called load half a metre above a slope that falls toward the left. */
static void on_slope(double slope, double friction, double x, const char *shape) {
    mp_vec2 up = rotated((mp_vec2){0, 1}, slope * DEGREE);
    section(AWAKE);
    section("[body slope] type = static | size = 100, 1 | position = %g, 0 | angle = %g"
            " | friction = %g",
            x, slope, friction);
    section("[body load] %s | position = %g, %g | angle = %g | friction = %g", shape, x + up.x,
            up.y, slope, friction);
}

static void slide(double slope, double friction, double x) {
    on_slope(slope, friction, x, SLAB);
    play(2);
    double acceleration = G * (sin(slope * DEGREE) - friction * cos(slope * DEGREE));
    EXPECT_PERCENT(moved(track("load")), 2 * acceleration, 0.2);
}
EXAM(slide, slide(30, 0.3, 0), slide(52, 0.95, 0))
EXAM(far_slide, slide(30, 0.3, 100000), slide(12, 0.15, -3e6))

static void hold(double slope, double friction) {
    on_slope(slope, friction, 0, SLAB);
    play(20);
    cr_expect(!ever_slept(track("load")));
    EXPECT_AT_MOST(moved(track("load")), 0.001);
}
EXAM(hold, hold(26, 0.5), hold(41.5, 0.9))

static void roll(double slope) {
    on_slope(slope, 0.8, 0, "radius = 0.5");
    play(3);
    EXPECT_PERCENT(moved(track("load")), 2.0 / 3 * G * sin(slope * DEGREE) * 4.5, 0.2);
}
EXAM(roll, roll(20), roll(55))

/* A disc thrown without spin ends up rolling at two thirds of its speed. */
static void skid(double speed, double radius) {
    section(FLOOR);
    section("[body disc] radius = %g | position = -50, %g | velocity = %g, 0", radius, radius,
            speed);
    play(15);
    EXPECT_PERCENT(track("disc").end.vx, 2 * speed / 3, 0.5);
}
EXAM(skid, skid(6, 0.3), skid(13, 0.04))

static void tiles(const char *shape, double height, double speed, double tile) {
    section("[body tile] type = static | size = %g, 1 | position = 0, -0.5 | layout = row"
            " | count = %d | friction = 0",
            tile, (int)(40 / tile));
    section("[body crate] %s | position = -15, %g | velocity = %g, 0 | friction = 0", shape, height,
            speed);
    play(10);
    Track crate = track("crate");
    double jolt = 0;
    for (int frame = 10; frame <= crate.frames; frame++) {
        jolt = worse(jolt, hypot(crate.at[frame].vx - speed, crate.at[frame].vy));
    }
    EXPECT_NEAR(crate.end.y, height, 0.01);
    EXPECT_PERCENT(moved(crate), 10 * speed, 1);
    EXPECT_AT_MOST(100 * jolt / speed, 0.5);
}
EXAM(box_on_tiles, tiles("size = 0.8, 0.8", 0.4, 3, 1), tiles("size = 1.3, 0.2", 0.1, 0.9, 0.37))
EXAM(ball_on_tiles, tiles("radius = 0.4", 0.4, 3, 1), tiles("radius = 0.15", 0.15, 1.1, 0.23))
