/* A file as people save and type it gives the same description as its clean twin. */
#include "loading.h"
#include "schema.h"
#include <locale.h>
#include <stdlib.h>

static const char CLEAN[] = "[scene]\ntitle = Größe 𝛑\n[body ball]\nradius = 0.5\nposition = -1, "
                            "2\nangle = 30\ncolor = red\n";

static const char *with_each(const char *text, char old, const char *replacement) {
    const char *result = "";
    for (const char *found = strchr(text, old); found;
         text = found + 1, found = strchr(text, old)) {
        result = formatted("%s%.*s%s", result, (int)(found - text), text, replacement);
    }
    return formatted("%s%s", result, text);
}

Test(untidy, utf8_with_a_byte_order_mark) {
    expect_same(formatted("\xef\xbb\xbf%s", CLEAN), CLEAN);
}

Test(untidy, utf16_in_either_byte_order) {
    static const uint16_t UNITS[] = u"\ufeff[scene]\r\ntitle = Größe 𝛑\r\n[body ball]\r\nradius = "
                                    u"0.5\r\nposition = -1, 2\r\nangle = 30\r\ncolor = red\r\n";
    unsigned char bytes[sizeof UNITS];
    for (size_t high = 0; high < 2; high++) {
        for (size_t i = 0; i < sizeof UNITS / 2; i++) {
            bytes[2 * i + high] = UNITS[i] >> 8;
            bytes[2 * i + 1 - high] = UNITS[i] & 0xff;
        }
        expect_same_bytes(bytes, sizeof bytes - 2, CLEAN);
    }
}

Test(untidy, any_line_ends) {
    expect_same(with_each(CLEAN, '\n', "\r\n"), CLEAN);
    expect_same(with_each(CLEAN, '\n', "\r"), CLEAN);
    expect_same("[body ball]\rradius = 1\r\nmass = 2\nangle = 3", BALL "mass = 2\nangle = 3\n");
    expect_error("[body ball]\r\n\rradius = 1\n\r\nmass = 0", 5, "mass");
}

Test(untidy, indentation_tabs_and_unusual_spaces) {
    expect_same(with_each(CLEAN, '\n', "  \n\n    "), CLEAN);
    expect_same(with_each(CLEAN, '\n', "\t\n\t"), CLEAN);
    expect_same(with_each(CLEAN, ' ', "\t"), CLEAN);
    expect_same(with_each(CLEAN, ' ', "\u00a0"), CLEAN);
    expect_same(with_each(CLEAN, ' ', "\u202f"), CLEAN);
    expect_same(BALL "  [body b]\n  radius = 2", BALL "[body b]\nradius = 2");
}

Test(untidy, an_invisible_character_anywhere_but_in_a_title) {
    static const char PLAIN[] =
        "; it\n[params]\nr = 0.5\n[body ball] ; c\nradius = {r} m\ntype = "
        "kinematic\nposition = -1,\n25 # d\ncolor = \"#e44\"\n[plot]\ny = ball.x";
    const char *const marks[] = {
        "\u00ad", "\u200e", "\u200f",    "\u200c", "\u200d", "\u061c", "\xe2\x80\xaa\xe2\x80\xac",
        "\u2063", "\ufe0f", "\U000e0001"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        for (int at = 0; at < (int)sizeof PLAIN; at++) {
            expect_same(formatted("%.*s%s%s", at, PLAIN, marks[i], PLAIN + at), PLAIN);
        }
    }
    cr_expect_eq(loaded_with(BALL, "\u200eball.ma\u00adss=1\u200e2", NULL)->bodies[0].mass, 12);
}

Test(untidy, a_space_of_no_width_parts_a_list_but_no_word_or_number) {
    expect_same(BALL "ma\u200bss = 1\u20602\ntype = dyna\ufeffmic\nposition = 1\u200b2",
                BALL "mass = 12\nposition = 1, 2");
}

Test(untidy, titles_and_names_keep_the_invisible_characters_that_they_need) {
    cr_expect_str_eq(loaded(BALL "la\u00adbel = Ge\u00adwicht!\u200f")->bodies[0].looks.label,
                     "Ge\u00adwicht!\u200f");
    cr_expect_str_eq(loaded("[body می\u200cرود]\nradius = 1")->bodies[0].name, "می\u200cرود");
}

Test(untidy, a_markdown_fence) {
    expect_same(formatted("```ini\n%s```\n", CLEAN), CLEAN);
    expect_same(formatted("  ~~~~ {.moonphys caption=\"a\"}\n%s  ~~~~", CLEAN), CLEAN);
    expect_error("```\n" BALL "mass = 0\n```", 4, "mass");
}

Test(untidy, a_semicolon_at_the_end_of_a_value) {
    expect_same("[params]\nr = 1;\n[body ball];\nradius = {r};\nmass = 12 kg;; ; heavy\ncolor = "
                "#e44; # red\ntype = dynamic;\nposition = 1,\n2;\n[plot]\ny = ball.x;",
                BALL "mass = 12\ncolor = #e44\nposition = 1, 2\n[plot]\ny = ball.x");
    cr_expect_str_eq(loaded(BALL "label = so;")->bodies[0].looks.label, "so;");
    expect_error(BALL "position = 1; 2;", 3, "a list is parted by commas");
}

Test(untidy, units_in_words) {
    const char *const cases[][2] = {{"0.6 meters", "0.6 m"},
                                    {"1 Metre", "1 m"},
                                    {"3 millimetres", "3 mm"},
                                    {"3 Centimeters", "3 cm"},
                                    {"2 kilometres per hour", "2 km/h"},
                                    {"2 kph", "2 km/h"},
                                    {"2 cm/sec", "2 cm/s"},
                                    {"2 meters per second squared", "2 m/s²"},
                                    {"5 grams", "5 g"},
                                    {"5 kilos", "5 kg"},
                                    {"2 mins", "2 min"},
                                    {"2 hours", "2 h"},
                                    {"9 milliseconds", "9 ms"},
                                    {"3 revs", "3 turns"},
                                    {"2 radians/second", "2 rad/s"},
                                    {"4 kilonewtons", "4 kN"},
                                    {"4 newton-metres", "4 N·m"},
                                    {"4 N*s/m", "4 N·s/m"},
                                    {"4 N.m", "4 N·m"},
                                    {"4 kilojoules", "4 kJ"},
                                    {"4 hertz", "4 Hz"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_same(formatted("[params]\np = %s\n" BALL "mass = {p}", cases[i][0]),
                    formatted("[params]\np = %s\n" BALL "mass = {p}", cases[i][1]));
    }
    expect_same(BALL "velocity = 3 metres per second at 90 degrees", BALL "velocity = 0, 3");
    expect_error(BALL "mass = 2 metres", 3, "'metres' is not a unit of mass");
    expect_error(BALL "appear = 2 m*s", 3, "not a unit");
}

Test(untidy, letter_case_where_it_changes_a_unit) {
    expect_same(BALL
                "position = 384 Mm, 5 mm\nvelocity = 2 Mm/s, 2 MM/S\nappear = 2 Ms\nmass = 3 G",
                BALL "position = 384e6, 0.005\nvelocity = 2e6, 0.002\nappear = 2e6\nmass = 0.003");
    const Word params[] = {{"nm", 5e-9}, {"Nm", 5},    {"NM", 5},    {"ns", 5e-9}, {"Ns", 5},
                           {"kn", 5000}, {"G", 0.005}, {"H", 18000}, {"mS", 0.005}};
    for (size_t i = 0; i < COUNT_OF(params); i++) {
        const char *text =
            formatted("[params]\np = 5 %s\n" BALL "position = {p}, 0", params[i].name);
        cr_expect_eq(loaded(text)->bodies[0].position.x, params[i].value, "%s", params[i].name);
    }
    const char *const others[] = {"mN", "Mg", "T"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        expect_error(formatted("[params]\np = 5 %s\n" BALL, others[i]), 2, "unknown unit");
    }
    expect_same(BALL "[event]\ntime = 1\ntarget = ball\ntorque = 5 nm\nimpulse = 2 ns, 0",
                BALL "[event]\ntime = 1\ntarget = ball\ntorque = 5\nimpulse = 2, 0");
}

Test(untidy, units_from_atoms_to_orbits) {
    expect_same(BALL "position = 2 au, 3 µm\nmass = 1.5 t\nappear = 4 ns\nvanish = 2 years", BALL
                "position = 299195741400, 3e-6\nmass = 1500\nappear = 4e-9\nvanish = 63115200");
    expect_same(BALL "position = 7 nanometres, 3 μm\nmass = 2 tonnes\nappear = 4 us\nvanish = 1 yr",
                BALL "position = 7e-9, 3e-6\nmass = 2000\nappear = 4e-6\nvanish = 31557600");
    expect_same("[params]\np = 2 kW\nq = 3 kg*m^2\n" BALL "position = {p}, {q}",
                BALL "position = 2000, 3");
}

Test(untidy, a_zero_needs_no_unit) {
    expect_same(BALL "position = 20 cm, {1 - 1}\n[world]\ngravity = 0, -9.81 m/s2",
                BALL "position = 0.2, 0");
    expect_error(BALL "position = 0 cm, 20", 3, "a unit goes on every number");
    expect_error(BALL "velocity = 0,5 m/s", 3, "may be a decimal comma");
}

Test(untidy, a_comma_that_may_mark_thousands_is_warned_of) {
    expect_warning(BALL "velocity = 1,500", 3, "read as the two numbers 1 and 500");
    expect_same(BALL "velocity = 1,500", BALL "velocity = 1, 500");
    expect_warning(BALL "position = -12,500.5", 3, "-12 and 500.5");
    expect_no_warning(
        BALL "velocity = 1, 500\nposition = (1,500)\n[view]\nsize = 960,540\ncenter = 0,500");
    expect_no_warning(BALL "velocity = 1,50\nposition = 1,5000\n[view]\ncenter = 1,-500");
}

Test(untidy, colons_and_spaces_in_headers) {
    expect_same(with_each(CLEAN, '=', ":"), CLEAN);
    expect_same("[  body   ball ]\nradius=1", BALL);
    cr_expect_str_eq(loaded(BALL "label: a = b: c")->bodies[0].looks.label, "a = b: c");
}

Test(untidy, any_letter_case) {
    expect_same("[BODY ball]\nRadius = 1\nTYPE = Kinematic\nVisible = NO\nangle = 1 RAD\ncolor = "
                "RED\nvelocity = 2 AT 0\n[View]\nfollow = BALL\n[Plot]\ny = Ball.VX, TIME",
                BALL "type = kinematic\nvisible = no\nangle = 1 rad\ncolor = red\nvelocity = 2, "
                     "0\n[view]\nfollow = ball\n[plot]\ny = ball.vx, time");
    cr_expect_eq(loaded("[params]\nm = 1\nM = 2\n" BALL "mass = {10 * M + m}")->bodies[0].mass, 21);
    cr_expect_str_eq(loaded("[body Ball]\nradius = 1")->bodies[0].name, "Ball");
}

Test(untidy, quoted_values) {
    expect_same("[scene]\ntitle = “Größe 𝛑”\n[body ball]\nradius = \"0.5\"\nposition = “-1, 2” ; "
                "here\nangle = '30'\ncolor = ‘red’",
                CLEAN);
    expect_same(BALL BOB "[joint j]\ntype = rod\nbodies = \"ball\", \"bob\"",
                BALL BOB "[joint j]\ntype = rod\nbodies = ball, bob");
    cr_expect_str_eq(loaded(BALL "label = \" a ; b # {c} \" ; said")->bodies[0].looks.label,
                     " a ; b # {c} ");
    cr_expect_str_eq(loaded(BALL "label = \"Up\" she said")->bodies[0].looks.label,
                     "\"Up\" she said");
    cr_expect_str_eq(loaded(BALL "label = 'tis Newton's")->bodies[0].looks.label, "'tis Newton's");
}

Test(untidy, comments) {
    expect_same(
        "; a = 1\n  # [body b]\n[body ball] ; it\nradius = 1 ; m\ncolor = #e44 # red\nmass = 2\t#",
        BALL "color = #e44\nmass = 2");
    cr_expect_str_eq(loaded(BALL "label = C#;no #1")->bodies[0].looks.label, "C#;no #1");
}

Test(untidy, a_long_comment_sets_no_key) {
    for (int length = 180; length < 220; length++) {
        expect_same(formatted(BALL ";%*smass = 5\nangle = 1 ;%*sdrag = 2", length, "", length, ""),
                    BALL "angle = 1");
    }
}

Test(untidy, ways_to_write_a_number) {
    expect_same(
        BALL
        "position = −1, –2e−1\nmass = .5\ndrag = 5.\nangle = +5°\nappear = 1E3\nvelocity = -0, 0",
        BALL "position = -1, -0.2\nmass = 0.5\ndrag = 5\nangle = 5\nappear = 1000");
}

Test(untidy, ways_to_write_a_list) {
    const char *clean = "[body]\ntype = static\npoints = 0, 0, 1, 5, 2, 0";
    const char *const lists[] = {"0 0 1 5 2 0",
                                 "\n  0, 0,\n  1, 5, 2, 0",
                                 "; x, y\n0 0 1 5 2 0",
                                 "(0,0), (1,5), (2,0)",
                                 "(0 0)(1 5)(2 0)",
                                 "[[0, 0], [1, 5], [2, 0]]",
                                 "0,0 1,5 2,0",
                                 "0,0,1,5,2,0",
                                 "0,0, 1,5, 2,0",
                                 "0, 0, 1, 5, 2, 0,",
                                 "0, 0, ; start\n\n; top\n  1, 5,\n2, 0",
                                 "[0, 0],\n[1, 5],\n[2, 0]"};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        expect_same(formatted("[body]\ntype = static\npoints = %s", lists[i]), clean);
    }
    expect_same(BALL "position = 1, 2,\nmass = 3,\n[body b]\nradius = 2",
                BALL "position = 1, 2\nmass = 3\n[body b]\nradius = 2");
    expect_same(BALL "velocity = 0\n[world]\ngravity = none", BALL "[world]\ngravity = 0, 0");
    expect_error(BALL "position = 1,\n; y\n2 kg", 5, "'kg' is not a unit");
}

Test(untidy, british_spellings) {
    expect_same(BALL "colour = red\n[view]\ncentre = 1, 2",
                BALL "color = red\n[view]\ncenter = 1, 2");
    expect_error(BALL "colour = red\ncolor = red", 4, "twice");
}

Test(untidy, a_line_of_100_kilobytes) {
    const char *text =
        repeated("[body]\ntype = static\npoints = ", "%d.5, -%d, ", 8000, "0, 7\nangle = 90");
    cr_assert_gt(strlen(text), 100000);
    const Description *scene = loaded(text);
    cr_assert_eq(shape_of(scene, 0, 0)->points.count, 8001);
    EXPECT_AT(points_of(scene, 0, 0)[7999], 7999.5, -8000);
    EXPECT_NEAR(scene->bodies[0].angle, 90 * DEGREE);
}

Test(untidy, names_of_200_letters) {
    const char *stem = repeated("", "я", 199, "");
    const Description *scene = loaded(formatted(
        "[params]\n%sa = 1\n%sb = 2\n[body %sa]\nradius = {%sa}\n[body %sb]\nradius = {%sb}", stem,
        stem, stem, stem, stem, stem));
    cr_expect_str_eq(scene->bodies[1].name, formatted("%sb", stem));
    cr_expect_eq(shape_of(scene, 1, 0)->radius, 2);
    for (int length = 190; length < 205; length++) {
        stem = repeated("", "p", length, "");
        cr_expect_eq(
            loaded(formatted("[params]\n%s = 3\n" BALL "mass = {%s}", stem, stem))->bodies[0].mass,
            3);
    }
}

Test(untidy, polygons_however_they_are_listed) {
    const char *const lists[] = {"0 0, 0 2, 2 2, 2 0",
                                 "0 0, 2 0, 2 2, 0 2, 1e-17 1e-300",
                                 "2 2, 0 2, 0 0, 2 0",
                                 "0 0, 2 0, 2 2, 0 2, 0 0",
                                 "0 0, 1 0, 2 0, 2 2, 2 2, 0 2, 0 1",
                                 "1 0, 2 0, 2 2, 0 2, 0 0, 0.5 0, 1 0"};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        expect_same(formatted("[body]\nvertices = %s", lists[i]),
                    "[body]\nvertices = 0 0, 2 0, 2 2, 0 2");
    }
    expect_same("[body]\nvertices = 0 0, 0.1 0.3, 0.3 0.9, 0 1",
                "[body]\nvertices = 0 0, 0.3 0.9, 0 1");
}

Test(untidy, a_locale_with_a_decimal_comma) {
    setenv("LOCPATH", LOCALE_FOLDER, 1);
    cr_assert_not_null(setlocale(LC_NUMERIC, "comma"));
    cr_assert_str_eq(localeconv()->decimal_point, ",");
    const Description *scene = loaded(BALL "mass = 2.5\nlabel = {1 / 8} kg");
    cr_expect_eq(scene->bodies[0].mass, 2.5);
    cr_expect_str_eq(scene->bodies[0].looks.label, "0.125 kg");
    setlocale(LC_NUMERIC, "C");
}

Test(untidy, text_stays_text) {
    cr_expect_str_eq(loaded(BALL "[scene]\ntitle = </script> ]]> & \"a\" 100% %s − 1,")->title,
                     "</script> ]]> & \"a\" 100% %s − 1,");
}
