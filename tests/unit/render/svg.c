#include "rendering.h"

#include <string.h>

TestSuite(svg, .fini = forget);

#define MOVING "//g[@class='mp-moving']"
#define RED_BODY "//g[@fill='#ff0000']/path"
#define DROP FLOOR "[body ball]\ncolor = #f00\nradius = 0.5\nposition = 0, 2\n"

Test(svg, an_animation_has_no_script_no_ids_and_fetches_nothing) {
    render("[scene]\ntitle = Drop\n" DROP "trail = 1\narrows = velocity\nlabel = a\n"
           "[plot p]\ny = ball.y\n[view]\ngrid = true\nsize = 640, 360\n",
           RENDER_SVG);
    cr_assert_str_eq(text_at("/svg/@viewBox"), "0 0 640 360");
    cr_assert_str_eq(text_at("/svg/title"), "Drop");
    cr_assert_eq(number_at("count(//script | //@id | //@*[local-name() = 'href'])"), 0);
    cr_assert_eq(number_at("count(//@*[contains(., 'url(')])"), 0);
    cr_assert_eq(number_at("count(//svg)"), 1, "an inner svg would have a clock of its own");
}

Test(svg, a_shape_is_drawn_once_and_starts_in_place) {
    render(DROP FIXED_VIEW, RENDER_SVG);
    cr_assert_eq(number_at("count(" MOVING RED_BODY ")"), 1);
    cr_assert_str_eq(text_at(MOVING RED_BODY "/@transform"), "translate(480 200)rotate(0)");
    cr_assert_str_eq(text_at(MOVING RED_BODY "/animateTransform/@type"), "translate");
}

Test(svg, it_loops_with_a_hold_at_the_views_speed) {
    render(DROP "[view]\nspeed = 0.5\n", RENDER_SVG);
    cr_assert_str_eq(text_at("//animateTransform/@repeatCount"), "indefinite");
    double seconds = 0;
    numbers_in(text_at("//animateTransform/@dur"), &seconds, 1);
    cr_assert_float_eq(seconds, 8.75, 0.04);
}

Test(svg, without_a_loop_it_stops_on_the_last_frame) {
    render(DROP "[view]\nloop = false\n", RENDER_SVG);
    cr_assert_eq(number_at("count(//@repeatCount)"), 0);
    cr_assert_str_eq(text_at("//animateTransform/@fill"), "freeze");
    cr_assert_str_eq(text_at("//animateTransform/@dur"), "4s");
}

Test(svg, reduced_motion_swaps_in_a_still_copy) {
    render(DROP, RENDER_SVG);
    cr_assert_eq(number_at("count(//style[contains(., 'prefers-reduced-motion')])"), 1);
    cr_assert_eq(number_at("count(//g[@class='mp-still'][@display='none']" RED_BODY ")"), 1);
    cr_assert_eq(number_at("count(//g[@class='mp-still']//*[@dur])"), 0);
}

Test(svg, a_body_appears_sleeps_and_vanishes) {
    const char *scene = DROP "appear = 0.5\nvanish = 3.5\n";
    render(scene, RENDER_SVG);
    cr_assert_str_eq(text_at(MOVING RED_BODY "/@opacity"), "0");
    cr_assert_str_eq(text_at(MOVING RED_BODY "/animate[@attributeName='opacity']/@values"),
                     "0;1;0.65;0");
    const double cases[][3] = {{0.4, 0, 0}, {0.5, 1, 0}, {3.4, 1, 1}, {3.5, 0, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        render_still(scene, cases[i][0]);
        cr_assert_eq(number_at("count(" RED_BODY ")"), cases[i][1]);
        cr_assert_eq(number_at("count(" RED_BODY "/@fill-opacity)"), cases[i][2]);
        cr_assert_eq(number_at("count(//*[@dur])"), 0);
    }
}

Test(svg, an_invisible_body_is_not_drawn) {
    render(DROP "visible = false\n", RENDER_SVG);
    cr_assert_eq(number_at("count(" RED_BODY ")"), 0);
}

Test(svg, a_circle_has_a_spoke_unless_it_cannot_turn) {
    render_still(DROP FIXED_VIEW, 0);
    cr_assert_not_null(strstr(text_at(RED_BODY "/@d"), "ZM0 0 50 0"));
    render_still(DROP "fixed_rotation = true\n" FIXED_VIEW, 0);
    cr_assert_null(strstr(text_at(RED_BODY "/@d"), "ZM"));
}

Test(svg, a_shape_may_have_its_own_colour) {
    render_still(DROP "[shape cap]\nbody = ball\nsize = 1, 0.2\ncolor = rgb(0, 0, 255)\n", 0);
    cr_assert_eq(number_at("count(//g[@fill='#ff0000']/g/path)"), 2);
    cr_assert_str_eq(text_at("//g[@fill='#ff0000']/g/path[2]/@fill"), "#0000ff");
}

Test(svg, ground_is_hatched_unless_it_has_a_colour) {
    render_still(DROP, 0);
    cr_assert_gt(occurrences(text_at("//g[@pointer-events='none']/path/@d"), "M"), 20);
    render_still(FLOOR "color = tan\n", 0);
    cr_assert_eq(number_at("count(//g[@pointer-events='none'])"), 0);
}

Test(svg, themes_set_the_paper_and_only_auto_has_two) {
    render_still(DROP, 0);
    cr_assert_str_eq(text_at("//rect/@fill"), "#ffffff");
    cr_assert_str_eq(text_at("//rect/@style"), "--f:#14181e");
    render_still(DROP "[view]\ntheme = dark\n", 0);
    cr_assert_str_eq(text_at("//rect/@fill"), "#14181e");
    cr_assert_eq(number_at("count(//@style)"), 0);
    render_still(DROP "[view]\nbackground = navy\n", 0);
    cr_assert_str_eq(text_at("/svg/@class"), "mp-figure mp-dark");
    render_still(DROP "[view]\nbackground = none\n", 0);
    cr_assert_eq(number_at("count(//rect)"), 0);
}
