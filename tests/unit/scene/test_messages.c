/* A file that is wrong or ambiguous gets one message, which names the cause. */
#include "loading.h"

Test(messages, quote_the_line_and_mark_the_place) {
    cr_expect_str_eq(scene_errors(load_text("[body ball]\nraduis = 1")),
                     "test.ini:2: error: unknown key 'raduis' in [body]; did you mean 'radius'?\n"
                     "    2 | raduis = 1\n"
                     "      | ^~~~~~\n");
    cr_expect(strstr(scene_errors(load_text("[params]\n\t球é = 1 oz ; light\n" BALL)),
                     "    2 |  球é = 1 oz ; light\n"
                     "      |          ^~\n"));
}

Test(messages, show_only_part_of_a_long_line) {
    const char *errors = scene_errors(
        load_text(repeated("[body]\npoints = ", "1, ", 500, repeated("oops", ", 1", 500, ""))));
    cr_expect(strstr(errors, "| ...1, 1") && strstr(errors, "1, oops, 1") &&
                  strstr(errors, "...\n"),
              "%s", errors);
    cr_expect_lt(strlen(errors), 400);
}

Test(messages, come_all_at_once_in_the_order_of_their_lines) {
    const char *errors = scene_errors(load_text("[view]\nfollow = nobody\n" BALL
                                                "mass = 0\nangle = x\nfoo = 1\n[scene]\nfps = 0"));
    const int lines[] = {2, 5, 6, 7, 9};
    cr_expect_eq(count_in(errors, ": error: "), 5);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        errors = strstr(errors, formatted("test.ini:%d: ", lines[i]));
        cr_assert_not_null(errors);
    }
}

Test(messages, stop_at_twenty) {
    const char *errors =
        scene_errors(load_text(repeated("", "[body b%d]\nradius = -%d\n", 50, "")));
    cr_expect_eq(count_in(errors, ": error: "), 20);
    cr_expect(strstr(errors, "more than these 20"));
}

Test(messages, one_slip_makes_one_message) {
    expect_error("[defaults]\nmass = -1\n" BALL BOB, 2, "mass");
    expect_error("[params]\nr = {1 / 0}\nd = {2 * r}\n" BALL "mass = {d}", 2, "divides by zero");
    expect_error("[bdoy x]\nradius = 1\n[joint j]\ntype = hinge\nbodies = x", 1,
                 "did you mean 'body'?");
    expect_error("[body a]\nraduis = 1\n[body b]\nlike = a", 2, "radius");
    expect_error("[body cup]\n[shape side]\nbody = cpu\nsize = 1, 1", 3, "did you mean 'cup'?");
    expect_error("[body a]\ntype = static\npionts = 0, 0,\n1, 1", 3, "did you mean 'points'?");
    expect_error(BALL "count = 9\nposition = {i}, 0\nmass = {4 - i}", 5, "(when i is 4)");
    expect_error(BALL "count = 3\nspacing = 2", 4, "without 'layout'");
    expect_error("[body a]\nshape = polygon\npoints = 0 0, 1 0, 0 1", 3,
                 "did you mean 'vertices'?");
    expect_error(BALL "cuont = 3\nlayout = row", 3, "did you mean 'count'?");
    expect_error("[body a]\ntpye = static\npoints = 0, 0, 1, 1", 2, "did you mean 'type'?");
    expect_error("[body a]\ntype = statik\npoints = 0, 0, 1, 1", 2, "did you mean 'static'?");
}

Test(messages, decimal_commas) {
    expect_error("[body ball]\nradius = 0,5", 2, "decimal comma: write 0.5");
    expect_error("[body ball]\nradius = 2,5 cm", 2, "decimal comma: write 2.5");
    expect_error(BALL "mass = 1,500", 3, "thousands");
    expect_error(BALL "position = 0,05", 3, "decimal comma: write 0.05");
    expect_error(BALL "position = 1 000", 3, "write 1000");
    expect_error(BALL "mass = {2,5 * 2}", 3, "decimal comma");
    const char *doubt = "may be a decimal comma: write a point";
    expect_error(BALL "count = 2\nlayout = row\nspacing = 1,5", 5, doubt);
    expect_error(BALL "[world]\ngravity = -9,81", 4, "or a space after the comma");
    expect_error("[body]\ntype = static\npoints = 0,5, 1,5", 3, doubt);
    expect_error("[body]\ntype = static\npoints = 0 0,5 1 1,5", 3, doubt);
    expect_error(BALL "position = 1,5, 2", 3, doubt);
    expect_error(BALL "velocity = 1,5 at 30", 3, doubt);
    expect_error("[body]\nsize = 0,5", 2, "decimal comma");
}

Test(messages, tight_commas_that_can_only_part_numbers) {
    EXPECT_AT(loaded(BALL "position = 1,5")->bodies[0].position, 1, 5);
    EXPECT_AT(loaded(BALL "[world]\ngravity = 0,-9")->world.gravity, 0, -9);
    EXPECT_AT(loaded(BALL "[world]\ngravity = 0,0")->world.gravity, 0, 0);
    EXPECT_AT(loaded(BALL "[world]\ngravity = 1.5,2")->world.gravity, 1.5, 2);
    cr_expect_eq(loaded(BALL "count = 2,3\nlayout = grid")->body_count, 6);
}

Test(messages, units_and_arithmetic) {
    expect_error(BALL "[joint j]\ntype = hinge\nbodies = ball\nlimits = -1, 1 rad", 6,
                 "a unit goes on every number or on none");
    expect_error(BALL "position = 1 cm, 2", 3, "every number or on none");
    const char *const sums[] = {"1-2",    "1 - 2", "1+2",    "1/2, 0",     "2 * 3, 0",
                                "{1}{2}", "pi, 0", "2pi, 0", "sqrt(2), 0", "(1+2), 0"};
    for (size_t i = 0; i < sizeof sums / sizeof *sums; i++) {
        expect_error(formatted(BALL "position = %s", sums[i]), 3, "in braces");
    }
    expect_error("[params]\nm = 2\n" BALL "mass = m", 5, "as in {m}");
    expect_error(BALL "mass = 2 lb", 3,
                 "'lb' is not a unit of mass, which takes a bare number or kg, g");
    expect_error(BALL "mass = 2 m", 3, "not a unit of mass");
    expect_error(BALL "friction = 50%", 3, "not a unit of friction");
    expect_error("[body]\nsize = 2 x 1", 2, "parted by commas");
}

Test(messages, malformed_numbers) {
    expect_error(BALL "mass =", 3, "no value");
    expect_error(BALL "mass = heavy", 3, "needs a number here, not 'heavy'");
    expect_error(BALL "mass = 1.2.3", 3, "one point");
    expect_error(BALL "mass = 1;kg", 3, "space before its ';'");
    expect_error(BALL "mass = 1 #kg", 3, "after its '#'");
    expect_error(BALL "color = #888 #grey", 3, "after its '#'");
    expect_error(BALL "type = static // fixed", 3, "not '//'");
    expect_error(BALL "mass = 2×10^30", 3, "as in 2e30");
    expect_error(BALL "position = (1, 2) cm", 3, "every number or on none");
    expect_error(BALL "position = 1，2", 3, "full-width");
    expect_error(BALL "mass = 1 2", 3, "takes one number");
    expect_error(BALL "position = 1", 3, "takes two numbers");
    expect_error(BALL "position = 1,, 2", 3, "needs a number");
    expect_error(BALL "position = (1, 2", 3, "not closed");
    expect_error(BALL "position = 1, 2)", 3, "brackets go around a pair");
    expect_error(BALL "velocity = 1 at", 3, "missing");
    expect_error(BALL "[world]\ngravity = 9.81", 4, "as in 0, -9.81");
    expect_error("[body]\nvertices = 0 0, 1 0, 1", 2, "two numbers for each point");
}

Test(messages, unknown_words_and_the_nearest_known) {
    expect_error(BALL "[joint j]\ntype = hinge\nbodies = blal", 5,
                 "unknown body 'blal'; did you mean 'ball'?");
    expect_error(FLOOR "layer = ground\n" BALL "collides_with = grund", 7,
                 "unknown layer 'grund'; did you mean 'ground'?");
    expect_error(BALL "color = oragne", 3, "did you mean 'orange'?");
    expect_error(BALL "color = e44e44", 3, "did you mean '#e44e44'?");
    expect_error(BALL "type = fixed", 3, "did you mean 'static'?");
    expect_error(BALL "type = wobbly", 3, "write dynamic, static or kinematic");
    expect_error(BALL "trail = true", 3, "write a number, all or none");
    expect_error(BALL "tra\tl = 1", 3, "unknown key 'tra l'");
    expect_error(BALL "bounce = 1", 3, "did you mean 'restitution'?");
    expect_error(BALL "angular velocity = 1", 3, "did you mean 'angular_velocity'?");
    expect_error(BALL "[scene]\ngravity = 0, 0", 4, "it belongs in [world]");
    expect_error(BALL "[plot]\nzzz = 1", 4, "the keys are under [plot] in the manual");
    expect_error(BALL "zzz = 1", 3, "in [body]; the keys are under [body] in the manual");
    expect_error(BALL "[floor]", 3, "as in [body floor]");
    expect_error(BALL "[spring s]", 3, "type = spring");
    expect_error("[params]\nslope = 1\n" BALL "angle = {Slope}", 5, "did you mean 'slope'?");
    expect_error(BALL "angle = {sqr(2)}", 3, "did you mean 'sqrt'?");
}

Test(messages, numbers_out_of_range) {
    expect_error("[body]\nradius = -1", 2, "radius must be a finite number greater than 0");
    expect_error(BALL "mass = 0", 3, "mass must be a finite number greater than 0");
    expect_error(BALL "restitution = 1.5", 3, "from 0 to 1");
    expect_error(BALL "friction = -1", 3, "at least 0");
    expect_error(BALL "count = 2.5", 3, "a whole number from 1 to");
    const char *const unbounded[] = {
        "nan", "inf", "-inf", "1e999", "{1/0}", "{10^400}", "1e99999999999999999999"};
    for (size_t i = 0; i < sizeof unbounded / sizeof *unbounded; i++) {
        expect_error(formatted("[body]\nradius = %s", unbounded[i]), 2,
                     "radius must be a finite number greater than 0");
        expect_error(formatted(BALL "angle = %s", unbounded[i]), 3,
                     "angle must be a finite number");
    }
}

Test(messages, a_key_or_a_name_twice) {
    expect_error(BALL "\nRadius = 2", 4, "twice, on line 2 and line 4");
    expect_error(BALL "[body BALL]\nradius = 2", 3, "twice, on line 1 and line 3");
    expect_error(BALL "[text ball]\ntext = a", 3, "twice");
    expect_error("[world]\n" BALL "[world]", 4, "twice, on line 1 and line 4");
    expect_error("[params]\na = 1\na = 2\n" BALL, 3, "twice, on line 2 and line 3");
}

Test(messages, polygons) {
    expect_error("[body]\nvertices = 0 0, 4 0, 4 4, 2 1, 0 4", 2,
                 "concave at vertex 4 (2, 1); build it from convex parts, with a [shape]");
    expect_error("[body]\nvertices = 0 4, 2 1, 4 4, 4 0, 0 0", 2, "concave at vertex 2 (2, 1)");
    expect_error("[body]\nvertices = 0 0, 2 2, 2 0, 0 2", 2,
                 "crosses itself after vertex 3 (2, 0)");
    expect_error("[body]\nvertices = 1 at 0, 1 at 144, 1 at 288, 1 at 72, 1 at 216", 2,
                 "crosses itself");
    expect_error("[body]\nvertices = 0 0, 1 0, 0 1, 0 0, 1 0, 0 1", 2, "crosses itself");
    expect_error("[body]\nvertices = 0 0, 1 1, 2 2", 2, "flat: vertex 2 (1, 1)");
    expect_error("[body]\nvertices = 0 0", 2, "flat");
}

Test(messages, loops) {
    expect_error("[body a]\nlike = b\n[body b]\nlike = c\n[body c]\nlike = a", 6,
                 "loop: c -> a -> b -> c");
    expect_error("[body a]\nlike = a", 2, "loop: a -> a");
    expect_error("[params]\na = {b + 1}\nb = {2 * a}\n" BALL "mass = {a}", 3, "loop: b -> a -> b");
    expect_error(repeated("[params]\n", "p%d = {p%d}\n", 99, "p99 = {p0}\n" BALL), 101,
                 "p6 -> ... -> p99");
    expect_error("[scene]\nseed = {s}\n[params]\ns = {floor(random(0, 9))}\n" BALL, 4,
                 "seed cannot depend");
}

Test(messages, files_that_are_no_scene) {
    expect_error("", 1, "empty");
    expect_error("\xef\xbb\xbf \r\n", 1, "empty");
    expect_error("; nothing\n[scene]\nduration = 1", 1, "no bodies");
    expect_error(BALL "label = Gr\xf6\xdf", 3, "not UTF-8");
    expect_error(BALL "label = \xed\xa0\x80", 3, "not UTF-8");
    expect_error(BALL "label = \xc0\xaf", 3, "not UTF-8");
    expect_error(BALL "label = \xf4\x90\x80\x80", 3, "not UTF-8");
    expect_error(BALL "label = \xfc\x84\x80\x80\x81\x81", 3, "not UTF-8");
    static const char PICTURE[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    cr_expect(
        strstr(scene_errors(load_input((SceneInput){.bytes = PICTURE, .size = sizeof PICTURE})),
               "binary file"));
    static const char HALF_A_PAIR[] = "\xff\xfe[\0\x35\xd8]\0";
    cr_expect(strstr(scene_errors(load_input(
                         (SceneInput){.bytes = HALF_A_PAIR, .size = sizeof HALF_A_PAIR - 1})),
                     "UTF-8"));
}

Test(messages, control_characters) {
    expect_error(BALL "label = a\x1b[2J", 3, "control character (U+001B)");
    cr_expect_null(strchr(scene_errors(load_text(BALL "label = a\x1b[2J")), '\x1b'));
    expect_error(BALL "label = a\xc2\x85", 3, "control character (U+0085)");
    expect_error(BALL "label = a\xef\xbf\xbf", 3, "U+FFFF");
    static const char WITH_ZERO[] = BALL "label = a\0b";
    cr_expect(strstr(
        scene_errors(load_input((SceneInput){.bytes = WITH_ZERO, .size = sizeof WITH_ZERO - 1})),
        ":3: error: there is a control character (U+0000)"));
}

Test(messages, names) {
    expect_error("[body red ball]\nradius = 1", 1, "space");
    expect_error("[body a.b]\nradius = 1", 1, "'.'");
    expect_error("[body a→b]\nradius = 1", 1, "'→'");
    expect_error(BALL "[body ball[0]]\nradius = 1", 3, "one copy cannot have a section");
    expect_error(BALL "[world earth]", 3, "takes no name");
    const char *const taken[] = {"scene",  "World", "view", "defaults",
                                 "params", "all",   "none", "time"};
    for (size_t i = 0; i < sizeof taken / sizeof *taken; i++) {
        expect_error(formatted("[body %s]\nradius = 1", taken[i]), 1, "taken");
    }
    expect_error(BALL "[params]\na-b = 1", 4, "starts with a letter");
    expect_error(BALL "[params]\n2a = 1", 4, "starts with a letter");
    expect_error(BALL "[params]\npi = 3", 4, "taken");
    cr_expect_str_eq(loaded("[body 球-м_₁2]\nradius = 1")->bodies[0].name, "球-м_₁2");
    cr_expect_str_eq(loaded("[Body]\nradius = 1")->bodies[0].name, "body");
}

Test(messages, lines_that_are_nothing) {
    expect_error("title = a\nfps = 1\n" BALL, 1, "in no section");
    expect_error("[body ball]\nradius 1", 2, "no '='");
    expect_error(BALL "= 1", 3, "key = value");
    expect_error(BALL "position = 1, 2\n3, 4", 4, "end the line before with a comma");
    expect_error("[body ball\nradius = 1", 1, "not closed");
    expect_error("[body ball] radius = 1", 1, "alone on its line");
    expect_error(BALL "label = \"a ; b", 3, "quote is not closed");
    expect_error(BALL "label = the set {a}", 3, "put double quotes around the text");
}
