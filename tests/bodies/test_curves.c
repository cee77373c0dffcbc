/* Bodies on curves, against closed forms. */
#include "../scenes/playback.h"

#define TRACK "[body track] type = static | friction = 0 | "
#define BALL "[body ball] radius = 0.05 | mass = 1 | "
#define STADIUM "path = M -1 -1 H 1 A 1 1 0 0 1 1 1 H -1 A 1 1 0 0 1 -1 -1"

static const char *const SLIDERS[] = {"radius = 0.05", "size = 0.2, 0.1",
                                      "radius = 0.05\nlength = 0.2",
                                      "radius = 0.04\narc = 0, 360\nthickness = 0.02"};

static double speed_of(const Motion *now) {
    return hypot(now->vx, now->vy);
}

/* The least normal force in the loop's upper half, for a ball let go from a height. */
static double least_force_in_loop(double radii) {
    section(TRACK "path = M -3 4 V 2 A 2 2 0 0 1 -1 0 H 0 A 1 1 0 1 1 -0.6 1.8");
    section(BALL "position = -2.95, %g", 0.05 + 0.95 * radii);
    const double *force = play_sampling(2, "ball.normal_force(track)");
    Track ball = track("ball");
    double least = INFINITY;
    EACH_FRAME (now, ball) {
        bool is_on_top = now->vx < 0 && now->y > 1 && now->x > -0.3;
        least = is_on_top ? fmin(least, force[now - ball.at]) : least;
    }
    return least;
}

Test(curves, a_loop_needs_two_and_a_half_radii) {
    EXPECT_NEAR(least_force_in_loop(2.505), 2 * G * 0.005, 0.02);
    EXPECT_NEAR(least_force_in_loop(2.495), 0, 0);
}

Test(curves, the_normal_force_is_that_of_the_curvature) {
    section(TRACK "curve = {t}, {t^2} | range = -2, 2");
    section(BALL "position = 0, 0.05 | velocity = 5, 0");
    const double *force = play_sampling(3, "ball.normal_force(track)");
    Track ball = track("ball");
    for (int i = 1; i <= ball.frames; i++) {
        const Motion *now = &ball.at[i];
        double cosine = fabs(now->vx) / speed_of(now);
        double radius = 0.5 / pow(cosine, 3) - 0.05;
        checking("frame %d", i);
        EXPECT_PERCENT(force[i], pow(speed_of(now), 2) / radius + G * cosine, 1);
    }
    EXPECT_AT_MOST(energy_drift("ball", G), 1e-4);
}

Test(curves, the_force_steps_where_a_line_meets_an_arc) {
    section(SPACE);
    section(TRACK STADIUM);
    section(BALL "position = 0, -0.95 | velocity = 7, 0");
    section("[measure most] value = ball.normal_force(track) | take = max");
    EXPECT_PERCENT(play_sampling(3, "most")[3 * FPS], 49 / 0.95, 0.5);
}

Test(curves, every_shape_keeps_its_energy) {
    for (int i = 0; i < COUNT_OF(SLIDERS); i++) {
        checking("%s", SLIDERS[i]);
        section(SPACE);
        section(TRACK STADIUM);
        section("[body slider] %s | mass = 1 | position = 0, -0.95 | velocity = 8, 0", SLIDERS[i]);
        play(2);
        EXPECT_AT_LEAST(highest(track("slider"), 0), 0.949);
        EXPECT_AT_MOST(energy_drift("slider", 0), 32 * 2e-4);
    }
}

Test(curves, every_shape_keeps_its_energy_over_hills) {
    for (int i = 0; i < COUNT_OF(SLIDERS); i++) {
        checking("%s", SLIDERS[i]);
        section(TRACK "curve = {t}, {0.3 * cos(deg(t)) - 0.3} | range = -1, 9");
        section("[body slider] %s | mass = 1 | position = 0, 0.05 | velocity = 1.5, 0", SLIDERS[i]);
        play(3);
        EXPECT_AT_LEAST(track("slider").end.x, 2 * HALF_TURN);
        EXPECT_AT_MOST(energy_drift("slider", G), 7 * 5e-4);
    }
}

Test(curves, a_ball_leaves_a_dome_at_two_thirds_of_its_height) {
    section(TRACK "radius = 1 | arc = 0, 180");
    section(BALL "position = 1.05 at 85");
    section(
        "[measure height] value = ball.y | when = ball.normal_force(track) < 0.001 | from = 0.1");
    EXPECT_PERCENT(play_sampling(1.5, "height")[FPS * 3 / 2], 0.7 * sin(85 * DEGREE), 0.2);
}

Test(curves, a_sphere_rolls_in_a_bowl) {
    section("[body bowl] type = static | radius = 1 | arc = 180, 360");
    section("[body ball] radius = 0.2 | inertia = sphere | position = 0.8 at -88");
    play(5);
    double amplitude = 2 * DEGREE;
    EXPECT_PERCENT(period_of(track("ball")),
                   2 * HALF_TURN * sqrt(1.4 * 0.8 / G) * (1 + amplitude * amplitude / 16), 0.01);
}

Test(curves, a_plank_rocks_on_a_dome) {
    section("[body dome] type = static | radius = 1 | arc = 0, 180");
    section("[body plank] size = 2, 0.1 | position = 0, 1.05 | angular_velocity = -1 | velocity = "
            "%g, 0",
            0.05 * DEGREE);
    play(5);
    EXPECT_PERCENT(period_of(track("plank")),
                   2 * HALF_TURN * sqrt((4.01 / 12 + 0.0025) / (0.95 * G)), 0.1);
}

Test(curves, the_brachistochrone_takes_its_time) {
    section(TRACK "curve = {rad(t) - sin(t) - 0.05 * cos(t / 2)}, {cos(t) - 1 - 0.05 * sin(t / 2)} "
                  "| range = 0, 300");
    section(BALL "position = 0, 0");
    section("[measure arrival] value = time | when = ball.x > {pi}");
    EXPECT_PERCENT(play_sampling(1.1, "arrival")[66], HALF_TURN / sqrt(G), 0.05);
}

Test(curves, a_straw_rests_on_the_rim_of_a_smooth_bowl) {
    /* Of length 2a in a bowl of radius r, it leans by θ where a cos θ = 2 r cos 2θ. */
    double cosine = (1.5 + sqrt(1.5 * 1.5 + 32)) / 8;
    section(TRACK "radius = 1 | arc = 180, 360");
    section("[body straw] size = 3, 0.002 | position = 0.7, -0.1 | angle = 23 | linear_damping = 4 "
            "| angular_damping = 4");
    play(6);
    EXPECT_NEAR(track("straw").end.angle, acos(cosine), 0.2 * DEGREE);
}

Test(curves, a_ball_comes_onto_a_ramp_from_a_floor) {
    section(FLOOR " | friction = 0");
    section(TRACK "radius = 1 | arc = 270, 360 | position = 0, 1");
    section(BALL "position = -1, 0.05 | velocity = 4, 0");
    play(2);
    EXPECT_PERCENT(track("ball").end.vx, -4, 0.005);
}

Test(curves, a_box_slides_from_one_curve_onto_the_next) {
    section(TRACK "radius = 1 | arc = 180, 270");
    section("[shape rest] body = track | radius = 1 | arc = 270, 360");
    section("[body box] size = 0.2, 0.1 | mass = 1 | position = {sqrt(0.99) - 0.05} at 200 | angle "
            "= -70");
    play(2);
    EXPECT_AT_MOST(energy_drift("box", G), 1e-3);
}

Test(curves, a_box_slides_off_a_corner_and_stops_at_a_wall) {
    static const char *const EDGES[] = {"V -1", "L -2 -1 Z"};
    for (int i = 0; i < COUNT_OF(EDGES); i++) {
        section(TRACK "path = M -2 0 H 0 %s", EDGES[i]);
        section("[body box] size = 0.2, 0.1 | position = -1, 0.05 | velocity = 3, 0");
        play(0.6);
        EXPECT_PERCENT(track("box").end.vx, 3, 0.1);
    }
    section(TRACK "path = M -2 0 H 0 V 1");
    section("[body wedge] vertices = 0, 0, 0.3, 0, 0, 0.1 | position = -1, 0 | velocity = 3, 0");
    play(0.6);
    EXPECT_AT_MOST(track("wedge").end.x, -0.19);
}

Test(curves, a_corner_of_a_formula_is_a_corner) {
    section("[body vee] type = static | curve = {t}, {abs(t)} | range = -1, 1.3");
    section("[body ball] radius = 0.1 | position = 0.3, 1");
    play(2);
    EXPECT_NEAR(track("ball").end.y, 0.1 * sqrt(2), 1e-5);
}

Test(curves, a_parabola_sends_a_ball_through_its_focus) {
    section(SPACE);
    section("[body mirror] type = static | path = M -2 1 Q 0 -1 2 1" SLICK);
    section("[body ball] radius = 1e-4 | position = 1.5, 2 | velocity = 0, -10");
    play(0.25);
    Motion end = track("ball").end;
    EXPECT_NEAR(end.y - end.x * end.vy / end.vx, 1, 1e-3);
    EXPECT_PERCENT(speed_of(&end), 10, 1e-6);
}

Test(curves, speed_is_kept_however_fast) {
    section(SPACE);
    section(TRACK STADIUM);
    section(BALL "position = 0, -0.95 | velocity = 2000, 0");
    play(0.1);
    EXPECT_PERCENT(speed_of(&track("ball").at[6]), 2000, 0.05);
}

Test(curves, nothing_passes_through_from_either_side) {
    static const char *const SHAPES[] = {"radius = 0.005", "size = 0.6, 0.02",
                                         "sides = 3\nradius = 0.1", "radius = 0.02\nlength = 0.3",
                                         "radius = 0.15\narc = 0, 360\nthickness = 0.02"};
    seed_random(5);
    for (int i = 0; i < 4 * COUNT_OF(SHAPES); i++) {
        bool is_inside = i % 2 == 0;
        double way = random_between(0, 360);
        checking("case %d", i);
        section(SPACE);
        section("[body wall] type = static | curve = {1.5 * cos(t)}, {sin(t)} | range = 0, 360");
        section("[body shot] %s | position = %g at %g | angle = %g | velocity = 1000 at %g | "
                "restitution = %g",
                SHAPES[i / 4], is_inside ? -0.3 : -3.0, way, random_between(0, 360), way + 10,
                i / 2 % 2 * 0.9);
        play(0.05);
        Track shot = track("shot");
        EACH_FRAME (now, shot) {
            cr_expect_eq(hypot(now->x / 1.5, now->y) < 1, is_inside, "case %d", i);
        }
        EXPECT_AT_LEAST(last_effort().impacts, 1);
    }
}

Test(curves, a_coarse_step_lets_nothing_out_and_says_so) {
    section("[world] rate = 60");
    section(TRACK "radius = 1 | arc = 0, 360");
    section(BALL "position = 0, -0.95 | velocity = 200, 0");
    play(1);
    Track ball = track("ball");
    EACH_FRAME (now, ball) {
        EXPECT_AT_MOST(hypot(now->x, now->y), 0.98);
    }
    EXPECT_AT_LEAST(last_shortcut(MP_SHORTCUT_FEW_SUBSTEPS).count, 1);
}

Test(curves, size_does_not_matter) {
    static const double SIZES[] = {1e-9, 1e9};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        double size = SIZES[i];
        section("[world] gravity = 0, %g", -G * size);
        section(TRACK "path = M -2 4 Q 0 -4 2 4 | scale = %g", size);
        section("[body ball] radius = %g | mass = 1 | position = 0, %g | velocity = %g, 0",
                0.05 * size, 0.05 * size, 5 * size);
        play(1);
        EXPECT_AT_MOST(energy_drift("ball", G * size) / (size * size), 1e-3);
        EXPECT_AT_LEAST(highest(track("ball"), 0), 1.3 * size);
    }
}

Test(curves, a_spinning_drum_carries_a_ball_round) {
    section(SPACE);
    section(
        "[body drum] type = kinematic | radius = 1 | arc = 0, 360 | angular_velocity = 3 rad/s");
    section(BALL "position = 0, -0.95 | velocity = 2.85, 0 | angular_velocity = 3 rad/s");
    const double *force = play_sampling(2, "ball.normal_force(drum)");
    EXPECT_PERCENT(force[2 * FPS], 9 * 0.95, 0.01);
    EXPECT_PERCENT(track("ball").end.angle, 6, 0.01);
}
