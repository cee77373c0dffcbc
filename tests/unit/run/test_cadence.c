/* Where steps end at `rate = auto`. */
#include "fixture.h"

#include <stdio.h>

TestSuite(cadence, .fini = finish);

#define CROWD                                                                                      \
    "[body idle]\nradius = 0.5\ncount = 3000\nposition = {100 + 2 * i}, 0\nvelocity = 0, 1\n"

static uint64_t steps_taken(void) {
    mp_effort effort;
    MUST(mp_world_get_effort(run_world(run), &effort, sizeof effort));
    return effort.steps;
}

Test(cadence, a_crowd_lengthens_the_steps_but_does_not_delay_an_event) {
    start("[world]\ngravity = none\n" BALL CROWD
          "[event go]\ntime = 0.3125\ntarget = ball\nvelocity = 2, 0\n",
          "ball.x");
    EXPECT_NEAR(columns_at(1)[0], 2 * (1 - 0.3125), 1e-12);
    cr_expect_eq(steps_taken(), 61);
}

Test(cadence, a_condition_is_looked_at_in_every_tick_in_a_crowd_and_after_quiet_minutes) {
    const char *const others[] = {CROWD "[event stop]\nwhen = ball.x > 3.1\n",
                                  "[event stop]\nwhen = ball.x > 3001\n"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 "[world]\ngravity = none\n" BALL
                 "velocity = 10, 0\n%starget = ball\nvelocity = 0, 0\n",
                 others[i]);
        start(text, "ball.x");
        EXPECT_NEAR(columns_at(i ? 302 : 0.4)[0], i ? 3001 : 3.1, 10.1 / 1920);
    }
}

Test(cadence, a_force_ends_on_time_in_a_crowd) {
    start("[world]\ngravity = none\n" BALL CROWD
          "[event push]\ntime = 0\nuntil = 0.3125\ntarget = ball\nforce = 2, 0\n",
          "ball.vx");
    EXPECT_NEAR(columns_at(1)[0], 0.3125, 1e-12);
}

/* Two craft drift together under their own gravity, and meet at the speed that their energy gives.
 */
Test(cadence, quiet_hours_take_few_steps) {
    const double masses[] = {9000, 40000};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        char text[512];
        double side = i ? -1 : 1;
        snprintf(
            text, sizeof text,
            "[scene]\nduration = 12 h\nfps = 1\n[world]\ngravity = none\nattraction = 6.67e-11\n"
            "[body left]\nradius = 2\nmass = %g\nposition = %g, 0\n[body right]\nlike = "
            "left\nposition = %g, 0\n",
            masses[i], -5 * side, 5 * side);
        start(text, "left.speed");
        double pace = sqrt(masses[i] / 9000);
        EXPECT_PERCENT(columns_at(28070 / pace)[0], 3.001e-4 * pace, 0.5);
        run_to_end();
        EXPECT_AT_MOST(steps_taken(), 500000);
    }
}

Test(cadence, what_happens_after_quiet_hours_is_followed_closely) {
    start("[scene]\nduration = 2 h\nfps = 1\n" FLOOR BALL "position = 0, 0.5\n"
          "[event kick]\ntime = 3600.5\ntarget = ball\nvelocity = 0, 5\n",
          "ball.y");
    EXPECT_NEAR(columns_at(3600.8)[0], 0.5 + 5 * 0.3 - G * 0.3 * 0.3 / 2, 1e-5);
    EXPECT_AT_MOST(steps_taken(), 500000);
}
