#include "fixture.h"

#include <stdio.h>

TestSuite(passing, .fini = finish);

/* The heavy one falls at g / 3, from 2 m above the light one. */
#define ATWOOD(light_x)                                                                            \
    "[scene]\nduration = 1\n[body heavy]\nsize = 0.4, 0.4\nmass = 2\nposition = 0, 2\n"            \
    "[body light]\nsize = 0.4, 0.4\nmass = 1\nposition = " light_x ", 0\n"                         \
    "[joint cord]\ntype = pulley\nbodies = heavy, light\nover_a = 0, 9\nover_b = " light_x ", 9\n"

static int warnings_of(const char *text) {
    start(text, NULL);
    run_to_end();
    return warning_count;
}

Test(passing, weights_on_a_pulley_that_pass_through_each_other_are_warned_of_once) {
    cr_assert_eq(warnings_of(ATWOOD("0.1")), 1);
    cr_expect(warnings[0].kind == RUN_PASSES_THROUGH && warnings[0].joint == 0 &&
              warnings[0].body == 0 && warnings[0].other == 1);
    /* By then they have closed the gap of 1.6 m, and a quarter of their width. */
    EXPECT_NEAR(warnings[0].time, sqrt(1.7 / (9.81 / 3)), 0.01);
}

Test(passing, those_that_pass_by_or_only_graze_are_not) {
    cr_expect_eq(warnings_of(ATWOOD("0.5")), 0);
    cr_expect_eq(warnings_of(ATWOOD("0.35")), 0);
}

Test(passing, nor_are_those_for_which_the_scene_has_chosen) {
    cr_expect_eq(warnings_of(ATWOOD("0.1") "collide = false\n"), 0);
    cr_expect_eq(warnings_of(ATWOOD("0.1") "collide = true\n"), 0);
    cr_expect_eq(warnings_of(ATWOOD("0.1") "[defaults]\ncollides_with = none\n"), 0);
}

Test(passing, nor_are_those_that_start_together) {
    cr_expect_eq(warnings_of("[chain rope]\nfrom = 0, 0\nto = 2, 0\nlinks = 10\n"
                             "[body arm]\ntype = static\nsize = 2, 0.2\nposition = 9, 0\n"
                             "[body hand]\nsize = 2, 0.2\nposition = 11, 0\n"
                             "[joint wrist]\ntype = hinge\nbodies = arm, hand\nanchor = 10, 0\n"),
                 0);
}

Test(passing, every_kind_of_shape_is_seen_falling_through_what_it_is_tied_to) {
    const char *const floors[] = {"size = 4, 1", "points = -9, 0, -2, 0, 2, 0", "radius = 1"};
    const char *const shapes[] = {"radius = 0.3", "radius = 0.2\nlength = 1",
                                  "vertices = 0 0, 1 0, 0 1"};
    for (int i = 0; i < 18; i++) {
        bool is_above = i < 9;
        char text[300];
        snprintf(
            text, sizeof text,
            "[scene]\nduration = 1\n[body floor]\ntype = static\n%s\n[body thing]\n%s\nposition = "
            "%d, 2\n[joint tether]\ntype = rope\nbodies = floor, thing\nlength = 20\n",
            floors[i % 3], shapes[i / 3 % 3], is_above ? 0 : 3);
        cr_expect_eq(warnings_of(text), is_above, "%s", text);
    }
}
