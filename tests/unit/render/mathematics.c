/* Mathematics in text, from the scene's file to the svg and the page. */
#include "rendering.h"
#include "support/styled_text.h"

#include <string.h>

TestSuite(mathematics, .fini = forget);

#define GAP "\u00a0"
#define THIN "\u202f"

static const char *shown(const char *typed) {
    char scene[256];
    snprintf(scene, sizeof scene, "[params]\nlow = 5\n" FLOOR "[text t]\ntext = %s\n", typed);
    render_still(scene, 0);
    return text_at("//text");
}

Test(mathematics, it_is_set_in_italics_greek_and_scripts) {
    cr_assert_str_eq(shown("so $F_N = mg\\cos\\theta$ holds"),
                     "so FN" GAP "=" GAP "mg" THIN "cos" THIN "θ holds");
    cr_assert_eq(number_at("count(//tspan[@font-style='italic'])"), 4);
    cr_assert_eq(number_at("count(//tspan[contains(., 'cos')][@font-style])"), 0);
    cr_assert_gt(number_at("//tspan[. = 'N'][@font-size='75%%']/@dy"), 0);
    cr_assert_eq(number_at("sum(//@dy)"), 0);
    cr_assert_str_eq(shown("$x^{-low}$ is {low}"), "x−low is 5");
    cr_assert_lt(number_at("//tspan[. = '−']/@dy"), 0);
}

Test(mathematics, roots_and_fractions_are_bracketed_in_the_line) {
    cr_assert_str_eq(shown("$\\sqrt{\\frac{m}{k_1}}$"), "√(m/k1)");
    cr_assert_str_eq(shown("$\\frac{a-b}{2c}$"), "(a" GAP "−" GAP "b)/(2c)");
    cr_assert_str_eq(shown("$30^\\circ\\text{ or so}$"), "30° or so");
}

Test(mathematics, prices_stay_prices) {
    const char *const cases[][2] = {{"$5 or $10"},
                                    {"$5-$10"},
                                    {"US$5, AU$7"},
                                    {"5$, 6$ or 7 $"},
                                    {"$$"},
                                    {"a $ b $ c"},
                                    {"${low}-${2 * low}", "$5-$10"},
                                    {"{low}$/{low}$", "5$/5$"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_assert_str_eq(shown(cases[i][0]), cases[i][cases[i][1] != NULL]);
        cr_assert_eq(number_at("count(//tspan)"), 0);
    }
}

Test(mathematics, a_fault_is_named) {
    const char *const cases[][2] = {
        {"$\\thetta$",
         "unknown command '\\thetta' in mathematics; the commands are \\alpha \\beta"},
        {"$\\Sin$", "unknown command"},
        {"$a\\$", "unknown command"},
        {"$x_{1$", "a { is not closed"},
        {"$x}$", "a } closes nothing"},
        {"$x^$", "something must follow"},
        {"$\\text a$", "in braces"},
        {"${{{{{{{{{x}}}}}}}}}$", "more than 8 deep"}};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *problem = math_check(&arena, span_of(cases[i][0]));
        cr_assert(problem && strstr(problem, cases[i][1]), "%s", cases[i][0]);
    }
    cr_assert_null(math_check(&arena, span_of("${{{{{{{{x}}}}}}}}$")));
    arena_free(&arena);
}

Test(mathematics, a_line_never_breaks_inside_it) {
    render_still(FLOOR "[text t]\nposition = 0, 2\ntext = The distance fallen from rest is $h = g "
                       "t^2 / 2 + 0$ here\n",
                 0);
    cr_assert_eq(number_at("count(//text/tspan[starts-with(., 'h')][contains(., '0 here')])"), 1);
}

Test(mathematics, a_pages_title_has_it_too) {
    const char *page = render("[scene]\ntitle = On $v_0<c$\n" FLOOR, RENDER_HTML)->bytes;
    cr_assert_eq(occurrences(page, "<h1>On <i>v</i><sub>0</sub>" GAP "&lt;" GAP "<i>c</i></h1>"),
                 1);
    cr_assert_eq(occurrences(page, "<title>On v0"), 1);
}

Test(mathematics, forces_of_one_kind_on_one_body_are_numbered) {
    render_still(
        "[body left]\ntype = static\nsize = 4, 1\nangle = -30\nposition = 1 at 240\nfriction = 0\n"
        "[body right]\nlike = left\nangle = 30\nposition = 1 at 300\n"
        "[body ball]\nradius = 0.5\nfriction = 0\narrows = forces\n",
        1);
    cr_assert_eq(number_at("count(//text[. = 'N1' or . = 'N2' or . = 'mg'])"), 3);
    render_still(FLOOR "[body b]\nsize = 1, 1\nposition = 0, 0.5\narrows = forces\n", 1);
    cr_assert_eq(number_at("count(//text[. = 'N']/tspan[@font-style='italic'])"), 1);
}
