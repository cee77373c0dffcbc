#include "fixture.h"

TestSuite(trouble, .fini = finish);

Test(trouble, a_body_that_starts_deep_inside_is_warned_of_once_a_section) {
    start(FLOOR BALL "position = 0, 0.1\ncount = 5\nlayout = row\nspacing = 3\nappear = 1\n", NULL);
    run_to_end();
    cr_assert_eq(warning_count, 1);
    cr_expect(warnings[0].kind == RUN_STARTS_INSIDE && warnings[0].body == 1 &&
              warnings[0].other == 0 && warnings[0].time == 1);
    EXPECT_NEAR(warnings[0].depth, 0.4, 0.05);
}

Test(trouble, a_shallow_start_and_a_hard_landing_are_not) {
    start(FLOOR BALL "position = 0, 0.4\n"
                     "[body shot]\nradius = 0.01\nposition = 9, 1\nvelocity = 0, -300\n",
          NULL);
    run_to_end();
    cr_expect_eq(warning_count, 0);
}

Test(trouble, overlap_that_lasts_is_warned_of) {
    start(FLOOR "[body box]\nsize = 1, 1\nposition = 0, 0.5\n"
                "[body press]\ntype = kinematic\nsize = 9, 9\nposition = 0, 5.5\nvelocity = 0, -1\n"
                "[event stop]\ntime = 0.8\ntarget = press\nvelocity = 0, 0\n",
          NULL);
    run_to_end();
    cr_assert_eq(warning_count, 1);
    cr_expect(warnings[0].kind == RUN_STAYS_INSIDE && warnings[0].body == 1);
}

Test(trouble, a_motion_that_is_not_finite_stops_the_run_and_names_its_body) {
    start(SPACE "[body calm]\nradius = 1\nposition = 9, 9\n" BALL, NULL);
    cr_assert(run_advance_to_time(run, 1));
    MUST(mp_body_set_pose(run_world(run), run_body_handle(run, 1), (mp_vec2){DBL_MAX, 0}, 0));
    MUST(mp_body_set_velocity(run_world(run), run_body_handle(run, 1), (mp_vec2){DBL_MAX, 0}, 0));
    cr_expect_null(run_frame(run, 120));
    const RunFailure *failure = run_failure(run);
    cr_expect(failure->status == MP_ERROR_NOT_FINITE && failure->body == 1);
    EXPECT_NEAR(failure->time, 61.0 / 60, 0);
    cr_expect_not(run_step(run));
}

Test(trouble, a_fast_body_that_starts_clear_is_not_warned_of) {
    start(SPACE FLOOR BALL "position = 0, 3\nvelocity = 0, -200\nrestitution = 1\n", NULL);
    run_to_end();
    cr_expect_eq(warning_count, 0);
}
