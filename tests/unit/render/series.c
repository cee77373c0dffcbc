/* Many runs in one figure. */
#include "rendering.h"

#include <string.h>

TestSuite(series, .fini = forget);

/* It ends at x = a. */
#define SLIDE                                                                                      \
    "[params]\na = 2\n[world]\ngravity = none\n" FLOOR                                             \
    "[body b]\nradius = 0.2\nposition = 0, 1\nvelocity = {a}, 0\nlabel = ball\n"                   \
    "arrows = velocity\n[measure far]\nvalue = b.x\n"
#define SECOND "[scene]\nduration = 1\n"
#define ARROWS "(//g[@data-arrows]/path)"

#define THREE(arrangement) ((Swept){arrangement, 2, 3, {1, 2, 4}})

static double arrow_x(int index, bool of_tip) {
    char arrow[64];
    snprintf(arrow, sizeof arrow, ARROWS "[%d]", index);
    double outline[5];
    numbers_in(text_at("%s/@d", arrow), outline, 5);
    return of_tip ? outline[4] : translation_of(arrow).x;
}

static void assert_one_view_and_scale(void) {
    cr_assert_float_eq(
        (arrow_x(3, false) - arrow_x(2, false)) / (arrow_x(2, false) - arrow_x(1, false)), 2, 0.01);
    cr_assert_float_eq(arrow_x(3, true) / arrow_x(1, true), 4, 0.02);
}

Test(series, panels_share_one_view_and_do_not_meet) {
    render_swept(SECOND SLIDE "[text c]\ntext = all\n[text d]\ntext = at {b.x}\n",
                 THREE(ARRANGE_PANELS), RENDER_SVG, 1);
    assert_one_view_and_scale();
    cr_assert_eq(number_at("count(//text[. = 'a = 1 m' or . = 'a = 2 m' or . = 'a = 4 m'])"), 3);
    cr_assert_eq(number_at("count(//text[. = 'all'])"), 1);
    cr_assert_str_eq(text_at("(//text[starts-with(., 'at ')])[3]"), "at 4.00");
    Vec2 size = {number_at("(//svg//svg)[1]/@width"), number_at("(//svg//svg)[1]/@height")};
    Vec2 step = vec_sub(translation_of("(//svg//svg)[2]"), translation_of("(//svg//svg)[1]"));
    Vec2 end = vec_add(translation_of("(//svg//svg)[3]"), size);
    cr_assert(step.x >= size.x || step.y >= size.y);
    cr_assert(end.x <= 960 && end.y <= 540);
}

Test(series, an_overlay_gives_each_run_a_hue_and_draws_the_rest_once) {
    render_swept(SECOND SLIDE "[plot p]\ny = b.x\n", THREE(ARRANGE_OVERLAY), RENDER_SVG, 1);
    assert_one_view_and_scale();
    cr_assert_eq(number_at("count(//svg//svg)"), 1);
    cr_assert_eq(number_at("count(//text[. = 'ball'])"), 1);
    cr_assert_eq(number_at("count(//g[@pointer-events]/path)"), 1, "the floor is hatched again");
    static const char *const HUES[] = {"#0072b2", "#e69f00", "#009e73"};
    for (int i = 0; i < 3; i++) {
        cr_assert_eq(number_at("count(//g[@class = 'mp-plot']/path[@stroke = '%s'])", HUES[i]), 1);
        cr_assert_eq(number_at("count(//svg//svg//circle[@fill = '%s'])", HUES[i]), 1);
    }
}

Test(series, an_overlay_keeps_the_ground_of_a_run_that_still_has_it) {
    static const char SCENE[] = "[params]\na = 1\n[scene]\nduration = 3\n" FLOOR
                                "vanish = {a}\n[body b]\nsize = 1, 1\nposition = 0, 0.5\n";
    render_swept(SCENE, THREE(ARRANGE_OVERLAY), RENDER_SVG, 1.5);
    cr_assert_eq(number_at("count(//g[@pointer-events]/path)"), 2, "two floors are left");
    cr_assert_eq(number_at("count(//g[starts-with(@fill, 'rgba')]/path)"), 5, "all have a hue");
}

Test(series, an_overlay_labels_a_fixed_mark_for_each_run_that_places_it_differently) {
    render_swept(SECOND SLIDE "[dimension own]\nfrom = 0, {a}\nto = {a}, {a}\n"
                              "[line shared]\nfrom = 0, 3\nto = 4, 3\nlabel = level\n",
                 THREE(ARRANGE_OVERLAY), RENDER_SVG, 0);
    for (int length = 1; length <= 4; length *= 2) {
        cr_assert_eq(number_at("count(//text[starts-with(., '%d.00')])", length), 1);
    }
    cr_assert_eq(number_at("count(//g[@class = 'mp-mark'][@stroke = '#009e73'])"), 1);
    cr_assert_eq(number_at("count(//text[. = 'level'])"), 1);
}

Test(series, a_shorter_run_rests_at_its_end) {
    render_swept("[scene]\nduration = {a}\nplays_in = 1\n" SLIDE "[text d]\ntext = at {b.x}\n",
                 THREE(ARRANGE_OVERLAY), RENDER_SVG, 2);
    static const char *const WANTED[] = {"at 1.00", "at 4.00", "at 8.00"};
    for (int i = 0; i < 3; i++) {
        cr_assert_str_eq(text_at("(//text[starts-with(., 'at ')])[%d]", i + 1), WANTED[i]);
    }
}

#define POINT "(//g[@class = 'mp-runs']//circle)"

Test(series, a_still_of_a_slider_is_as_written_with_a_point_for_each_run) {
    render_swept(SECOND SLIDE "[plot p]\nx = a\ny = {far^2}\n",
                 (Swept){ARRANGE_SLIDER, 2, 3, {4, 1, 2}}, RENDER_SVG, 0);
    cr_assert_eq(number_at("count(" ARROWS ")"), 1);
    cr_assert_eq(number_at("count(" POINT ")"), 3);
    cr_assert_float_eq(number_at("(" POINT "[3]/@cy - " POINT "[2]/@cy) div (" POINT
                                 "[2]/@cy - " POINT "[1]/@cy)"),
                       4, 0.01);
    cr_assert_eq(number_at("//g[@class = 'mp-plot']/circle/@cx"), number_at(POINT "[2]/@cx"));
    cr_assert_eq(number_at("count(//text[. = 'a (m)'])"), 1);
}

Test(series, a_page_stores_what_its_runs_share_once) {
    static const char SCENE[] = SECOND SLIDE "[body wheel]\nradius = 0.1\nposition = 0, 3\n"
                                             "velocity = 3, 0\ncount = 40\ncollides_with = none\n"
                                             "linear_damping = {1 + i / 10}\n" FIXED_VIEW;
    size_t one = render_swept(SCENE, (Swept){ARRANGE_SLIDER, 2, 1, {2}}, RENDER_HTML, 0)->size;
    const Result *page = render_swept(SCENE, THREE(ARRANGE_SLIDER), RENDER_HTML, 0);
    cr_assert_eq(occurrences(page->bytes, "pointer-events=\"none\""), 1);
    cr_assert_eq(occurrences(page->bytes, "\"names\""), 1);
    cr_assert_lt(page->size - one, 2 * 3000, "%zu", page->size - one);
}
