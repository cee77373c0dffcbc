/* Free-body diagrams, read back from the drawn arrows and the legend's scale alone. */
#include "rendering.h"

#include <string.h>

TestSuite(arrows, .fini = forget);

#define ALL_FORCES "//g[@data-arrows != 'net' and @data-arrows != 'velocity']/path"
#define BLOCK "[body a]\nsize = 1, 1\nmass = 2\narrows = forces, net\n"
#define SPACE "[world]\ngravity = none\n"
#define SECOND "[scene]\nduration = 1\n"

/* In pixels, with y up. */
static Vec2 sum_of(const char *arrows) {
    Vec2 sum = {0, 0};
    for (int i = 1; i <= number_at("count(%s)", arrows); i++) {
        char arrow[256];
        snprintf(arrow, sizeof arrow, "(%s)[%d]", arrows, i);
        double outline[5];
        numbers_in(text_at("%s/@d", arrow), outline, 5);
        Vec2 tip = in_picture(arrow, (Vec2){outline[4], 0});
        sum = vec_add(sum, vec_sub(tip, in_picture(arrow, (Vec2){0, 0})));
    }
    return (Vec2){sum.x, -sum.y};
}

/* In the unit of the legend's sample that has this name. */
static Vec2 measured(const char *arrows, const char *sample) {
    double value = 0;
    double outline[5];
    cr_assert_eq(numbers_in(text_at("//text[starts-with(., '%s, ')]", sample), &value, 1), 1);
    numbers_in(text_at("//text[starts-with(., '%s, ')]/following-sibling::path/@d", sample),
               outline, 5);
    return vec_scale(sum_of(arrows), value / outline[4]);
}

static void assert_near(Vec2 got, Vec2 wanted, double tolerance) {
    cr_assert_leq(vec_length(vec_sub(got, wanted)), tolerance, "%g, %g for %g, %g", got.x, got.y,
                  wanted.x, wanted.y);
}

static bool has_symbol(const char *symbol) {
    return number_at("count(//text[. = '%s'])", symbol) == 1;
}

/* The first body's m·a is taken from its velocities a frame before and after. */
static void assert_adds_up(const char *scene, const char *const *symbols) {
    render_still(scene, 0.5);
    Run *run = rerun();
    Vec2 before = run_frame(run, 29)->bodies[0].velocity;
    Vec2 wanted = vec_scale(vec_sub(run_frame(run, 31)->bodies[0].velocity, before), 2 * 30);
    double pixel =
        vec_length(measured(ALL_FORCES "[1]", "scale")) / vec_length(sum_of(ALL_FORCES "[1]"));
    assert_near(measured(ALL_FORCES, "scale"), wanted, 1.5 * pixel);
    assert_near(measured("//g[@data-arrows = 'net']/path", "scale"), wanted, 1.5 * pixel);
    int count = 0;
    for (; symbols[count]; count++) {
        cr_assert(has_symbol(symbols[count]), "%s is missing", symbols[count]);
    }
    cr_assert_eq(number_at("count(" ALL_FORCES ")"), count);
}

#define ADDS_UP(scene, ...) assert_adds_up(SECOND scene, (const char *[]){__VA_ARGS__, NULL})

Test(arrows, a_push_and_an_event_add_up_with_friction) {
    ADDS_UP(BLOCK "position = 0, 0.5\nfriction = 0.3\n" FLOOR
                  "[force hand]\ntarget = a\nforce = {10 + 4 * time}, 5\nlabel = $P$\n"
                  "[event gust]\ntarget = a\ntime = 0\nuntil = 1\nforce = 6, 0\n",
            "mg", "N", "f", "P", "F");
}

Test(arrows, drag_and_damping_add_up) {
    ADDS_UP(BLOCK "velocity = 9, 4\ndrag = 0.3\nlinear_damping = 0.5\n", "mg", "FD", "Fdamp");
}

Test(arrows, attraction_and_a_potential_add_up) {
    ADDS_UP(BLOCK "velocity = 0, 1\n[body sun]\ntype = static\nradius = 1\nmass = 50\n"
                  "position = 5, 0\n" SPACE "attraction = 1\n"
                  "[force well]\ntarget = a\npotential = {3 * self.y}\n",
            "Fg", "F");
}

Test(arrows, joints_add_up_and_are_numbered) {
    ADDS_UP(BLOCK "[joint left]\ntype = rope\nbodies = a\nanchor_a = -2, 2\n"
                  "[joint right]\ntype = rod\nbodies = a\nanchor_a = 3, 2\n"
                  "[joint coil]\ntype = spring\nbodies = a\nanchor_a = 0, -2\nlength = 1\n"
                  "stiffness = 12\n",
            "mg", "T1", "T2", "Fs");
    ADDS_UP(BLOCK "[joint pin]\ntype = hinge\nbodies = a\nanchor = 1, 0\n", "mg", "R");
}

Test(arrows, those_on_a_sleeper_still_balance) {
    render_still("[scene]\nduration = 3\n" BLOCK "position = 0, 0.5\n" FLOOR, 3);
    cr_assert_eq(number_at("count(" ALL_FORCES ")"), 2);
    assert_near(sum_of(ALL_FORCES), (Vec2){0, 0}, 0.5);
}

Test(arrows, a_brief_push_is_not_cut_short) {
    render_still("[scene]\nduration = 4\n" BLOCK "position = 0, 0.5\n" FLOOR
                 "[force kick]\ntarget = a\nforce = 100, 0\nvanish = 0.1\n",
                 0.05);
    assert_near(measured("//g[@data-arrows = 'applied']/path", "scale"), (Vec2){100, 0}, 0.5);
}

Test(arrows, weight_is_resolved_along_a_slope) {
    render_still(SECOND "[body a]\nsize = 1, 1\nmass = 2\nangle = -30\nposition = 1 at 60\n"
                        "friction = 0\narrows = forces, components\n"
                        "[body ramp]\ntype = static\nsize = 20, 1\nangle = -30\n",
                 0.5);
    cr_assert(has_symbol("mg∥") && has_symbol("mg⊥"));
    assert_near(measured("//g[@class = 'mp-components']/path[1]", "scale"), (Vec2){8.496, -4.905},
                0.1);
    assert_near(measured("//g[@class = 'mp-components']/path", "scale"), (Vec2){0, -19.62}, 0.1);
}

Test(arrows, momentum_has_its_own_scale_and_components) {
    render_still(SECOND SPACE "[body a]\nradius = 1\nmass = 2\nvelocity = 3, 4\n"
                              "arrows = momentum, components\n",
                 0.5);
    assert_near(measured("//g[@data-arrows = 'momentum']/path", "momentum"), (Vec2){6, 8}, 0.02);
    assert_near(measured("//g[@class = 'mp-components']/path[2]", "momentum"), (Vec2){0, 8}, 0.02);
    cr_assert(has_symbol("p") && has_symbol("px") && has_symbol("py"));
}

#define TURNTABLE                                                                                  \
    "[body table]\ntype = kinematic\nradius = 0.1\nangular_velocity = 1 rad/s\n"                   \
    "collides_with = none\n[view]\nframe = table\ncenter = 0, 0\nwidth = 9.6\n"

Test(arrows, a_turning_frame_sees_a_still_body_circle_under_inertial_forces) {
    render_still(SECOND SPACE "[body a]\nradius = 0.2\nmass = 2\nposition = 2, 0\ncolor = #00f\n"
                              "arrows = forces, net, velocity\n" TURNTABLE,
                 1);
    Vec2 place = {2 * cos(1), -2 * sin(1)};
    assert_near(in_picture("//g[@fill = '#0000ff']/path", (Vec2){0, 0}),
                (Vec2){480 + 100 * place.x, 270 - 100 * place.y}, 0.2);
    assert_near(measured("//g[@data-arrows = 'velocity']/path", "velocity"),
                (Vec2){place.y, -place.x}, 0.01);
    assert_near(measured(ALL_FORCES, "scale"), vec_scale(place, -2), 0.03);
    assert_near(measured("//g[@data-arrows = 'net']/path", "scale"), vec_scale(place, -2), 0.03);
    cr_assert(has_symbol("Fcf") && has_symbol("FCor"));
}

Test(arrows, momenta_cancel_in_the_frame_of_the_centre_of_mass) {
    render_still(SECOND "[body a]\nradius = 0.1\nmass = 3\nvelocity = 4, 0\narrows = momentum\n"
                        "[body b]\nlike = a\nmass = 1\nvelocity = 0, 0\nposition = 0, 2\n"
                        "[view]\nframe = center_of_mass\n",
                 0.5);
    assert_near(measured("//g[@data-arrows = 'momentum']/path[1]", "momentum"), (Vec2){3, 0}, 0.02);
    assert_near(sum_of("//g[@data-arrows = 'momentum']/path"), (Vec2){0, 0}, 0.2);
}

Test(arrows, a_point_on_a_wheel_has_its_own_acceleration) {
    render_still(SECOND SPACE "[body a]\nradius = 1\nangular_velocity = 2 rad/s\n"
                              "[point p]\nbody = a\nposition = 1, 0\narrows = acceleration\n",
                 0.5);
    assert_near(measured("//g[@data-arrows = 'acceleration']/path", "acceleration"),
                (Vec2){-4 * cos(1), -4 * sin(1)}, 0.02);
}
