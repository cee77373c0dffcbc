/* The exam: limits against motors and pulleys, and joints that share a load. */
#include "playback.h"

#define ARM "[body arm] size = 1, 0.1 | mass = 2 | position = 0.5, 0"

static void expect_arm_stops_at(double degrees) {
    Track arm = track("arm");
    double farthest = 0;
    EACH_FRAME (now, arm) {
        farthest = worse(farthest, fabs(now->angle / DEGREE));
    }
    EXPECT_NEAR(farthest, fabs(degrees), 0.1);
    EXPECT_NEAR(arm.end.angle / DEGREE, degrees, 0.1);
}

static void motor_at_limit(double speed, const char *strength) {
    checking("%g degrees a second, %s", speed, strength);
    section(ARM);
    section("[joint pivot] type = hinge | bodies = arm | anchor = 0, 0 | limits = -10, 45 | "
            "motor_speed = %g | %s",
            speed, strength);
    const double *torque = play_sampling(3, "pivot.torque");
    expect_arm_stops_at(speed > 0 ? 45 : -10);
    EXPECT_PERCENT(fabs(torque[3 * FPS]), G * cos(track("arm").end.angle), 0.5);
}

static void other_motors(void) {
    motor_at_limit(-700, "");
    motor_at_limit(20, "max_torque = 1e9");
    motor_at_limit(3000, "max_torque = 1e4");
}
EXAM(motor_at_limit, motor_at_limit(90, ""), other_motors())

SCENE_TEST(limits, of_another_joint_beat_a_motor) {
    const char *const stops[] = {
        "type = angle_limit\nlimits = -10, 60",
        "type = rope\nanchor_a = 0, -1\nanchor_b = 1, 0\nlength = {2 * sin(75)}"};
    for (int i = 0; i < 2 * COUNT_OF(stops); i++) {
        checking("%s, at %s", stops[i / 2], i % 2 ? "60" : "auto");
        if (i % 2) {
            section("[world] rate = 60");
        }
        section(ARM);
        section("[joint pivot] type = hinge | bodies = arm | anchor = 0, 0 | motor_speed = 70");
        section("[joint stop] bodies = arm | %s", stops[i / 2]);
        play(4);
        expect_arm_stops_at(60);
    }
}

SCENE_TEST(limits, let_a_stalled_motor_turn_back_at_once) {
    section(ARM);
    section("[joint pivot] type = hinge | bodies = arm | anchor = 0, 0 | limits = 0, 45 | "
            "motor_speed = -30");
    section("[event up] time = 1 | target = pivot | motor_speed = 90");
    section("[event down] time = 3 | target = pivot | motor_speed = -20");
    play(4);
    EXPECT_NEAR(track("arm").at[FPS].angle / DEGREE, 0, 0.1);
    EXPECT_NEAR(track("arm").end.angle / DEGREE, 25, 0.1);
}

SCENE_TEST(motor, on_a_light_crank_hoists_a_great_load_by_a_rope) {
    section("[body crank] radius = 0.1");
    section("[body load] size = 1, 1 | mass = 5000 | position = 0, -20.1");
    section("[joint axle] type = hinge | bodies = crank | motor_speed = 0");
    section("[joint rope] type = rope | bodies = crank, load | anchor_a = 0, -0.1");
    section("[event go] time = 0.2 | target = axle | motor_speed = 90");
    play(2.2);
    EXPECT_NEAR(track("load").end.y, -19.9, 0.002);
}

SCENE_TEST(limits, stall_only_the_motor_that_presses_them) {
    section(ARM);
    section("[body fore] size = 1, 0.1 | mass = 1 | position = 1.5, 0");
    section("[joint shoulder] type = hinge | bodies = arm | anchor = 0, 0 | limits = -10, 10 | "
            "motor_speed = 30");
    section("[joint elbow] type = hinge | bodies = arm, fore | anchor = 1, 0 | motor_speed = 1");
    play(2);
    expect_arm_stops_at(10);
    EXPECT_NEAR(track("fore").end.angle / DEGREE, 12, 0.01);
}

SCENE_TEST(motor, of_a_winch_is_not_stalled_by_its_load) {
    const double masses[] = {2000, 1e6};
    for (int i = 0; i < 2 * COUNT_OF(masses); i++) {
        checking("%g kg, at %s", masses[i / 2], i % 2 ? "60" : "auto");
        if (i % 2) {
            section("[world] rate = 60");
        }
        section("[body drum] radius = 0.5 | mass = 0.1");
        section("[body load] radius = 0.02 | mass = %g | position = 0.5, -3", masses[i / 2]);
        section("[joint axle] type = hinge | bodies = drum | motor_speed = 10");
        section(
            "[joint rope] type = rope | bodies = drum, load | anchor_a = 0.5, 0 | wound = drum");
        play(1);
        EXPECT_NEAR(track("load").end.y, -3 + 0.5 * 10 * DEGREE, 1e-4);
    }
}

Test(limits, stall_a_motor_in_a_swept_net) {
    enum { SIDE = 16 };
    section(ARM);
    section("[joint pivot] type = hinge | bodies = arm | anchor = 0, 0 | limits = -10, 10 | "
            "motor_speed = 90");
    section("[body knot] radius = 0.01 | mass = 0.01 | count = %d | "
            "position = {0.1 * floor(i / %d)}, {-0.5 - 0.1 * (i - %d * floor(i / %d))}",
            SIDE * SIDE, SIDE, SIDE, SIDE);
    section("[joint tie] type = rod | bodies = arm, knot[0] | anchor_a = 0, 0");
    section("[joint across] type = rod | count = %d | bodies = knot[i], knot[i+%d]",
            SIDE * SIDE - SIDE, SIDE);
    section("[joint down] type = rod | count = %d | bodies = knot[i], knot[i+1]", SIDE * SIDE - 1);
    play(1);
    cr_expect_gt(last_shortcut(MP_SHORTCUT_SWEPT_NET).count, 0);
    expect_arm_stops_at(10);
}

static void pulley_top(double heavy, double ratio, double sway) {
    section("[body light] radius = 0.05 | mass = 1 | position = -1, -2 | velocity = %g, 0", sway);
    section("[body heavy] radius = 0.05 | mass = %g | position = 1, -2", heavy);
    section("[joint cord] type = pulley | bodies = light, heavy | over_a = -1, 0 | over_b = 1, 0 | "
            "ratio = %g",
            ratio);
    const double *length = play_sampling(6, "cord.length");
    for (int frame = 0; frame <= 6 * FPS; frame++) {
        EXPECT_AT_MOST(length[frame], 2 + 2 * ratio + 0.001);
    }
    if (sway == 0) {
        EXPECT_NEAR(track("heavy").end.y, -2 - 2 / ratio, 0.002);
    }
}

static void other_pulleys(void) {
    pulley_top(40, 2, 0);
    pulley_top(3, 1, 0.02);
}
EXAM(pulley_top, pulley_top(2, 1, 0), other_pulleys())

SCENE_TEST(pulley, breaks_under_a_load_that_holds_its_other_end_at_the_wheel) {
    section("[body light] radius = 0.05 | mass = 1 | position = -1, -0.5");
    section("[body heavy] radius = 0.05 | mass = 20 | position = 1, -2");
    section("[joint cord] type = pulley | bodies = heavy, light | over_a = 1, 0 | over_b = -1, 0 | "
            "break_force = 50");
    const double *broken = play_sampling(1, "cord.broken");
    cr_expect(broken[FPS / 4] == 0 && broken[FPS] == 1);
}

SCENE_TEST(slider, lets_a_box_fall_freely_along_a_wall_that_it_just_touches) {
    section("[body wall] type = static | size = 1, 100 | position = 1, 0");
    section("[body box] size = 1, 1");
    section("[joint guide] type = slider | bodies = box | axis = 0, 1");
    play(2);
    EXPECT_PERCENT(track("box").end.y, -2 * G, 1e-4);
}

/* Like joints stretch alike, so the load on each is a straight line in its place along the beam. */
static void shared_load(const char *type, int count, double offset) {
    double spread = 0;
    for (int i = 0; i < count; i++) {
        spread += pow(i - (count - 1) / 2.0, 2);
    }
    for (int asked = 0; asked < count; asked++) {
        checking("%s %d of %d", type, asked, count);
        section("[body beam] size = %d, 0.2 | mass = 30 | position = %g, -1", count, offset);
        for (int i = 0; i < count; i++) {
            double x = i - (count - 1) / 2.0;
            const char *anchor = type[0] == 'h' ? "anchor" : "anchor_b";
            section("[joint %s%d] type = %s | bodies = beam | %s = %g, -1 | break_force = 160 | %s "
                    "anchor_a = %g, 0",
                    i == asked ? "asked" : "other", i == asked ? 0 : i, type, anchor, x,
                    type[0] == 'h' ? ";" : "", x);
        }
        const double *force = play_sampling(1, "asked0.force");
        double due = 30 * G * (1.0 / count + offset * (asked - (count - 1) / 2.0) / spread);
        EXPECT_PERCENT(force[0], due, 0.5);
        EXPECT_PERCENT(force[FPS], due, 0.5);
    }
}

static void other_loads(void) {
    shared_load("rod", 5, 0.4);
    shared_load("rope", 4, -0.3);
    shared_load("hinge", 3, 0.2);
}
EXAM(shared_load, shared_load("rope", 3, 0), other_loads())

static void hanging_ropes(int count) {
    checking("%d ropes", count);
    section(AWAKE);
    section("[body bead] radius = 0.02 | mass = 1 | count = %d | position = 0, {-0.1 * (i + 1)}",
            count);
    section("[joint top] type = rope | bodies = bead[0] | anchor_a = 0, 0");
    section("[joint link] type = rope | count = %d | bodies = bead[i], bead[i+1]", count - 1);
    const double *force = play_sampling(1, "top.force");
    EXPECT_AT_MOST(last_shortcut(MP_SHORTCUT_FEW_SUBSTEPS).count, 0);
    for (int frame = FPS / 4; frame <= FPS; frame++) {
        EXPECT_PERCENT(force[frame], count * G, 0.01);
    }
}

Test(ropes, in_a_long_row_hang_still) {
    hanging_ropes(30);
    hanging_ropes(100);
    hanging_ropes(200);
}

Test(limits, in_a_long_row_give_no_energy_back) {
    const int chains[][2] = {{50, 3}, {60, 5}, {65, 5}, {100, 2}};
    for (int i = 0; i < COUNT_OF(chains); i++) {
        int links = chains[i][0];
        checking("%d links", links);
        section("[chain c] from = 0, 0 | to = %g, 0 | links = %d | limits = -%d, %d | mass = 0.1",
                links / 10.0, links, chains[i][1], chains[i][1]);
        const double *energy = play_sampling(2, "world.energy");
        double least = energy[0];
        double gain = 0;
        for (int frame = 0; frame <= 2 * FPS; frame++) {
            least = fmin(least, energy[frame]);
            gain = worse(gain, energy[frame] - least);
        }
        EXPECT_AT_MOST(gain, -0.005 * least);
    }
}
