#include "rendering.h"

TestSuite(joints, .fini = forget);

#define BLUE "[@stroke='#0000ff']"

/* The bob is at (580, 300), and the anchor at (380, 300). */
#define TIED(type)                                                                                 \
    FIXED_VIEW "[body bob]\nradius = 0.1\nmass = 1\nposition = 1, 1\n"                             \
               "[joint j]\ntype = " type "\nbodies = bob\nanchor_a = -1, 1\ncolor = #00f\n"

Test(joints, a_rod_joins_its_anchors) {
    render_still(TIED("rod"), 0);
    cr_assert_str_eq(text_at("//path" BLUE "/@d"), "M0 0H200");
    cr_assert_str_eq(text_at("//path" BLUE "/@transform"), "translate(380 300)rotate(0)scale(1 1)");
    cr_assert_eq(number_at("count(//circle" BLUE ")"), 2);
}

Test(joints, a_rope_is_straight_when_taut_and_sags_by_its_slack) {
    render_still(TIED("rope"), 0);
    cr_assert_str_eq(text_at("//path" BLUE "/@d"), "M380 300Q480 300 580 300");
    render_still(TIED("rope") "length = 2.296\n", 0);
    double curve[6];
    numbers_in(text_at("//path" BLUE "/@d"), curve, 6);
    /* A parabola that sags a quarter of its span is 1.148 spans long. */
    cr_assert_float_eq((curve[3] - 300) / 2, 50, 1);
}

Test(joints, a_spring_is_a_coil_that_reaches_its_body) {
    render_still(TIED("spring") "stiffness = 30\n", 0.5);
    double coil[80];
    double transform[4];
    int count = numbers_in(text_at("//path" BLUE "/@d"), coil, 80);
    numbers_in(text_at("//path" BLUE "/@transform"), transform, 4);
    cr_assert_geq(count, 24);
    Vec2 bob = run_frame(rerun(), 30)->bodies[0].position;
    double length = 100 * vec_length(vec_sub(bob, (Vec2){-1, 1}));
    cr_assert_float_eq(coil[count - 2] * transform[3], length, 0.1);
}

Test(joints, an_ended_or_invisible_joint_is_not_drawn) {
    render_still(TIED("rod") "vanish = 1\n", 1);
    cr_assert_eq(number_at("count(//*" BLUE ")"), 0);
    render_still(TIED("rod") "break_force = 5\n", 2);
    cr_assert_eq(number_at("count(//*" BLUE ")"), 0);
    render_still(TIED("rod") "visible = false\n", 0);
    cr_assert_eq(number_at("count(//*" BLUE ")"), 0);
}

#define ATWOOD(half_span)                                                                          \
    FIXED_VIEW "[body a]\nradius = 0.1\nposition = -" half_span ", 0\n"                            \
               "[body b]\nradius = 0.1\nposition = " half_span ", 0\n"                             \
               "[joint j]\ntype = pulley\nbodies = a, b\ncolor = #00f\n"                           \
               "over_a = -" half_span ", 2\nover_b = " half_span ", 2\n"

Test(joints, cords_that_hang_close_share_a_wheel) {
    render_still(ATWOOD("0.4"), 0);
    cr_assert_eq(number_at("count(//circle" BLUE "[@r = 40])"), 1);
    cr_assert_eq(number_at("count(//path[@d = 'M440 200Q440 300 440 400'])"), 1);
    cr_assert_eq(number_at("count(//path[@d = 'M520 200Q520 300 520 400'])"), 1);
}

Test(joints, cords_far_apart_have_a_wheel_in_each_corner) {
    render_still(ATWOOD("2"), 0);
    cr_assert_eq(number_at("count(//g[@transform = 'translate(295 215)']/circle[@r = 15])"), 1);
    cr_assert_eq(number_at("count(//g[@transform = 'translate(665 215)']/circle[@r = 15])"), 1);
    cr_assert_eq(number_at("count(//path[@d = 'M295 200 665 200'])"), 1);
}

Test(joints, a_chains_hinges_ride_on_its_links_without_tracks_of_their_own) {
    render(FIXED_VIEW "[chain c]\nfrom = 0, 3\nto = 3, 3\nlinks = 6\nthickness = 0.2\n",
           RENDER_SVG);
    cr_assert_eq(number_at("count(//g[@class='mp-moving']//circle)"), 6);
    cr_assert_eq(number_at("count(//circle/*)"), 0);
}

#define WHEEL(name, radius, x)                                                                     \
    "[body " name "]\nradius = " radius "\nposition = " x ", 1\n"                                  \
    "[joint " name "_axle]\ntype = hinge\nbodies = " name "\n"
#define GEAR(ratio) "[joint j]\ntype = gear\njoints = a_axle, b_axle\ncolor = #00f\nratio = " ratio

Test(joints, a_slot_spans_its_limits_and_holds_its_pin) {
    render_still(FIXED_VIEW "[body b]\nradius = 0.1\nposition = 1, 1\n[joint j]\ntype = slot\n"
                            "bodies = b\nlimits = -2, 1\ncolor = #00f\n",
                 0);
    cr_assert_str_eq(text_at("//path" BLUE "/@d"), "M0 -5H300a1 1 0 0 1 0 10H0a1 1 0 0 1 0 -10z");
    cr_assert_str_eq(text_at("//path" BLUE "/@transform"), "translate(380 300)rotate(0)scale(1 1)");
    cr_assert_str_eq(text_at("//circle" BLUE "/@transform"), "translate(580 300)");
}

#define WOUND                                                                                      \
    FIXED_VIEW WHEEL("drum", "0.5", "0") "[joint j]\ntype = rope\nbodies = drum\nwound = drum\n"   \
                                         "anchor_a = 3, 1.2\nanchor_b = 0, 1.2\ncolor = #00f\n"

Test(joints, a_wound_rope_leaves_its_spool_along_the_tangent) {
    render_still(WOUND, 0);
    cr_assert_str_eq(text_at("//path" BLUE "/@d"), "M780 280Q630 280 480 280");
    cr_assert_eq(number_at("count(//circle" BLUE "[@r = 20])"), 1);
}

Test(joints, a_rope_sags_as_it_is_paid_out) {
    render_still(WOUND "length = {3 + 0.444 * time}\n", 1);
    double curve[6];
    numbers_in(text_at("//path" BLUE "/@d"), curve, 6);
    cr_assert_float_eq((curve[3] - 280) / 2, 75, 1.5);
}

Test(joints, wheels_that_touch_have_teeth_and_those_apart_a_belt) {
    render_still(FIXED_VIEW WHEEL("a", "1", "0") WHEEL("b", "0.5", "1.5") GEAR("-2"), 0);
    cr_assert_eq(number_at("count(//circle" BLUE "[@stroke-dasharray][@r = 97.5 or @r = 47.5])"),
                 2);
    render_still(FIXED_VIEW WHEEL("a", "0.5", "0") WHEEL("b", "0.5", "3") GEAR("1"), 0);
    cr_assert_eq(number_at("count(//path" BLUE "[@d = 'M0 0H300'])"), 2);
    cr_assert_eq(number_at("count(//path[starts-with(@transform, 'translate(480 250)')])"), 1);
}

Test(joints, friction_on_the_world_is_one_rough_floor) {
    render_still(FIXED_VIEW
                 "[body b]\nradius = 0.1\ncount = 3\nlayout = row\n[joint j]\ntype = friction\n"
                 "count = 3\nbodies = b[i]\nmax_force = 1\ncolor = #00f\n",
                 0);
    cr_assert_eq(number_at("count(//path" BLUE "[@stroke-linecap = 'round'])"), 1);
}

Test(joints, a_live_rest_moves_the_wall_and_the_end_of_the_coil) {
    render_still(FIXED_VIEW "[body b]\nradius = 0.5\n[joint j]\ntype = slider\nbodies = b\n"
                            "stiffness = 1e-9\nrest = {-time}\ncolor = #00f\n",
                 1);
    cr_assert_eq(number_at("count(//g[@transform = 'translate(-100 0)'])"), 1);
    cr_assert_float_eq(translation_of("//path" BLUE "[@transform]").x, 480 - 80 - 100, 0.1);
}
