/* Sleep never changes an outcome: each scene ends the same with it and without. */
#include "playback.h"

#define STACK "[body block] size = 1, 1 | position = 0, 0.5 | layout = column | count = 3"

/* Each scene disturbs its sleeper two seconds in. */
enum { LAST_FRAME_ASLEEP = 2 * FPS - 2 };

static void expect_same_outcome(void (*write_scene)(void), const char *name, double least_moved) {
    section(AWAKE);
    write_scene();
    play(3);
    Motion awake = track("%s", name).end;
    write_scene();
    play(3);
    Track sleeper = track("%s", name);
    cr_expect(sleeper.at[LAST_FRAME_ASLEEP].asleep);
    EXPECT_AT_LEAST(moved(sleeper), least_moved);
    EXPECT_AT_MOST(hypot(sleeper.end.x - awake.x, sleeper.end.y - awake.y), 0.005 * moved(sleeper));
}

#define WAKING_TEST(name, sleeper, least_moved)                                                    \
    static void write_##name(void);                                                                \
    SCENE_TEST(waking, name) {                                                                     \
        expect_same_outcome(write_##name, sleeper, least_moved);                                   \
    }                                                                                              \
    static void write_##name(void)

#define LIFT "[body lift] type = kinematic | size = 8, 1 | position = 0, -0.5"

WAKING_TEST(by_a_support_that_drops, "block[2]", 0.9) {
    section(LIFT);
    section(STACK);
    section("[event go] time = 2 | target = lift | velocity = 0, -1");
}

WAKING_TEST(by_a_support_that_creeps, "block[2]", 0.009) {
    section(LIFT);
    section(STACK);
    section("[event go] time = 2 | target = lift | velocity = 0.01, 0");
}

WAKING_TEST(by_a_support_that_vanishes, "top", 0.9) {
    section(FLOOR);
    section("[body prop] size = 1, 1 | position = 0, 0.5 | vanish = 2");
    section("[body top] size = 1, 1 | position = 0, 1.5");
}

WAKING_TEST(by_a_kinematic_body_that_arrives, "crate", 0.9) {
    section(FLOOR);
    section("[body crate] size = 2, 0.5 | position = 0, 0.25");
    section("[body plough] type = kinematic | size = 1, 1 | position = -3.55, 0.5"
            " | velocity = 1, 0");
}

WAKING_TEST(by_a_blow_that_passes_along_a_row, "crate[3]", 0.1) {
    section(FLOOR " | friction = 0.1");
    section("[body crate] size = 1, 0.5 | position = 0, 0.25 | layout = row | count = 4");
    section("[body ram] size = 1, 0.4 | mass = 2 | position = -2.6, 0.2 | velocity = 4, 0"
            " | appear = 2");
}

WAKING_TEST(by_a_bouncing_blow, "ball[2]", 1) {
    section(FLOOR " | friction = 0");
    section("[body ball] radius = 0.5 | position = 0, 0.5 | layout = row | count = 3" SLICK);
    section("[body cue] radius = 0.5 | position = -2.3, 0.5 | velocity = 3, 0 | appear = 2" SLICK);
}

WAKING_TEST(by_a_joint_that_vanishes, "lamp", 4) {
    section("[body lamp] radius = 0.2 | position = 0, -1");
    section("[joint cord] type = rope | bodies = lamp | anchor_a = 0, 0 | vanish = 2");
}

WAKING_TEST(by_a_pull_through_a_joint, "trailer", 0.5) {
    section(FLOOR);
    section("[body trailer] size = 1, 0.5 | position = 0, 0.25");
    section("[body tug] type = kinematic | size = 1, 0.4 | position = 3, 0.25");
    section("[joint hitch] type = rope | bodies = tug, trailer");
    section("[event go] time = 2 | target = tug | velocity = 1, 0");
}

WAKING_TEST(by_a_motor_that_starts, "arm", 0.5) {
    section("[body arm] size = 2, 0.1 | position = 1, 0");
    section("[joint shoulder] type = hinge | bodies = arm | anchor = 0, 0 | motor_speed = 0");
    section("[event go] time = 2 | target = shoulder | motor_speed = 60");
}

WAKING_TEST(by_a_force, "block[2]", 0.4) {
    section(FLOOR);
    section(STACK);
    section("[event push] time = 2 | target = block[0] | force = 0, %g", 3 * (G + 1));
}

WAKING_TEST(by_an_impulse, "block[2]", 1) {
    section(FLOOR);
    section(STACK);
    section("[event kick] time = 2 | target = block[0] | impulse = 0, 24");
}

WAKING_TEST(by_a_change_of_gravity, "block[2]", 0.9) {
    section(FLOOR);
    section(STACK);
    section("[event flip] time = 2 | gravity = 0, 2");
}

SCENE_TEST(sleep, does_not_hold_up_a_pencil_on_its_point) {
    section("[body pencil] size = 0.1, 10 | position = 0.0005, 5");
    section("[joint point] type = hinge | bodies = pencil | anchor = 0, 0");
    play(5);
    double growth = sqrt(5 * G / (25 + 100.01 / 12));
    EXPECT_PERCENT(track("pencil").end.x, 0.0005 * cosh(5 * growth), 1);
}

SCENE_TEST(sleep, does_not_stop_a_ball_on_the_gentlest_slope) {
    section("[world] gravity = %g at -89.99", G);
    section(FLOOR);
    section("[body ball] radius = 0.5 | position = 0, 0.5");
    play(10);
    EXPECT_PERCENT(track("ball").end.x, 2.0 / 3 * G * sin(0.01 * DEGREE) * 50, 0.5);
}

SCENE_TEST(sleep, does_not_stop_a_slow_drift_or_spin_in_space) {
    section(SPACE);
    section("[body drifter] size = 1, 1 | velocity = 0.0005, 0");
    section("[body spinner] size = 1, 1 | position = 0, 5 | angular_velocity = 0.05");
    play(10);
    EXPECT_PERCENT(track("drifter").end.x, 0.005, 0.1);
    EXPECT_PERCENT(track("spinner").end.angle / DEGREE, 0.5, 0.1);
}

SCENE_TEST(sleep, comes_without_gravity_too) {
    section(SPACE);
    section("[body puck] radius = 0.5 | velocity = 1, 0 | linear_damping = 5");
    play(6);
    cr_expect(track("puck").end.asleep);
    EXPECT_PERCENT(track("puck").end.x, 0.2, 0.5);
}

SCENE_TEST(sleep, is_not_broken_by_a_bullet_that_passes_by) {
    section(FLOOR);
    section(STACK);
    section("[body shot] radius = 0.01 | position = -50, 3.2 | velocity = 2000, 0 | appear = 1.5");
    play(2);
    Track top = track("block[2]");
    for (int frame = FPS; frame <= top.frames; frame++) {
        cr_assert(top.at[frame].asleep, "frame %d", frame);
    }
}

SCENE_TEST(sleep, is_kept_from_a_pile_by_one_body_that_may_not) {
    section(FLOOR);
    section(STACK);
    section("[body guard] size = 1, 1 | position = 0, 3.5 | sleep = false");
    section("[body loner] size = 1, 1 | position = 5, 0.5");
    play(2);
    cr_expect(!ever_slept(track("guard")));
    cr_expect(track("loner").end.asleep);
}
