#include "fixture.h"

#include <stdio.h>

TestSuite(expectations, .fini = finish);

/* The ball rises to 5 m at 1 s and is back at 2 s, where the run ends. */
static RunVerdict judge(const char *keys) {
    char text[512];
    snprintf(text, sizeof text,
             "[scene]\nduration = 2\nfps = 1\n[world]\ngravity = 0, -10\nrate = 100\n" BALL
             "velocity = 0, 10\n[body late]\nradius = 1\nappear = 9\n[expect it]\n%s",
             keys);
    start(text, NULL);
    run_to_end();
    return run_verdict(run, 0);
}

static void expect_verdict(const char *keys, bool met, double value, double time) {
    checking("%s", keys);
    RunVerdict verdict = judge(keys);
    cr_expect(verdict.measured && verdict.met == met, "%s", keys);
    EXPECT_NEAR(verdict.value, value, 1e-6);
    EXPECT_NEAR(verdict.time, time, 1e-15);
}

Test(expectations, at_the_end_by_default) {
    expect_verdict("value = ball.vy\nequals = -10\ntolerance = 0.001\n", true, -10, 2);
    expect_verdict("value = ball.vy\nmin = 0\n", false, -10, 2);
}

Test(expectations, at_an_end_between_steps_mean_that_end) {
    const char *const shots[] = {"velocity = 100, 0\n[expect it]\nequals = 3\n",
                                 "velocity = -70, 0\n[expect it]\nmin = -2.1000001\nat = always\n"};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "[scene]\nduration = 0.03\nfps = 100\n" BALL "%svalue = ball.x\n", shots[i]);
        start(text, NULL);
        run_to_end();
        cr_expect(run_verdict(run, 0).met);
        EXPECT_NEAR(run_verdict(run, 0).value, i ? -2.1 : 3, 1e-12);
    }
}

Test(expectations, at_a_time_means_that_time_even_between_steps) {
    expect_verdict("value = ball.vy\nmin = 4\nmax = 6\nat = 0.5\n", true, 5, 0.5);
    expect_verdict("value = ball.vy\nmin = 5\nat = 0.501\n", false, 4.99, 0.501);
}

Test(expectations, always_gives_the_worst_step) {
    expect_verdict("value = ball.y\nmax = 5.1\nat = always\n", true, 5, 1);
    expect_verdict("value = ball.y\nmax = 4\nat = always\n", false, 5, 1);
}

Test(expectations, ever_gives_the_first_step_that_meets_it_or_the_nearest) {
    expect_verdict("value = ball.vy\nmin = 6.95\nmax = 7.25\nat = ever\n", true, 7.2, 0.28);
    expect_verdict("value = ball.y\nmin = 6\nat = ever\n", false, 5, 1);
}

Test(expectations, a_mean_over_a_step_waits_for_the_first_step) {
    expect_verdict("value = ball.ay\nmax = -9\nat = 0\n", true, -10, 0.01);
    cr_expect(judge("value = ball.ay\nmax = -9\nat = always\n").met);
}

Test(expectations, what_was_never_measured_is_not_met) {
    RunVerdict verdict = judge("value = late.y\nmax = 100\nat = always\n");
    cr_expect(!verdict.met && !verdict.measured);
}

Test(expectations, when_looks_at_the_crossing) {
    expect_verdict("value = ball.vy\nmin = 0\nwhen = time > 0.1234\n", true, 8.766, 0.1234);
    RunVerdict verdict = judge("value = ball.vy\nmin = 0\nwhen = ball.y > 6\n");
    cr_expect(!verdict.met && !verdict.has_come);
}

Test(expectations, from_and_to_bound_the_looking) {
    expect_verdict("value = ball.vy\nmax = 8\nat = always\nfrom = 0.205\n", true, 7.95, 0.205);
    expect_verdict("value = ball.vy\nmin = 0\nat = always\nto = 0.995\n", true, 0.05, 0.995);
    expect_verdict("value = ball.vy\nmax = 0\nat = ever\nfrom = 0.1\nto = 0.5\n", false, 5, 0.5);
}

Test(expectations, bounds_may_be_formulas) {
    cr_expect(judge("value = ball.y\nequals = {10 * time - 5 * time^2}\nat = always\n").met);
    cr_expect(judge("value = ball.vy\nequals = -{10.05 * time - 10}\ntolerance = 1%\n").met);
    cr_expect_not(judge("value = ball.vy\nequals = -{10.06 * time - 10}\ntolerance = 1%\n").met);
    expect_verdict("value = ball.y\nmin = -1\nmax = {2 * time}\nat = always\n", false, 4.8, 0.8);
    cr_expect_not(judge("value = ball.y\nmax = {late.y}\n").measured);
}
