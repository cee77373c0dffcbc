/* Trails, strobes, arrows, the grid and plots, against motions known in closed form. */
#include "rendering.h"

#include <string.h>

TestSuite(figures, .fini = forget);

/* 100 pixels a second, from x = 280. */
#define PUCK                                                                                       \
    "[world]\ngravity = 0, 0\n" FIXED_VIEW                                                         \
    "[body puck]\ncolor = #f00\nsize = 0.2, 0.2\nposition = -2, 0\nvelocity = 1, 0\n"

#define WEIGHT "#d55e00"
#define NORMAL "#0072b2"
#define FRICTION "#e69f00"
#define VELOCITY "#009e73"

static void assert_trail(double skipped, double drawn) {
    double dashes[4];
    cr_assert_eq(numbers_in(text_at("//@stroke-dasharray"), dashes, 4), 4);
    cr_assert_float_eq(dashes[1], skipped, 0.8);
    cr_assert_float_eq(dashes[2], drawn, 0.8);
    cr_assert_gt(dashes[3], 400);
}

Test(figures, a_trail_covers_its_last_seconds) {
    render_still(PUCK "trail = 1.5\n", 1);
    assert_trail(0, 100);
    render_still(PUCK "trail = 1.5\n", 3.5);
    assert_trail(200, 150);
    cr_assert_str_eq(text_at("//path[@stroke-dasharray]/@d"), "m280 400 400 0");
    render_still(PUCK "trail = all\n", 3.5);
    assert_trail(0, 350);
}

Test(figures, nothing_of_a_trail_shows_before_its_body_appears) {
    render_still(PUCK "trail = 1.5\nappear = 1\n", 0.9);
    cr_assert_eq(number_at("count(//path)"), 0);
    render_still(PUCK "trail = 1.5\nappear = 1\n", 2);
    assert_trail(0, 100);
}

Test(figures, ghosts_are_equal_times_apart_even_between_frames) {
    render_still(PUCK "strobe = 0.33\n[scene]\nfps = 10\n", 2);
    cr_assert_eq(number_at("count(//g[starts-with(@fill, 'rgba(255,0,0')]/path)"), 7);
    Box last = bounds_of_polygon("//g[starts-with(@fill, 'rgba(255,0,0')]/path[7]");
    cr_assert_float_eq(box_center(last).x, 280 + 6 * 33, 0.01);
}

/* The fifth number of an arrow's outline is the x of its tip. */
static double length_of_arrow(const char *element) {
    double numbers[5];
    cr_assert_eq(numbers_in(text_at("%s/@d", element), numbers, 5), 5, "no %s", element);
    return fabs(numbers[4]);
}

Test(figures, a_free_body_diagram_is_to_one_scale) {
    render_still("[body ramp]\ntype = static\nsize = 8, 1\nangle = 30\nfriction = 1\n"
                 "[body block]\nsize = 1, 1\nmass = 2\nangle = 30\nposition = 1 at 120\n"
                 "arrows = forces\n",
                 3);
    double weight = length_of_arrow("//g[@fill='" WEIGHT "']/path");
    cr_assert_float_eq(length_of_arrow("//g[@fill='" NORMAL "']/path") / weight, 0.866, 0.01);
    cr_assert_float_eq(length_of_arrow("//g[@fill='" FRICTION "']/path") / weight, 0.5, 0.01);
    double sample = length_of_arrow("//text[. = 'scale, 10 N']/following-sibling::path");
    cr_assert_float_eq(weight / sample, 1.962, 0.01);
    cr_assert_eq(number_at("count(//text[. = 'weight' or . = 'normal' or . = 'friction'])"), 3);
    cr_assert_eq(number_at("count(//text[. = 'joint'])"), 0);
}

Test(figures, a_velocity_arrow_points_along_the_motion_and_reverses) {
    const char *scene = "[scene]\nduration = 2\n[body b]\nradius = 0.2\nvelocity = 0, 9.81\n"
                        "arrows = velocity\n";
    const double cases[][2] = {{0, -1}, {0.5, -0.5}, {1.5, 0.5}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        render_still(scene, cases[i][0]);
        double outline[5];
        double transform[3];
        numbers_in(text_at("//g[@fill='" VELOCITY "']/path/@d"), outline, 5);
        numbers_in(text_at("//g[@fill='" VELOCITY "']/path/@transform"), transform, 3);
        cr_assert_float_eq(fabs(transform[2]), 90, 0.1);
        cr_assert_float_eq(outline[4] * transform[2] / 90, 118.8 * cases[i][1], 0.5);
    }
}

Test(figures, a_body_at_rest_has_no_arrows_of_noise) {
    render(FLOOR "[body b]\nsize = 1, 1\nposition = 0, 0.5\narrows = velocity, acceleration\n"
                 "sleep = false\n",
           RENDER_SVG);
    cr_assert_eq(number_at("count(//text)"), 0);
}

Test(figures, a_grid_has_round_squares_coordinates_and_a_scale) {
    render_still(FLOOR FIXED_VIEW "grid = true\n", 0);
    cr_assert_eq(number_at("count(//text[. = '0.5 m'])"), 1);
    cr_assert_eq(number_at("count(//path[contains(@d, 'M530 0V540M580 0V540')])"), 1);
    cr_assert_eq(number_at("//text[. = '−3']/@x"), 180);
}

#define PLOT "//g[@class='mp-plot']"

Test(figures, a_plots_dot_and_cursor_read_true_on_its_axes) {
    render_still("[scene]\nduration = 2\n[body b]\nradius = 1\nposition = 0, 19.905\n"
                 "[plot p]\ntitle = Height\ny = b.y\n",
                 1);
    cr_assert_eq(number_at("count(" PLOT "/text[. = 'Height' or . = 'time (s)' or . = 'b.y (m)'])"),
                 3);
    Vec2 dot = translation_of(PLOT "/circle");
    cr_assert_float_eq(dot.x, number_at(PLOT "/g/text[. = '1'][@text-anchor='middle']/@x"), 1);
    cr_assert_float_eq(dot.x, translation_of(PLOT "/path[@transform]").x, 0.3);
    double baseline = number_at(PLOT "/g/text[. = '15'][@text-anchor='end']/@y");
    cr_assert_float_eq(dot.y, baseline - 5, 1);
}

Test(figures, several_curves_are_named_and_one_whose_body_is_absent_has_no_dot) {
    render_still("[body a]\nradius = 1\n[body b]\nradius = 1\nposition = 5, 0\nappear = 2\n"
                 "[plot p]\ny = a.energy, b.kinetic_energy\n",
                 1);
    cr_assert_eq(number_at("count(" PLOT "/text[. = 'energy (J)' or . = 'b.kinetic_energy'])"), 2);
    cr_assert_eq(number_at("count(" PLOT "/circle)"), 1);
}

Test(figures, a_conserved_quantity_looks_level) {
    render_still("[body b]\nradius = 1\nmass = 1\nposition = 0, 50\n[plot p]\ny = b.energy\n", 0);
    double curve[4];
    numbers_in(text_at(PLOT "/path[starts-with(@d, 'm')]/@d"), curve, 4);
    cr_assert(curve[2] > 200 && fabs(curve[3]) < 1);
}

Test(figures, so_does_one_that_is_a_balance_near_zero) {
    render_still("[body b]\nradius = 0.1\nposition = 1, 0\n[plot p]\ny = world.energy\n"
                 "[joint j]\ntype = rod\nbodies = b\nanchor_a = 0, 0\n",
                 0);
    cr_assert_leq(occurrences(text_at(PLOT "/path[starts-with(@d, 'm')]/@d"), " "), 5);
}

Test(figures, so_does_a_drift_of_microns_in_the_centre_or_the_angular_momentum) {
    const char *quantities[] = {"world.center_x", "world.center_y", "a.angular_momentum"};
    for (int i = 0; i < 3; i++) {
        char scene[512];
        snprintf(scene, sizeof scene,
                 "[world]\ngravity = none\n"
                 "[body a]\nradius = 0.1\nmass = 3\nposition = -0.3, -0.7\nvelocity = 1e-6, -1e-6\n"
                 "[body b]\nradius = 0.1\nmass = 1\nposition = 0.9, 2.1\n"
                 "[joint j]\ntype = spring\nbodies = a, b\nstiffness = 9\nlength = 2.5\n"
                 "[plot p]\ny = %s\n",
                 quantities[i]);
        render_still(scene, 0);
        double curve[4];
        numbers_in(text_at(PLOT "/path[starts-with(@d, 'm')]/@d"), curve, 4);
        cr_assert(curve[2] > 200 && fabs(curve[3]) < 1, "%s", quantities[i]);
    }
}

Test(figures, every_plot_lies_within_the_picture) {
    char scene[512] = "[body b]\nradius = 1\n";
    for (int count = 1; count <= 7; count++) {
        size_t length = strlen(scene);
        snprintf(scene + length, sizeof scene - length, "[plot p%d]\ny = b.y\n", count);
        render_still(scene, 4);
        for (int plot = 1; plot <= count; plot++) {
            char dot[64];
            snprintf(dot, sizeof dot, "(" PLOT ")[%d]/circle", plot);
            cr_assert(box_holds((Box){{400, 20}, {960, 520}}, box_of_disc(translation_of(dot), 0)));
        }
    }
}

Test(figures, a_conveyors_dashes_move_at_its_speed) {
    render_still(FLOOR "surface_speed = 0.5\n" FIXED_VIEW, 3);
    cr_assert_float_eq(number_at("//@stroke-dashoffset"), -150, 0.05);
}

#define CURVE PLOT "/path[starts-with(@d, 'm')]"

Test(figures, a_curve_takes_its_bodys_colour_and_label) {
    render_still(
        "[body a]\nradius = 1\ncount = 2\nposition = {3 * i}, 0\nlabel = cart {i}\n"
        "[plot p]\ny = a[1].speed, a[0].speed\n[plot q]\ny = a[1].x, a[1].y, world.energy\n",
        1);
    cr_assert_eq(number_at("count(" PLOT "/text[. = 'cart 0' or . = 'cart 1'])"), 2);
    cr_assert_eq(number_at("count(" PLOT "/text[. = 'y of cart 1 (m)'])"), 1);
    const char *const looks[] = {"#e69f00", "#0072b2", "#e69f00", "#e69f006 4", "#0072b2"};
    for (int i = 1; i <= 5; i++) {
        cr_assert_str_eq(
            text_at("concat((" CURVE ")[%d]/@stroke, (" CURVE ")[%d]/@stroke-dasharray)", i, i),
            looks[i - 1]);
    }
}

Test(figures, a_curve_breaks_where_a_direction_wraps_on_either_axis) {
    render_still(
        "[world]\ngravity = 0, 0\n[body b]\nradius = 0.1\nposition = 1, 0\nvelocity = 0, 3\n"
        "[joint j]\ntype = rod\nbodies = b\nanchor_a = 0, 0\n"
        "[plot p]\ny = j.angle\n[plot q]\nx = j.angle\ny = time\n",
        0);
    cr_assert_eq(occurrences(text_at("(" CURVE ")[1]/@d"), "m"), 3);
    cr_assert_eq(occurrences(text_at("(" CURVE ")[2]/@d"), "m"), 3);
}

Test(figures, a_trail_lies_over_other_bodies) {
    render_still(PUCK "trail = all\n[body b]\nradius = 1\ncolor = #00f\ncollides_with = none\n", 3);
    cr_assert_eq(number_at("count(//g[@fill='#0000ff']/following::path[@stroke-dasharray])"), 1);
}

Test(figures, an_arrow_has_an_edge_of_paper_outside_it) {
    render_still(PUCK "arrows = velocity\n", 1);
    cr_assert_geq(number_at("//g[@fill='" VELOCITY
                            "'][@stroke='#ffffff'][@paint-order='stroke']/@stroke-width"),
                  2);
}

Test(figures, a_view_that_follows_a_marker_shows_what_it_marks) {
    render_still(
        "[world]\ngravity = 0, 0\n[view]\nfollow = dot\n[body cart]\nsize = 4, 2\ncolor = #f00\n"
        "[body dot]\nradius = 0.01\nposition = 1, 0\ncollides_with = none\n",
        0);
    Box cart = bounds_of_polygon("//g[@fill='#ff0000']/path");
    cr_assert(box_holds((Box){{0, 0}, {960, 540}}, cart) && box_size(cart).x > 100);
}

Test(figures, a_plot_takes_the_authors_names) {
    render_still(PUCK "[plot p]\ny = puck.x, puck.y\nlabels = $x_{1,2}$, up (a, b)\n"
                      "x_label = $t$ (s)\ny_label = place\n",
                 1);
    cr_assert_eq(number_at("count(" PLOT
                           "/text[. = 'x1,2' or . = 'up (a, b)' or . = 't (s)' or . = 'place'])"),
                 4);
    cr_assert_eq(number_at("count(" PLOT "/text)"), 4);
}

Test(figures, a_curve_ends_at_the_edges_of_the_ranges_given) {
    const char *scene =
        PUCK "[scene]\nfps = 3\n[plot p]\ny = puck.x\nx_range = 0.5, 3.5\ny_range = -2, 0.5\n";
    render_still(scene, 1);
    cr_assert_eq(number_at("count(" PLOT "/circle | " PLOT "/path[@transform])"), 2);
    double frame[4];
    double curve[40];
    numbers_in(text_at(PLOT "/path[contains(@d, 'V') and contains(@d, 'H')]/@d"), frame, 4);
    int count = numbers_in(text_at(CURVE "/@d"), curve, 40);
    Vec2 end = {0, 0};
    for (int i = 0; i + 1 < count; i += 2) {
        end = vec_add(end, (Vec2){curve[i], curve[i + 1]});
    }
    /* The frame is its left, top, bottom and right. The puck is at -1.5 at 0.5 s, and at 0.5 at 2.5
     * s. */
    cr_assert_float_eq(curve[0], frame[0], 0.3);
    cr_assert_float_eq(curve[1], frame[2] - (frame[2] - frame[1]) / 5, 0.3);
    cr_assert_float_eq(end.x, frame[0] + (frame[3] - frame[0]) * 2 / 3, 0.5);
    cr_assert_float_eq(end.y, frame[1], 0.3);
    render_still(scene, 4);
    cr_assert_eq(number_at("count(" PLOT "/circle | " PLOT "/path[@transform])"), 0);
}
