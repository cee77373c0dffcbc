/* Marks, points, live numbers, bars and the units of time. */
#include "rendering.h"

#include <scene/load.h>
#include <string.h>

TestSuite(marks, .fini = forget);

/* After a second it is at 1, 2, which is (580, 200) in the picture. */
#define DRIFT                                                                                      \
    "[scene]\nduration = 2\n[world]\ngravity = none\n" FIXED_VIEW                                  \
    "[body a]\nradius = 0.2\nmass = 2\nvelocity = 1, 2\n"

#define MARK "//g[@class = 'mp-mark']"

static void assert_stroke(double x0, double y0, double x1, double y1) {
    double ends[4];
    cr_assert_eq(numbers_in(text_at(MARK "/path[1]/@d"), ends, 4), 4);
    const double wanted[] = {x0, y0, x1, y1};
    for (int i = 0; i < 4; i++) {
        cr_assert_float_eq(ends[i], wanted[i], 0.1, "number %d is %g", i, ends[i]);
    }
}

static bool shows(const char *words) {
    return number_at("count(//text[. = '%s'])", words) == 1;
}

Test(marks, a_line_joins_a_body_and_a_live_place_while_it_lasts) {
    static const char SCENE[] = DRIFT "[line l]\nfrom = a\nto = {-a.x}, 0\ndashed = yes\n"
                                      "label = $L$\nappear = 0.5\nvanish = 1.5\n";
    render_still(SCENE, 1);
    assert_stroke(580, 200, 380, 400);
    cr_assert(shows("L") && *text_at(MARK "/@stroke-dasharray"));
    for (int end = 0; end < 2; end++) {
        render_still(SCENE, end ? 1.5 : 0.48);
        cr_assert_eq(number_at("count(" MARK " | //text)"), 0);
    }
}

Test(marks, an_arrow_has_its_head_at_its_end) {
    render_still(DRIFT "[arrow r]\nfrom = 0, 0\nto = {2 * time} at 90\n", 1);
    Vec2 tip = in_picture(MARK "/path[2]", (Vec2){0, 0});
    Vec2 neck = in_picture(MARK "/path[2]", (Vec2){-10, 0});
    cr_assert_lt(vec_length(vec_sub(tip, (Vec2){480, 200})), 0.1);
    cr_assert_lt(vec_length(vec_sub(neck, (Vec2){480, 210})), 0.2);
}

Test(marks, a_dimension_tells_its_length) {
    render_still(
        DRIFT "[point p]\nbody = a\nposition = 0.2, 0\n[dimension d]\nfrom = 0, 2\nto = p\n", 1);
    assert_stroke(480, 200, 600, 200);
    cr_assert(shows("1.20\u00a0m"));
}

Test(marks, an_angle_takes_the_short_way_unless_both_sides_are_directions) {
    render_still(DRIFT "[angle t]\ncenter = 0, 0\nfrom = 270\nto = a\n", 1);
    cr_assert(shows("153°"));
    render_still(DRIFT "[angle t]\ncenter = a\nfrom = 0\nto = {270 * time}\n", 1);
    cr_assert(shows("270°"));
    double arc = 0;
    numbers_in(text_at(MARK "/circle/@stroke-dasharray"), &arc, 1);
    double radius = number_at(MARK "/circle/@r");
    cr_assert_float_eq(arc / radius, 4.712, 0.01);
    Vec2 start = in_picture(MARK "/circle", (Vec2){radius, 0});
    cr_assert_lt(vec_length(vec_sub(start, (Vec2){580, 200 + radius})), 0.2);
}

Test(marks, a_point_has_a_dot_a_label_a_trail_and_ghosts) {
    render_still(DRIFT "angular_velocity = 90\n[point p]\nbody = a\nposition = 0.2, 0\n"
                       "color = #00f\nlabel = P\ntrail = all\nstrobe = 0.25\n",
                 1);
    Vec2 dot = in_picture("//circle[@fill = '#0000ff']", (Vec2){0, 0});
    cr_assert_lt(vec_length(vec_sub(dot, (Vec2){580, 180})), 0.1);
    cr_assert(shows("P"));
    cr_assert_eq(number_at("count(//path[starts-with(@stroke, 'rgba(0,0,255')])"), 1);
    cr_assert_eq(number_at("count(//g[starts-with(@fill, 'rgba(0,0,255')]/path)"), 5);
}

Test(marks, live_numbers_have_three_figures) {
    static const char *const CASES[][2] = {
        {"a.y", "2.00"},         {"-a.x / 23.8", "−0.0420"}, {"a.x * 1234", "1230"},
        {"a.x * 9.996", "10.0"}, {"a.x * 3e8", "3.00×10⁸"},  {"a.x * 1.6e-19", "1.60×10⁻¹⁹"},
        {"a.x - 1", "0"},        {"sqrt(-time)", "–"},       {"world.awake", "1"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char scene[512];
        snprintf(scene, sizeof scene, DRIFT "[text t]\ntext = {%s}\n", CASES[i][0]);
        render_still(scene, 1);
        cr_expect_str_eq(text_at("//text"), CASES[i][1]);
    }
}

Test(marks, live_numbers_sit_among_mathematics_and_in_labels) {
    render_still(DRIFT "label = $y_{1}$ = {a.y} m, {1 + 1} <b>\n", 1);
    cr_assert(shows("y1 = 2.00 m, 2 <b>"));
}

Test(marks, an_animation_shows_one_reading_at_a_time) {
    render(DRIFT "[text t]\ntext = {time}\n", RENDER_SVG);
    cr_assert_eq(number_at("count(//g[@class = 'mp-moving']//tspan[animate])"), 21);
    cr_assert_eq(number_at("count(//tspan[animate][not(@display)])"), 1);
    cr_assert_str_eq(text_at("(//tspan[animate])[last()]"), "2.00");
}

#define BARS "(//g[@class = 'mp-bars']/path)"

static double height_of_bar(int bar) {
    double numbers[3];
    numbers_in(text_at(BARS "[%d]/@d", bar), numbers, 3);
    return numbers[1] - numbers[2];
}

Test(marks, bars_stand_on_zero_and_show_this_moment) {
    render_still(DRIFT "[plot p]\ntype = bars\ny = a.y, {-a.x}, {3}\nlabels = up, back, fixed\n",
                 1);
    cr_assert_float_eq(height_of_bar(1) / height_of_bar(3), 2.0 / 3, 0.005);
    cr_assert_float_eq(height_of_bar(2) / height_of_bar(3), -1.0 / 3, 0.005);
    cr_assert(shows("up") && shows("back"));
}

Test(marks, a_histogram_counts_the_copies_that_are_present) {
    render_still(DRIFT "[body b]\ncount = 7\nradius = 0.1\nposition = {i + 1}, -3\n"
                       "vanish = {if(i == 0, 0.5, 9)}\n"
                       "[plot p]\ntype = histogram\ny = {b.x^2}\nbins = 2\nx_range = 0, 40\n",
                 1);
    cr_assert_eq(number_at("count(" BARS ")"), 2);
    cr_assert_float_eq(height_of_bar(1) / height_of_bar(2), 3.0 / 2, 0.01);
}

Test(marks, time_has_a_unit_that_suits_the_run) {
    static const char *const CASES[][2] = {
        {"200 ns", "ns"}, {"30 ms", "ms"}, {"80 years", "years"}, {"5e-21", "×10⁻²¹ s"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char scene[256];
        snprintf(scene, sizeof scene,
                 "[scene]\nduration = %s\nplays_in = 0.1\n[world]\ngravity = none\n"
                 "[body a]\nradius = 1\n[plot p]\ny = a.x\n",
                 CASES[i][0]);
        render_still(scene, 0);
        cr_expect_eq(number_at("count(//text[. = 'time (%s)'])", CASES[i][1]), 1, "%s",
                     CASES[i][0]);
    }
}

Test(marks, what_cannot_be_drawn_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"[line l]\nfrom = b\nto = 0, 0\n", "unknown body 'b'"},
        {"[line l]\nfrom = a\n", "needs 'to'"},
        {"[angle t]\nfrom = 0\nto = 9\n", "needs 'center'"},
        {"[plot p]\ntype = histogram\ny = a.x\n", "a name that has 'count'"},
        {"[plot p]\ny = a.x\nbins = 3\n", "unless type = histogram"},
        {"[plot p]\ntype = bars\ny = a.x\nx = a.y\n", "for bars"},
        {"[view]\nframe = centre of mass\n", "write center_of_mass"},
        {"[scene]\ntitle = {a.x}\n", "a.x"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char text[256];
        snprintf(text, sizeof text, "[body a]\nradius = 1\n%s", CASES[i][0]);
        Scene *scene =
            scene_load(&(SceneInput){.file_name = "test", .bytes = text, .size = strlen(text)});
        cr_expect(strstr(scene_errors(scene), CASES[i][1]), "%s", scene_errors(scene));
        scene_free(scene);
    }
}

Test(marks, a_body_far_smaller_than_a_pixel_is_still_a_dot) {
    render_still("[body a]\nradius = 1\ncolor = #00f\n[view]\nwidth = 1e12\n", 0);
    double radius = 0;
    numbers_in(text_at("//g[@fill = '#0000ff']/path/@d"), &radius, 1);
    cr_assert_eq(2 * radius + number_at("//g[@fill = '#0000ff']/@stroke-width"), 5);
    cr_assert_gt(radius, 1);
}
