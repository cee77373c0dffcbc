#include "lettering/lettering.h"
#include "plots/ticks.h"
#include "rendering.h"

#include <string.h>

TestSuite(lettering, .fini = forget);

#define AWKWARD "</script><b>]]> & 'x' $ {{title}} é"

#define AWKWARD_SCENE                                                                              \
    "[scene]\ntitle = \"" AWKWARD "\"\ndescription = \"" AWKWARD "\"\n" FLOOR                      \
    "[body b]\nradius = 0.2\nposition = 0, 1\nlabel = \"" AWKWARD "\"\n"                           \
    "[text t]\ntext = \"" AWKWARD "\"\n[plot p]\ny = b.y\ntitle = \"" AWKWARD "\"\n"

Test(lettering, the_authors_words_stay_words_in_an_svg) {
    render_still(AWKWARD_SCENE, 0);
    cr_assert_eq(number_at("count((//title | //desc | //text)[. = \"%s\"])", AWKWARD), 5);
    cr_assert_eq(number_at("count(//script | //b)"), 0);
}

Test(lettering, and_in_a_page) {
    const char *page = render(AWKWARD_SCENE, RENDER_HTML)->bytes;
    cr_assert_eq(occurrences(page, "</script>"), 2);
    cr_assert_eq(occurrences(page, "<b>"), 0);
    cr_assert_eq(occurrences(page, "<h1>&lt;/script&gt;&lt;b&gt;]]&gt; &amp; 'x' $ {{title}} é<"),
                 1);
}

static Box box_of_text(int index) {
    char element[64];
    snprintf(element, sizeof element, "(//text)[%d]", index);
    double size = number_at("%s/@font-size", element);
    Vec2 baseline = {number_at("%s/@x", element), number_at("%s/@y", element)};
    double half_width = words_size(text_at("%s", element), size, NO_WRAPPING).x / 2;
    Box letters = {{-half_width, -0.75 * size}, {half_width, 0.2 * size}};
    return box_moved(letters, vec_add(baseline, translation_of(element)));
}

static void assert_apart_and_in_view(int expected_count) {
    cr_assert_eq(number_at("count(//text)"), expected_count);
    for (int i = 1; i <= expected_count; i++) {
        cr_assert(box_holds((Box){{0, 0}, {960, 540}}, box_of_text(i)), "text %d is cut", i);
        for (int k = 1; k < i; k++) {
            cr_assert_not(boxes_meet(box_of_text(i), box_of_text(k)), "%d lies on %d", i, k);
        }
    }
}

Test(lettering, labels_of_bodies_that_cross_never_overlap) {
    for (int frame = 0; frame <= 120; frame += 3) {
        render_still("[scene]\nduration = 2\n[world]\ngravity = 0, 0\nrate = 60\n"
                     "[body runner]\nradius = 0.1\ncount = 5\ncollides_with = none\nlabel = true\n"
                     "position = 3 at {72 * i}\nvelocity = 3 at {72 * i + 180}\n"
                     "[text note]\ntext = finish\nposition = 0, 0.5\n",
                     frame / 60.0);
        assert_apart_and_in_view(6);
    }
}

Test(lettering, texts_at_one_place_are_stacked_unless_they_take_turns) {
    const char *scene = FLOOR "[text a]\ntext = first\nposition = 0, 3\nvanish = 1\n"
                              "[text b]\ntext = second\nposition = 0, 3\nappear = 1\n"
                              "[text c]\ntext = third\nposition = 0, 3\n[text d]\ntext = caption\n";
    render_still(scene, 0.9);
    assert_apart_and_in_view(3);
    double first = number_at("//text[. = 'first']/@y");
    render_still(scene, 1);
    assert_apart_and_in_view(3);
    cr_assert_eq(number_at("//text[. = 'second']/@y"), first);
}

Test(lettering, a_label_that_fits_is_on_its_body) {
    render_still(FIXED_VIEW "[body b]\nsize = 1, 1\nlabel = 5 kg\n[body c]\nradius = 0.1\n"
                            "position = 2, 0\nlabel = pea\n",
                 0);
    cr_assert_str_eq(text_at("//text[. = '5 kg']/@transform"), "translate(480 400)");
    cr_assert_lt(translation_of("//text[. = 'pea']").y, 385);
}

Test(lettering, long_text_wraps_and_loses_nothing) {
    render_still(FLOOR "[text t]\nposition = 0, 2\ntext = A note that is far too long for one line "
                       "of a figure, 日本語日本語日本語日本語日本語日本語日本語日本語\n",
                 0);
    cr_assert_geq(number_at("count(//tspan)"), 3);
    cr_assert_str_eq(text_at("//text"), "A note that is far too long for one line of a figure, "
                                        "日本語日本語日本語日本語日本語日本語日本語日本語");
}

Test(lettering, scales_print_numbers_of_any_size) {
    Arena arena = {0};
    Text text = {.arena = &arena};
    const double cases[][2] = {{0.30000000000000004, 0.1},
                               {-2, 1},
                               {1e-17, 0.5},
                               {1.5e9, 5e8},
                               {-4e-7, 2e-7},
                               {1000200, 100}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        text_add(&text, round_number_words(&arena, cases[i][0], cases[i][1]));
        text_add(&text, " ");
    }
    cr_assert_str_eq(text_string(&text), "0.3 −2 0 1.5×10⁹ −4×10⁻⁷ 1000200 ");
    arena_free(&arena);
}

#define WEDGE FIXED_VIEW "[body w]\nvertices = -4, 0, 8, 0, 8, 6\nlabel = wedge\n"

/* In pixels. Its slope runs through (80, 400) and rises by a half. */
static double height_over_wedge(void) {
    Vec2 label = translation_of("//text[. = 'wedge']");
    return 400 - (label.x - 80) / 2 - label.y;
}

Test(lettering, a_large_wedges_label_is_on_it_or_at_its_surface) {
    render_still(WEDGE "type = static\n", 0);
    cr_assert_lt(height_over_wedge(), -15);
    render_still(
        FIXED_VIEW "[body w]\nvertices = -4, 0, 2, 0, 2, 3\nlabel = wedge\narrows = velocity\n", 0);
    cr_assert(height_over_wedge() > 0 && height_over_wedge() < 50, "%g", height_over_wedge());
}
