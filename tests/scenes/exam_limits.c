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
