#include "fixture.h"

TestSuite(frames, .fini = finish);

#define TUMBLE FLOOR "[body box]\nsize = 1, 1\nposition = 0, 2\nangle = 30\nvelocity = 2, 0\n"

static const FrameForce *force_of_kind(const Frame *now, ForceKind kind) {
    const FrameForce *found = NULL;
    for (int i = 0; i < now->force_count; i++) {
        cr_assert(found == NULL || now->forces[i].kind != kind, "two forces of kind %d", kind);
        found = now->forces[i].kind == kind ? &now->forces[i] : found;
    }
    cr_assert_not_null(found, "no force of kind %d", kind);
    return found;
}

Test(frames, between_two_steps_is_a_straight_line) {
    start("[scene]\nfps = 40\n[world]\nrate = 10\ngravity = 0, -8\n" BALL, "time, ball.y, ball.ay");
    frame(4);
    for (int i = 5; i <= 8; i++) {
        const Frame *now = frame(i);
        double wanted = -0.04 + (-0.16 + 0.04) * (i - 4) / 4;
        EXPECT_NEAR(now->bodies[0].position.y, wanted, 1e-12);
        EXPECT_NEAR(now->bodies[0].velocity.y, -8 * i / 40.0, 1e-12);
        EXPECT_NEAR(now->columns[0], i / 40.0, 0);
        EXPECT_NEAR(now->columns[1], wanted, 1e-12);
        EXPECT_NEAR(now->columns[2], -8, 1e-9);
    }
}

Test(frames, between_two_steps_a_body_has_neither_come_early_nor_gone_early) {
    start("[scene]\nfps = 120\n" SPACE BALL "appear = 1\nvanish = 2\nvelocity = 120, 0\n", NULL);
    cr_expect_eq(frame(119)->present_count, 0);
    EXPECT_VECTOR(frame(121)->bodies[0].position, 1, 0, 1e-9);
    EXPECT_VECTOR(frame(239)->bodies[0].position, 119, 0, 1e-9);
    cr_expect_eq(frame(240)->present_count, 0);
}

Test(frames, a_rod_that_goes_over_the_top_is_blended_the_short_way) {
    start("[scene]\nfps = 600\n" SPACE BALL "position = 0, -1\nvelocity = 5, 0\n"
          "[joint rod]\ntype = rod\nbodies = ball\nanchor_a = 0, 0\n",
          "rod.angle, ball.x, ball.y");
    for (int i = 0; i < 600; i++) {
        const double *values = frame(i)->columns;
        EXPECT_NEAR(values[0] * DEGREE, atan2(values[1], -values[2]), 1e-3);
    }
}

Test(frames, a_moment_bears_its_own_time_and_the_nearest_index) {
    start(SPACE BALL "velocity = 2, 0\n", NULL);
    const Frame *now = run_frame_at_time(run, 0.51);
    cr_expect(now->index == 31 && now->time == 0.51);
    EXPECT_NEAR(now->bodies[0].position.x, 1.02, 1e-12);
}

Test(frames, neither_fps_nor_looks_nor_watching_changes_the_motion) {
    start(TUMBLE, NULL);
    run_advance_to_time(run, 2);
    uint64_t unwatched = run_hash(run);
    start(TUMBLE "arrows = forces, acceleration\ntrail = 1\n[scene]\nfps = 7\nduration = 9\n"
                 "[plot p]\ny = world.energy\n",
          "box.ax, box.touching(floor)");
    for (int i = 0; i <= 14; i++) {
        frame(i);
    }
    cr_expect_eq(run_hash(run), unwatched);
}

Test(frames, samples_are_each_plots_x_and_then_its_ys) {
    start(SPACE BALL "velocity = 3, 4\n[plot first]\ny = ball.x, ball.y\n"
                     "[plot second]\nx = ball.vx\ny = ball.speed\n",
          "ball.vy");
    const Frame *now = frame(120);
    const double wanted[] = {2, 6, 8, 3, 5};
    cr_assert_eq(now->sample_count, COUNT_OF(wanted));
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        EXPECT_NEAR(now->samples[i], wanted[i], 1e-9);
    }
    EXPECT_NEAR(now->columns[0], 4, 0);
}

Test(frames, a_sliding_block_has_its_free_body_diagram) {
    start(FLOOR "[body box]\nsize = 2, 0.2\nmass = 3\nposition = 0, 0.1\nvelocity = 8, 0\n"
                "friction = 0.25\narrows = forces, acceleration\n",
          NULL);
    const Frame *now = frame(30);
    const FrameBody *box = &now->bodies[1];
    EXPECT_VECTOR(force_of_kind(now, FORCE_WEIGHT)->force, 0, -3 * G, 1e-9);
    EXPECT_VECTOR(force_of_kind(now, FORCE_WEIGHT)->point, box->position.x, box->position.y, 0);
    EXPECT_VECTOR(force_of_kind(now, FORCE_NORMAL)->force, 0, 3 * G, 0.05);
    EXPECT_VECTOR(force_of_kind(now, FORCE_FRICTION)->force, -0.75 * G, 0, 0.05);
    /* Friction would tip it, so the floor bears it ahead of its centre by μ · height. */
    EXPECT_VECTOR(force_of_kind(now, FORCE_NORMAL)->point, box->position.x + 0.025, 0, 0.01);
    EXPECT_VECTOR(box->acceleration, -0.25 * G, 0, 0.02);
}

Test(frames, frame_zero_already_has_its_joint_forces_and_anchors) {
    start(BALL "position = 1, -3\narrows = forces\n"
               "[joint rod]\ntype = rod\nbodies = ball\nanchor_a = 1, 0\nanchor_b = 1, -2.5\n",
          NULL);
    const Frame *now = frame(0);
    EXPECT_VECTOR(now->bodies[0].position, 1, -3, 0);
    EXPECT_VECTOR(now->joints[0].anchor_a, 1, 0, 0);
    EXPECT_VECTOR(now->joints[0].anchor_b, 1, -2.5, 1e-12);
    EXPECT_VECTOR(force_of_kind(now, FORCE_TENSION)->force, 0, 2 * G, 0.2);
    EXPECT_VECTOR(force_of_kind(now, FORCE_TENSION)->point, 1, -2.5, 1e-6);
}
