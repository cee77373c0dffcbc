/* What is valid but probably not meant gets one warning, and what is plainly meant gets none. */
#include "loading.h"

Test(warnings, a_floor_that_is_not_static) {
    expect_warning(BALL "position = 0, 3\n[body floor]\nsize = 9, 1", 4, "type = static");
    expect_warning(BALL "count = 10\nlayout = row", 1, "nothing is fixed");
    expect_no_warning(BALL "position = 0, 3\n" FLOOR);
    expect_no_warning(BALL BOB);
    expect_no_warning(BALL "count = 10\nlayout = column\n[world]\ngravity = 0");
    expect_no_warning("[chain c]\nfrom = 0, 0\nto = 0, -9\nlinks = 10");
}

Test(warnings, pi_in_degrees) {
    expect_warning(BALL "angle = {pi / 2}\nangular_velocity = {pi}", 3, "write 'rad' after it");
    expect_warning(BALL "velocity = 2 at {pi / 4}", 3, "pi");
    expect_warning(BALL "mass = {sin(pi / 6)}", 3, "write 180 for pi");
    expect_warning("[params]\ntilt = {pi / 6}\n" BALL "angle = {tilt}", 5, "pi");
    expect_no_warning(BALL "angle = {pi / 2} rad\nmass = {pi * cos(60)}\nvelocity = {pi} at 3");
    expect_no_warning("[params]\nperiod = {2 * pi}\n" BALL
                      "angular_velocity = {360 / period}\nangle = {0.3 * 180 / pi}");
    expect_no_warning(BALL "angle = {atan(pi)}");
}

Test(warnings, a_comment_that_cuts_text_short) {
    expect_warning(BALL "[scene]\ntitle = Before ; after\ndescription = Try # 2", 4,
                   "cuts the title short");
    expect_no_warning(BALL "[scene]\ntitle = \"Before\" ; after\ndescription = Before   ; a note");
    expect_no_warning(BALL "label = Before\t; a note");
}

Test(warnings, numbers_in_a_comment_after_a_list) {
    expect_warning("[body]\ntype = static\npoints = 0, 0, 1, 1 ; 2, 0", 3,
                   "these numbers are a comment");
    expect_no_warning(BALL "position = 0, 2 ; 2 m up\nmass = 1 ; 5");
}

Test(warnings, a_very_large_run) {
    const char *crowd =
        FLOOR "[world]\nattraction = %d\n" BALL "layout = row\ncount = %d\ntrail = %d";
    expect_warning(formatted(crowd, 1, 1001, 0), 6, "over 1000 bodies attract");
    expect_no_warning(formatted(crowd, 1, 1000, 0));
    expect_warning(formatted(crowd, 0, 201, 1), 6, "over 200 bodies have trails");
    expect_no_warning(formatted(crowd, 0, 200, 1));
}

Test(warnings, waiting_for_an_exact_value) {
    expect_warning(BALL "[event]\nwhen = ball.y = -2\ngravity = 0", 4, "compare with >= or <=");
    expect_no_warning(BALL "[event]\nwhen = world.awake = 0\ngravity = 0");
}

Test(warnings, take_no_emitter_for_a_pile) {
    expect_no_warning(BALL "count = 9\nevery = 1");
}
