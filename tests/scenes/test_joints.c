/* Each kind of joint and each of its keys, against a closed form. */
#include "playback.h"

static double largest(const double *samples, double seconds) {
    double most = 0;
    for (int frame = 0; frame <= seconds * FPS; frame++) {
        most = worse(most, samples[frame]);
    }
    return most;
}

SCENE_TEST(rod, let_go_from_level_pulls_three_times_the_weight) {
    const char *const types[] = {"rod", "rope"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        checking("a %s", types[i]);
        section("[body bob] radius = 0.05 | mass = 2 | position = 3, 0");
        section("[joint cord] type = %s | bodies = bob | anchor_a = 0, 0", types[i]);
        EXPECT_PERCENT(largest(play_sampling(3, "cord.force"), 3), 3 * 2 * G, 0.5);
    }
}

SCENE_TEST(rod, made_soft_swings_at_its_frequency) {
    section("[world] gravity = %g, 0", G);
    double sag = G / pow(2 * HALF_TURN * 1.5, 2);
    section("[body bob] radius = 0.1 | mass = 7 | position = %g, 0", -sag);
    section("[joint cord] type = rod | bodies = bob | anchor_a = -3, 0 | frequency = 1.5"
            " | damping_ratio = 0");
    play(6);
    EXPECT_PERCENT(period_of(track("bob")), 1 / 1.5, 0.2);
    EXPECT_NEAR(track("bob").end.x, -sag, 0.02 * sag);
}

SCENE_TEST(rod, breaks_at_the_force_given) {
    /* The pull is 3mg times the sine of the angle fallen, so it breaks after 30 degrees. */
    section("[body bob] radius = 0.05 | mass = 2 | position = 1, 0");
    section("[joint cord] type = rod | bodies = bob | anchor_a = 0, 0 | break_force = %g", 3 * G);
    const double *broken = play_sampling(1, "cord.broken");
    EXPECT_NEAR(broken[FPS / 4], 0, 0);
    EXPECT_NEAR(broken[FPS], 1, 0);
    EXPECT_PERCENT(track("bob").end.vx, -0.5 * sqrt(G), 1);
}

SCENE_TEST(weld, lets_go_of_the_angle_as_it_breaks) {
    section(SPACE " | rate = 60 | substeps = 16");
    section("[body wheel] radius = 1 | mass = 2");
    section("[joint seam] type = weld | bodies = wheel | break_force = 1");
    section("[event push] time = 0 | target = wheel | force = 0, 100 | torque = 60");
    play(0.1);
    EXPECT_NEAR(track("wheel").at[1].spin, 15.0 / 16, 0.01);
}

/* A straight chain is whirled so fast that its first stride is tried again with finer substeps. */
static double hinges_broken_by_whirl(double spin, double strength, const char *substeps) {
    section(SPACE " | rate = 60 | %s", substeps);
    section("[body link] size = 0.1, 0.02 | mass = 0.1 | count = 4 | collides_with = none | "
            "position = {0.05 + 0.1 * i}, 0 | velocity = 0, {%g * (0.05 + 0.1 * i)} | "
            "angular_velocity = %g rad",
            spin, spin);
    section("[joint hub] type = hinge | bodies = link[0] | anchor = 0, 0");
    section("[joint pin] type = hinge | count = 3 | bodies = link[i], link[i+1] | "
            "anchor = {0.1 * (i + 1)}, 0 | break_force = %g",
            strength);
    return play_sampling(1.0 / FPS, "{sum(pin.broken)}")[1];
}

Test(hinge, is_not_broken_by_a_try_that_is_given_up) {
    const double whirls[][2] = {{100, 450}, {200, 900}, {300, 4050}};
    for (int i = 0; i < COUNT_OF(whirls); i++) {
        checking("%g radians a second", whirls[i][0]);
        double finely = hinges_broken_by_whirl(whirls[i][0], whirls[i][1], "substeps = 64");
        EXPECT_AT_LEAST(finely, 1);
        EXPECT_NEAR(hinges_broken_by_whirl(whirls[i][0], whirls[i][1], ""), finely, 0);
    }
}

SCENE_TEST(hinge, does_not_break_under_a_load_just_short_of_it) {
    section(AWAKE);
    section("[body lamp] size = 0.5, 0.5 | mass = 10 | position = 0, -1");
    section("[joint hook] type = hinge | bodies = lamp | anchor = 0, 0 | break_force = %g",
            10.5 * G);
    EXPECT_PERCENT(play_sampling(1, "hook.force")[FPS], 10 * G, 0.1);
}

SCENE_TEST(rope, is_slack_until_taut_and_then_keeps_only_the_swing) {
    section("[body bob] radius = 0.05 | position = 0.6, 0");
    section("[joint cord] type = rope | bodies = bob | anchor_a = 0, 0 | length = 1");
    play(4);
    Track bob = track("bob");
    EXPECT_NEAR(bob.at[FPS / 3].y, -G / 18, 1e-9);
    EXPECT_NEAR(lowest(bob), -1, 0.001);
    EXPECT_NEAR(highest(bob, FPS), -0.8 + 0.8 * 0.6 * 0.6, 0.003);
}

SCENE_TEST(spring, hangs_at_weight_over_stiffness) {
    const double stiffnesses[] = {40, 1e4, 1e6};
    for (int i = 0; i < COUNT_OF(stiffnesses); i++) {
        checking("%g N/m", stiffnesses[i]);
        section("[body bob] radius = 0.1 | mass = 2 | position = 0, -1");
        section("[joint coil] type = spring | bodies = bob | anchor_a = 0, 0 | stiffness = %g"
                " | damping = %g",
                stiffnesses[i], 2 * sqrt(2 * stiffnesses[i]));
        EXPECT_PERCENT(play_sampling(3, "coil.force")[3 * FPS], 2 * G, 0.5);
        EXPECT_PERCENT(moved(track("bob")), 2 * G / stiffnesses[i], 0.5);
    }
}

SCENE_TEST(spring, between_two_bodies_swings_with_their_reduced_mass) {
    section(SPACE);
    section("[body light] radius = 0.1 | mass = 1 | velocity = 0.3, 0");
    section("[body heavy] radius = 0.1 | mass = 3 | position = 2, 0 | velocity = -0.1, 0");
    section("[joint coil] type = spring | bodies = light, heavy | stiffness = 30");
    play(6);
    EXPECT_PERCENT(period_of(track("light")), 2 * HALF_TURN * sqrt(0.75 / 30), 0.05);
}

SCENE_TEST(hinge, swings_a_compound_as_a_physical_pendulum) {
    section("[body hammer] size = 0.1, 2 | angle = 1");
    section("[shape head] body = hammer | size = 0.6, 0.3 | position = 0, -1.15 | density = 5");
    section("[joint nail] type = hinge | bodies = hammer | anchor = 0, 0");
    play(10);
    double inertia = 0.2 * 4.01 / 12 + 0.9 * (0.45 / 12 + 1.15 * 1.15);
    EXPECT_PERCENT(period_of(track("hammer")), 2 * HALF_TURN * sqrt(inertia / (0.9 * 1.15 * G)),
                   0.05);
}

#define FLYWHEEL "[body wheel] radius = 1 | mass = 4"

SCENE_TEST(hinge, with_stiffness_winds_past_a_full_turn_and_back) {
    section(FLYWHEEL " | angular_velocity = 30 rad");
    section("[joint axle] type = hinge | bodies = wheel | stiffness = 18");
    play(4);
    Track wheel = track("wheel");
    double miss = 0;
    EACH_FRAME (now, wheel) {
        miss = worse(miss, fabs(now->angle - 10 * sin(3 * now->time)));
    }
    EXPECT_AT_MOST(miss, 0.02);
}

SCENE_TEST(hinge, with_friction_stops_after_the_turn_due) {
    section(FLYWHEEL " | angular_velocity = 6 rad");
    section("[joint axle] type = hinge | bodies = wheel | friction_torque = 4");
    play(4);
    EXPECT_PERCENT(track("wheel").at[FPS].spin, 4, 0.1);
    EXPECT_PERCENT(track("wheel").end.angle, 9, 0.1);
}

SCENE_TEST(limits, hold_past_a_full_turn_at_any_speed) {
    const char *const types[] = {"hinge", "angle_limit"};
    for (int i = 0; i < 2 * COUNT_OF(types); i++) {
        double speed = i % 2 ? -90000 : 1000;
        checking("a %s at %g degrees a second", types[i / 2], speed);
        section(SPACE);
        section(FLYWHEEL " | angular_velocity = %g", speed);
        section("[joint stop] type = %s | bodies = wheel | limits = -500, 900", types[i / 2]);
        play(1.5);
        EXPECT_NEAR(track("wheel").end.angle / DEGREE, speed > 0 ? 900 : -500, 0.1);
        EXPECT_NEAR(track("wheel").end.spin, 0, 0.001);
    }
}

SCENE_TEST(limits, hold_against_a_motor) {
    section(FLYWHEEL);
    section("[joint axle] type = hinge | bodies = wheel | limits = -10, 45 | motor_speed = 90"
            " | max_torque = 1000");
    play(2);
    EXPECT_NEAR(track("wheel").end.angle / DEGREE, 45, 0.1);
}

SCENE_TEST(motor, between_free_bodies_keeps_their_angular_momentum) {
    section(SPACE);
    section(FLYWHEEL);
    section("[body rotor] radius = 1 | mass = 1 | position = 3, 0");
    section("[joint drive] type = motor | bodies = wheel, rotor | motor_speed = 5 rad");
    play(1);
    EXPECT_PERCENT(track("rotor").end.spin, 4, 0.1);
    EXPECT_PERCENT(track("wheel").end.spin, -1, 0.1);
}

SCENE_TEST(slider, lifts_with_the_force_of_its_motor) {
    section("[body cage] size = 1, 1 | mass = 10");
    section("[joint shaft] type = slider | bodies = cage | axis = 0, 1 | motor_speed = 3"
            " | max_force = %g",
            10 * (G + 2));
    play(3);
    EXPECT_PERCENT(track("cage").at[FPS].y, 1, 0.1);
    EXPECT_PERCENT(track("cage").end.y, 2.25 + 4.5, 0.1);
}

SCENE_TEST(slider, on_a_turning_arm_flings_a_bead_exponentially) {
    section(SPACE);
    section("[body arm] type = kinematic | size = 20, 0.1 | angular_velocity = 1 rad");
    section("[body bead] radius = 0.1 | position = 1, 0 | velocity = 0, 1"
            " | angular_velocity = 1 rad");
    section("[joint groove] type = slider | bodies = arm, bead");
    play(2);
    EXPECT_PERCENT(track("bead").end.x, cosh(2) * cos(2), 0.2);
    EXPECT_PERCENT(track("bead").end.y, cosh(2) * sin(2), 0.2);
}

SCENE_TEST(slider, with_stiffness_is_an_oscillator) {
    section("[body cart] size = 1, 1 | mass = 2 | velocity = 1, 0");
    section("[joint rail] type = slider | bodies = cart | stiffness = 50");
    play(6);
    EXPECT_PERCENT(period_of(track("cart")), 2 * HALF_TURN / 5, 0.05);
}

SCENE_TEST(weld, makes_two_bodies_move_as_one) {
    section(SPACE);
    section("[body left] size = 1, 1 | position = -0.5, 0 | velocity = 0, -2");
    section("[body right] size = 1, 1 | position = 0.5, 0 | velocity = 0, 2");
    section("[joint seam] type = weld | bodies = left, right | anchor = 0, 0");
    play(3);
    double spin = 2 / (2 * 5.0 / 12);
    Motion right = track("right").end;
    EXPECT_PERCENT(right.spin, spin, 0.1);
    EXPECT_NEAR(right.angle, track("left").end.angle, 1e-4);
    EXPECT_NEAR(hypot(right.x - cos(3 * spin) / 2, right.y - sin(3 * spin) / 2), 0, 0.002);
}

SCENE_TEST(weld, holds_out_a_heavy_load_on_a_light_beam) {
    section(AWAKE);
    section("[body beam] size = 2, 0.1 | mass = 1 | position = 1, 0");
    section("[body load] size = 0.5, 0.5 | mass = 100 | position = 2.25, 0");
    section("[joint root] type = weld | bodies = beam | anchor = 0, 0");
    section("[joint tip] type = weld | bodies = beam, load | anchor = 2, 0");
    EXPECT_PERCENT(fabs(play_sampling(3, "root.torque")[3 * FPS]), (1 + 225) * G, 0.5);
    EXPECT_AT_LEAST(lowest(track("load")), -0.01);
}

SCENE_TEST(wheel, carries_a_car_on_its_springs_at_the_speed_of_its_motor) {
    section(FLOOR " | friction = 1");
    section("[body chassis] size = 3, 0.4 | mass = 100 | position = 0, 1");
    section("[body tyre] radius = 0.4 | mass = 5 | count = 2 | position = {2 * i - 1}, 0.4");
    section("[joint strut] type = wheel | count = 2 | bodies = chassis, tyre[i] | stiffness = 5000"
            " | damping = 800 | motor_speed = -5 rad | max_torque = 40");
    play(5);
    EXPECT_PERCENT(track("chassis").end.vx, 2, 0.2);
    EXPECT_PERCENT(1 - track("chassis").end.y, 50 * G / 5000, 1);
}

SCENE_TEST(wheel, bottoms_out_at_its_limit) {
    section("[body tyre] radius = 0.4 | mass = 50");
    section("[joint strut] type = wheel | bodies = tyre | stiffness = 100 | limits = -0.3, 0.1");
    play(2);
    EXPECT_NEAR(lowest(track("tyre")), -0.3, 0.002);
    EXPECT_NEAR(track("tyre").end.y, -0.3, 0.002);
}

SCENE_TEST(pulley, with_a_ratio_trades_force_for_distance) {
    section("[body effort] size = 0.5, 0.5 | mass = 2 | position = -1, 0");
    section("[body load] size = 0.5, 0.5 | mass = 3 | position = 1, 0");
    section("[joint tackle] type = pulley | bodies = effort, load | over_a = -1, 20"
            " | over_b = 1, 20 | ratio = 2");
    play(2);
    double acceleration = G * (2 - 3.0 / 2) / (2 + 3.0 / 4);
    EXPECT_PERCENT(track("effort").end.y, -2 * acceleration, 0.2);
    EXPECT_PERCENT(track("load").end.y, acceleration, 0.2);
}

SCENE_TEST(pulley, cannot_push) {
    section("[body weight] size = 0.5, 0.5 | layout = row | count = 2 | spacing = 2"
            " | velocity = 0, 6");
    section("[joint cord] type = pulley | bodies = weight[0], weight[1] | over_a = -1, 20"
            " | over_b = 1, 20");
    play(2);
    EXPECT_NEAR(track("weight[0]").at[FPS].y, 6 - G / 2, 1e-9);
    EXPECT_NEAR(track("weight[0]").end.y, 0, 0.002);
}

SCENE_TEST(gear, turns_at_its_ratio_and_adds_its_inertia) {
    const double ratios[] = {-3, 0.25, 40};
    for (int i = 0; i < COUNT_OF(ratios); i++) {
        checking("ratio %g", ratios[i]);
        section(FLYWHEEL);
        section("[body pinion] radius = 0.5 | mass = 2 | position = 2, 0");
        section("[joint axle] type = hinge | bodies = wheel | motor_speed = 1e5 | max_torque = 30");
        section("[joint pin] type = hinge | bodies = pinion");
        section("[joint teeth] type = gear | bodies = wheel, pinion | ratio = %g", ratios[i]);
        play(2);
        double angle = 2 * 30 / (2 + ratios[i] * ratios[i] * 0.25);
        EXPECT_PERCENT(track("wheel").end.angle, angle, 0.1);
        EXPECT_PERCENT(track("pinion").end.angle, ratios[i] * angle, 0.1);
    }
}

SCENE_TEST(joined_bodies, collide_only_when_asked) {
    for (int collide = 0; collide <= 1; collide++) {
        section(FLOOR);
        section("[body ball] radius = 0.5 | position = 0, 1");
        section("[joint tether] type = rope | bodies = floor, ball | length = 3 | collide = %d",
                collide);
        play(2);
        EXPECT_NEAR(track("ball").end.y, collide ? 0.5 : -3.5, 0.003);
    }
}

SCENE_TEST(chain, sags_into_a_catenary) {
    double scale = 1;
    while (2 * scale * sinh(4 / scale) > 10) {
        scale += 1e-4;
    }
    section("[chain rope] from = -4, 0 | to = 4, 0 | length = 10 | links = 41 | thickness = 0.05"
            " | attach_to = world | linear_damping = 3");
    play(4);
    EXPECT_PERCENT(track("rope[20]").end.y, -scale * (cosh(4 / scale) - 1), 0.5);
    EXPECT_NEAR(track("rope[20]").end.x, 0, 0.005);
}

SCENE_TEST(chain, of_twenty_links_holds_together) {
    section("[chain link] from = 0, 0 | to = 10, 0 | links = 20 | thickness = 0.1 | mass = 1");
    play(10);
    double widest = 0;
    for (int i = 1; i < 20; i++) {
        Track above = track("link[%d]", i - 1);
        Track below = track("link[%d]", i);
        for (int frame = 0; frame <= above.frames; frame++) {
            Motion a = above.at[frame];
            Motion b = below.at[frame];
            widest = worse(widest, hypot(b.x - a.x - (cos(a.angle) + cos(b.angle)) / 4,
                                         b.y - a.y - (sin(a.angle) + sin(b.angle)) / 4));
        }
    }
    EXPECT_AT_MOST(widest, 0.001);
    EXPECT_AT_MOST(lowest(track("link[19]")), -9);
}
