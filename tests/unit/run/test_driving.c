/* Formulas that drive a run: how they fail, and what they cost. */
#include "fixture.h"

#include <stdio.h>

TestSuite(driving, .fini = finish);

static void expect_stop(const char *text, mp_status status, double time) {
    start(text, NULL);
    cr_expect_not(run_advance_to_time(run, 3));
    const RunFailure *failure = run_failure(run);
    EXPECT_STATUS(failure->status, status);
    EXPECT_NEAR(failure->time, time, 0.002);
    cr_expect_neq(failure->formula, SCENE_NONE);
}

Test(driving, a_formula_without_a_value_stops_the_run) {
    expect_stop(BALL "[force]\ntarget = ball\nforce = {sqrt(1 - time)}, 0\n", MP_ERROR_NOT_FINITE,
                1);
    expect_stop(BALL "[force]\ntarget = ball\ntorque = {1 / (1 - time)}\n", MP_ERROR_NOT_FINITE, 1);
    expect_stop(BALL "[force]\ntarget = ball\npotential = {1 / self.x}\n", MP_ERROR_NOT_FINITE, 0);
    expect_stop(BALL "[body gone]\nradius = 1\nposition = 9, 9\nvanish = 2\n"
                     "[force]\ntarget = ball\nforce = {gone.x}, 0\n",
                MP_ERROR_NOT_FINITE, 2);
    expect_stop("[body]\ntype = kinematic\nradius = 1\nangle = {ln(2 - time)}\n",
                MP_ERROR_NOT_FINITE, 2);
    expect_stop("[body]\nradius = 1\nmass = {3 - 2 * time}\n", MP_ERROR_ARGUMENT, 1.5);
}

Test(driving, a_formula_need_have_no_value_once_its_force_has_ended) {
    start(BALL "[force]\ntarget = ball\nforce = {sqrt(0.7 - time)}, 0\nvanish = 0.7\n", "ball.vx");
    EXPECT_NEAR(columns_at(1)[0], sqrt(0.7 * 0.7 * 0.7) / 3, 1e-6);
}

#define DRIVEN                                                                                     \
    FLOOR BALL "position = 0, 1\nrestitution = 0.5\n"                                              \
               "[force wind]\ntarget = ball\nforce = {3 * sin(900 * time) - self.vx}, 0\n"

static uint64_t hash_after_a_second(const char *text, const char *columns) {
    start(text, columns);
    cr_assert(run_advance_to_time(run, 1));
    return run_hash(run);
}

Test(driving, neither_the_ledger_nor_slow_motion_changes_the_motion) {
    uint64_t plain = hash_after_a_second(DRIVEN, NULL);
    cr_expect_eq(hash_after_a_second(DRIVEN, "world.heat, wind.work, ball.impulse(floor)"), plain);
    cr_expect_eq(hash_after_a_second("[scene]\nduration = 1\nplays_in = 7.3\n" DRIVEN, NULL),
                 plain);
}

Test(driving, frames_spread_over_the_duration) {
    start("[scene]\nduration = 30 ns\nplays_in = 0.5\n" BALL "velocity = 1e6, 0\n", "time, ball.x");
    EXPECT_PERCENT(frame(10)->time, 1e-8, 1e-9);
    EXPECT_PERCENT(frame(30)->columns[1], 0.03, 1e-9);
}

Test(driving, an_event_replaces_live_gravity) {
    start("[world]\ngravity = 0, {-2 * time}\n" BALL "[event]\ntime = 1\ngravity = 0, 5\n",
          "ball.vy");
    EXPECT_NEAR(columns_at(2)[0], 4, 1e-9);
}
