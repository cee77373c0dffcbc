/* The exam: the corners of polylines, and of tiles. */
#include "playback.h"

#include <stdio.h>

/* Nothing can push a smooth body backward as it comes off a ramp. */
static void ramp_foot(double degrees, const char *shape, double height) {
    checking("%s from %g degrees", shape, degrees);
    mp_vec2 top = rotated((mp_vec2){-10, 0}, -degrees * DEGREE);
    mp_vec2 start = rotated((mp_vec2){-6, height / 2}, -degrees * DEGREE);
    section("[body track] type = static | points = %g, %g, 0, 0, 100, 0", top.x, top.y);
    section("[body crate] %s | friction = 0 | angle = %g | position = %g, %g", shape, -degrees,
            start.x, start.y);
    play(4);
    Track crate = track("crate");
    double loss = 0;
    for (int frame = 1; frame <= crate.frames; frame++) {
        loss = worse(loss, crate.at[frame - 1].vx - crate.at[frame].vx);
    }
    EXPECT_AT_MOST(loss, 1e-6);
    EXPECT_AT_LEAST(crate.end.vx,
                    sqrt(2 * G * 5.5 * sin(degrees * DEGREE)) * cos(degrees * DEGREE));
}

static void other_ramps(void) {
    for (int degrees = 5; degrees <= 55; degrees += 10) {
        ramp_foot(degrees + 0.5, "size = 0.7, 0.3", 0.3);
        ramp_foot(degrees + 0.5, "length = 0.5\nradius = 0.1", 0.2);
    }
}
EXAM(ramp_foot, ramp_foot(30, "size = 1, 0.2", 0.2), other_ramps())

static void tilted_box(double degrees, double speed, bool on_tiles) {
    checking("%g degrees at %g m/s on %s", degrees, speed, on_tiles ? "tiles" : "a polyline");
    char points[1000] = "-30, 0";
    for (int i = 0, length = 6; i <= 40; i++) {
        length += sprintf(points + length, ", %g, 0", 0.25 * i - 5);
    }
    if (on_tiles) {
        section("[body tile] type = static | size = 0.25, 1 | position = 0, -0.5 | layout = row | "
                "count = 60");
    } else {
        section("[body floor] type = static | points = %s, 30, 0", points);
    }
    double height = 0.5 * sin(fabs(degrees) * DEGREE) + 0.25 * cos(degrees * DEGREE);
    section("[body box] size = 1, 0.5 | friction = 0 | angle = %g | fixed_rotation = true"
            " | position = -3, %g | velocity = %g, 0",
            degrees, height, speed);
    play(1.5);
    EXPECT_PERCENT(track("box").end.vx, speed, 0.01);
    EXPECT_AT_MOST(highest(track("box"), 0) - lowest(track("box")), 1e-5);
}

static void other_tilts(void) {
    const double tilts[] = {0.1, -0.5, 1, -3, 8, 12, -30};
    for (int i = 0; i < 2 * COUNT_OF(tilts); i++) {
        tilted_box(tilts[i / 2], 0.3 + 0.4 * i, i % 2);
    }
}
EXAM(tilted_box, tilted_box(3, 1, false), other_tilts())

SCENE_TEST(corner, that_is_really_there_stops_a_crate) {
    section("[body floor] type = static | points = -10, 0, 0, 0, 0, 0.02, 10, 0.02");
    section("[body crate] size = 1, 0.5 | friction = 0 | fixed_rotation = true | position = -2, "
            "0.25 | velocity = 2, 0");
    play(1.5);
    EXPECT_NEAR(track("crate").end.x, -0.5, 0.001);
}
