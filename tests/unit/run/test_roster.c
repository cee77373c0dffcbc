#include "fixture.h"

TestSuite(roster, .fini = finish);

Test(roster, a_body_is_present_from_its_appearing_until_its_vanishing) {
    start(SPACE BALL "position = 3, 4\nvelocity = 6, 0\nappear = 1\nvanish = 2\n", NULL);
    cr_expect_eq(frame(59)->present_count, 0);
    EXPECT_VECTOR(frame(60)->bodies[0].position, 3, 4, 0);
    EXPECT_VECTOR(frame(61)->bodies[0].position, 3.1, 4, 1e-12);
    cr_expect(frame(119)->bodies[0].present);
    cr_expect_not(frame(120)->bodies[0].present);
    cr_expect_eq(run_body_handle(run, 0).generation, 0);
}

Test(roster, a_time_between_steps_waits_for_the_next) {
    start(SPACE BALL "appear = 0.501\n", NULL);
    cr_expect_eq(frame(30)->present_count, 0);
    cr_expect_eq(frame(31)->present_count, 1);
}

Test(roster, an_emitter_keeps_time_whatever_the_rounding) {
    start(SPACE BALL "count = 200\nevery = 0.1\nlifetime = 0.3\ncollides_with = none\n", NULL);
    for (int i = 0; i < 200; i++) {
        const Frame *now = frame(6 * i);
        cr_assert_eq(now->present_count, i < 2 ? i + 1 : 3, "at copy %d", i);
        cr_assert_eq(now->present[now->present_count - 1], i);
    }
}

Test(roster, bodies_are_listed_as_written_whenever_they_came) {
    start(SPACE "[body late]\nradius = 1\nappear = 1\n[body early]\nradius = 1\nposition = 5, 0\n",
          NULL);
    const Frame *now = frame(60);
    cr_assert_eq(now->present_count, 2);
    cr_expect(now->present[0] == 0 && now->present[1] == 1);
}

Test(roster, the_hash_is_that_of_the_same_world_made_by_hand) {
    start("[world]\nrate = 60\n" FLOOR "[body box]\nsize = 1, 2\nposition = 0, 3\nvelocity = 1, 0\n"
          "[scene]\nframes = 120\n",
          NULL);
    run_to_end();
    mp_world_def def;
    mp_world *world = NULL;
    mp_builder *builder = NULL;
    mp_body box;
    MUST(mp_world_def_init(&def, sizeof def));
    MUST(mp_world_create(&def, &world));
    MUST(mp_builder_create(world, &builder));
    mp_builder_add_box(builder, MP_BODY_STATIC, (mp_vec2){0, -0.5}, (mp_vec2){100, 1}, NULL);
    mp_builder_add_box(builder, MP_BODY_DYNAMIC, (mp_vec2){0, 3}, (mp_vec2){1, 2}, &box);
    MUST(mp_builder_finish(builder));
    MUST(mp_body_set_velocity(world, box, (mp_vec2){1, 0}, 0));
    for (int i = 0; i < 120; i++) {
        MUST(mp_world_step(world, 1.0 / 60));
    }
    uint64_t hash = 0;
    MUST(mp_world_get_hash(world, &hash));
    cr_expect_eq(run_hash(run), hash);
    mp_world_destroy(world);
}

Test(roster, a_body_that_the_caller_adds_is_ignored) {
    start(SPACE BALL, "world.awake");
    uint64_t alone = run_hash(run);
    mp_builder *builder = NULL;
    MUST(mp_builder_create(run_world(run), &builder));
    mp_builder_add_ball(builder, MP_BODY_DYNAMIC, (mp_vec2){9, 9}, 1, NULL);
    MUST(mp_builder_finish(builder));
    EXPECT_NEAR(frame(1)->columns[0], 1, 0);
    cr_expect_eq(run_hash(run), alone);
}

Test(roster, the_cast_measures_shapes_from_the_centre_of_mass) {
    start("[body wedge]\nvertices = 0, 0, 3, 0, 0, 3\nposition = 10, 0\nappear = 99\n", NULL);
    const CastBody *wedge = &run_cast(run)->bodies[0];
    EXPECT_NEAR(wedge->mass, 4.5, 1e-12);
    EXPECT_NEAR(wedge->inertia, 4.5, 1e-12);
    EXPECT_VECTOR(wedge->local_center, 1, 1, 1e-12);
    EXPECT_VECTOR(wedge->shapes[0].points[0], -1, -1, 1e-12);
}

Test(roster, a_late_joint_has_its_anchor_carried_by_the_body_that_moved) {
    start(SPACE "[body arm]\ntype = kinematic\nsize = 4, 0.1\nangular_velocity = 90\n"
                "[body bob]\nradius = 0.1\nposition = 0, 2\nappear = 1\n"
                "[joint rod]\ntype = rod\nbodies = arm, bob\nanchor_a = 2, 0\n",
          "rod.length");
    cr_expect_not(frame(59)->joints[0].present);
    EXPECT_VECTOR(frame(60)->joints[0].anchor_a, 0, 2, 1e-9);
    EXPECT_NEAR(run_cast(run)->joints[0].length, sqrt(8), 1e-12);
}

Test(roster, a_late_joint_counts_its_angle_from_the_scene_as_written) {
    start(SPACE "[body arm]\ntype = kinematic\nradius = 1\nangular_velocity = 30\n" BALL
                "appear = 1\n[joint pin]\ntype = hinge\nbodies = arm, ball\n",
          "pin.angle");
    EXPECT_NEAR(columns_at(1)[0], -30, 1e-9);
    EXPECT_NEAR(columns_at(2)[0], -60, 1e-9);
}

Test(roster, a_joint_ends_at_its_own_time_or_with_either_body) {
    start(SPACE BALL "vanish = 2\n"
                     "[joint first]\ntype = rope\nbodies = ball\nanchor_a = 0, 3\nvanish = 1\n"
                     "[joint second]\ntype = rope\nbodies = ball\nanchor_a = 3, 0\nvanish = 3\n",
          NULL);
    const Frame *now = frame(60);
    cr_expect(!now->joints[0].present && now->joints[1].present);
    cr_expect_not(frame(120)->joints[1].present);
    cr_expect_eq(frame(240)->present_count, 0);
}
