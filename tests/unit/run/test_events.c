#include "fixture.h"

TestSuite(events, .fini = finish);

Test(events, frame_zero_is_as_written_even_with_an_event_at_once) {
    start(SPACE BALL "[event kick]\ntime = 0\ntarget = ball\nimpulse = 6, 0\n", NULL);
    EXPECT_VECTOR(frame(0)->bodies[0].velocity, 0, 0, 0);
    EXPECT_VECTOR(frame(1)->bodies[0].velocity, 3, 0, 1e-12);
    EXPECT_VECTOR(frame(60)->bodies[0].position, 3, 0, 1e-9);
}

Test(events, an_impulse_off_centre_spins_the_body) {
    start(SPACE BALL
          "angle = 90\n"
          "[event kick]\ntime = 1\ntarget = ball\nimpulse = 1, 0\nlocal_point = 0.5, 0\n",
          NULL);
    const FrameBody *ball = &frame(61)->bodies[0];
    EXPECT_VECTOR(ball->velocity, 0.5, 0, 1e-12);
    EXPECT_NEAR(ball->angular_velocity, -0.5 / 0.25, 1e-12);
}

Test(events, a_force_and_a_torque_are_held_until_their_end) {
    start(SPACE BALL "[event push]\ntime = 1\nuntil = 3\ntarget = ball\nforce = 0, 4\ntorque = 1\n",
          NULL);
    const FrameBody *ball = &frame(240)->bodies[0];
    EXPECT_VECTOR(ball->velocity, 0, 4, 1e-9);
    EXPECT_VECTOR(ball->position, 0, 4 + 4, 1e-6);
    EXPECT_NEAR(ball->angular_velocity, 2 / 0.25, 1e-9);
}

Test(events, setting_one_velocity_keeps_the_other) {
    start(SPACE BALL "velocity = 1, 0\nangular_velocity = 10\n"
                     "[event turn]\ntime = 1\ntarget = ball\nvelocity = 0, 2\n"
                     "[event spin]\ntime = 2\ntarget = ball\nangular_velocity = 50\n",
          "ball.vy, ball.angular_velocity");
    EXPECT_NEAR(columns_at(1.5)[1], 10, 1e-9);
    EXPECT_NEAR(columns_at(2.5)[0], 2, 1e-12);
    EXPECT_NEAR(columns_at(3)[1], 50, 1e-9);
}

Test(events, a_condition_fires_once_at_the_first_step_that_meets_it) {
    start(SPACE BALL "velocity = 6, 0\n"
                     "[event back]\nwhen = ball.x > 0.95\ntarget = ball\nimpulse = -6, 0\n",
          "ball.vx");
    EXPECT_NEAR(frame(10)->columns[0], 6, 0);
    EXPECT_NEAR(frame(11)->columns[0], 3, 1e-12);
    EXPECT_NEAR(frame(99)->columns[0], 3, 1e-12);
}

Test(events, and_binds_tighter_than_or) {
    start(SPACE BALL "[event end]\ntarget = ball\nremove = true\n"
                     "when = time > 0.5 and time < 0.2 or time >= 1 and ball.x < 1 or time > 2\n",
          NULL);
    cr_expect_eq(frame(60)->present_count, 1);
    cr_expect_eq(frame(61)->present_count, 0);
}

Test(events, no_condition_holds_of_an_absent_body) {
    start(SPACE BALL "appear = 1\n[event down]\nwhen = ball.x != 5\ngravity = 0, -1\n", "ball.vy");
    EXPECT_NEAR(columns_at(1)[0], 0, 0);
    EXPECT_NEAR(columns_at(3)[0], -2, 1e-9);
}

Test(events, a_bare_name_means_every_copy) {
    start(SPACE BALL "count = 3\nlayout = row\nspacing = 5\n"
                     "[event all_up]\ntime = 0\ntarget = ball\nimpulse = 0, 2\n"
                     "[event one_up]\ntime = 0\ntarget = ball[1]\nimpulse = 0, 2\n",
          NULL);
    const FrameBody *balls = frame(1)->bodies;
    cr_expect(balls[0].velocity.y == 1 && balls[1].velocity.y == 2 && balls[2].velocity.y == 1);
}

Test(events, removing_an_emitter_stops_it) {
    start(SPACE BALL "count = 9\nevery = 1\nvelocity = 5, 0\n"
                     "[event stop]\ntime = 1.5\ntarget = ball\nremove = true\n",
          NULL);
    cr_expect_eq(frame(90)->present_count, 2);
    cr_expect_eq(frame(200)->present_count, 0);
}

Test(events, a_motor_changes_speed_and_a_removed_joint_lets_go) {
    start("[world]\nrate = 600\n" BALL
          "[joint axle]\ntype = hinge\nbodies = ball\nmotor_speed = 90\n"
          "[event back]\ntime = 1\ntarget = axle\nmotor_speed = -45\n"
          "[event drop]\ntime = 2\ntarget = axle\nremove = true\n",
          "axle.angle, ball.y");
    EXPECT_NEAR(columns_at(2)[0], 45, 0.5);
    EXPECT_NEAR(columns_at(3)[1], -G / 2, 1e-3);
}

Test(events, a_joint_that_starts_later_has_the_motor_speed_last_set) {
    start(SPACE BALL "appear = 2\n[joint axle]\ntype = hinge\nbodies = ball\n"
                     "[event go]\ntime = 1\ntarget = axle\nmotor_speed = 90\n",
          "ball.angular_velocity");
    EXPECT_NEAR(columns_at(3)[0], 90, 1e-6);
}

Test(events, each_copy_has_its_own_index_and_random_numbers) {
    start(SPACE BALL "count = 3\nlayout = row\nspacing = 5\n"
                     "[event burst]\nwhen = ball[0].vy < 1\ntarget = ball\n"
                     "impulse = {random(1, 2)}, {4 + 2 * i}\n",
          NULL);
    const FrameBody *balls = frame(1)->bodies;
    cr_expect(balls[0].velocity.y == 2 && balls[1].velocity.y == 3 && balls[2].velocity.y == 4);
    cr_expect(balls[0].velocity.x != balls[1].velocity.x &&
              balls[1].velocity.x != balls[2].velocity.x);
}

Test(events, an_emitter_stops_when_its_copies_vanish) {
    start(SPACE BALL "count = 9\nevery = 1\nvelocity = 5, 0\nvanish = 2.5\n", NULL);
    cr_expect_eq(frame(149)->present_count, 3);
    cr_expect_eq(frame(150)->present_count, 0);
    cr_expect_eq(frame(200)->present_count, 0);
}
