/* What formulas and measures mean to the loader. The run's tests have their values. */
#include "loading.h"

#define GRAINS "[body grain]\nradius = 1\ncount = 3\nlayout = row\n"
#define PEAK "[measure peak]\nvalue = ball.y\ntake = max\n"

Test(formulas, have_logic_and_further_functions) {
    const struct {
        const char *text;
        double value;
    } cases[] = {{"{1 < 2}", 1},
                 {"{2 + 1 <= 2}", 0},
                 {"{(1 = 1) + (1 != 1) + (2 ≥ 1)}", 2},
                 {"{not 1 > 2 and 0 or 3}", 1},
                 {"{not 1 or 1}", 1},
                 {"{1 or 1 and 0}", 1},
                 {"{not(0)}", 1},
                 {"{sign(-3) + sign(0)}", -1},
                 {"{hypot(3, 4)}", 5},
                 {"{hypot(3, 4, 12)}", 13},
                 {"{hypot(3 * 2^-700, 4 * 2^-700) * 2^700}", 5},
                 {"{clamp(5, 1, 2) + clamp(-5, 1, 2) + clamp(1.5, 1, 2)}", 4.5},
                 {"{if(1 > 2, 3, 4)}", 4},
                 {"{if(0 = 0, 1, 1 / 0)}", 1},
                 {"{0 and 1 / 0}", 0},
                 {"{deg(pi)}", 180},
                 {"{rad(180) / pi}", 1},
                 {"{log10(1000) + ln(1) + exp(0) + tanh(0)}", 4}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_expect_eq(value_of(cases[i].text), cases[i].value, "%s", cases[i].text);
    }
}

Test(formulas, leave_params_their_names) {
    const Description *scene = loaded(
        "[params]\ntime = 1\nnot = 2\nand = 3\nexp = 4\nsum = 5\na = 9\nb = 2\nball = 6\n" BALL
        "position = {time + not - 1 + and + exp + sum + ball}, {a-b + a-1.5 + a-1.e1}\n"
        "[body a-b]\nradius = 1\n[body a-1]\nradius = 1\n[expect]\nvalue = ball.x\nequals = {time "
        "* a-b} cm");
    EXPECT_AT(scene->bodies[0].position, 20, 13.5);
    cr_expect(scene->expectations->min.formula == SCENE_NONE &&
              scene->expectations->min.number == 0.07);
}

Test(formulas, warn_of_pi_only_outside_deg) {
    expect_warning(BALL "[plot]\ny = {sin(2 * pi * time)}", 4, "deg(");
    expect_no_warning(BALL "angle = {deg(pi)}\n[plot]\ny = {sin(deg(2 * pi * time))}");
}

Test(formulas, that_are_live_say_where_they_can_go) {
    const char *const keys[] = {"friction = {time}", "drag = {1 + ball.x}",
                                "angular_damping = {peak}", "restitution = {sum(ball.mass)}",
                                "sleep = {world.awake}"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        expect_error(formatted(BALL "%s\n" PEAK, keys[i]), 3,
                     "can go in a plot, when, value, equals, min, max, text and --columns");
    }
    expect_error("[params]\np = {2 * time}\n" BALL, 2, "'time' changes as the scene runs");
    expect_error(BALL GRAINS "[plot]\ny = {grain[time].x}", 8, "'time' changes");
    expect_error(BALL "[expect]\nvalue = time\nequals = 1\ntolerance = {time}", 6,
                 "'time' changes");
}

Test(formulas, say_what_is_wrong) {
    const char *const cases[][2] = {{"{bal.x + 1}", "did you mean 'ball'?"},
                                    {"{1 + big-bal.x}", "did you mean 'big-ball'?"},
                                    {"{ball.sped}", "did you mean 'speed'?"},
                                    {"{ball + 1}", "say what to measure"},
                                    {"{peek}", "did you mean 'peak'?"},
                                    {"{grain.x}", "by its index"},
                                    {"{sum(ball.x)}", "names no copies"},
                                    {"{sum(grain[0].x)}", "names no copies"},
                                    {"{sum(mean(grain.x))}", "names no copies"},
                                    {"{sum(grain.x * big-ball.x)}", "3 and 2 copies"},
                                    {"{mean(1, 2)}", "as in mean(grain.y)"},
                                    {"{0 < ball.x < 1}", "do not chain"},
                                    {"{if(time, 1)}", "three numbers"},
                                    {"{ln(0) * time}", "greater than 0"},
                                    {"{time && 1}", "'and'"},
                                    {"{time} s", "takes no unit"},
                                    {"{time} * 2", "one pair of braces"},
                                    {"{ball.touching(grain, ball)}", "one name"},
                                    {"{random(0, time)}", "never change"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_error(formatted("[expect]\nvalue = %s\nmin = 0\n" BALL GRAINS PEAK
                               "[body big-ball]\nlike = grain\ncount = 2\nlayout = row",
                               cases[i][0]),
                     2, cases[i][1]);
    }
}

Test(formulas, mark_the_place_within_the_braces) {
    const char *errors = scene_errors(load_text(BALL "[plot]\ny = {2 * ball.sped + 1}"));
    cr_expect(strstr(errors, "| y = {2 * ball.sped + 1}\n      |               ^~~~\n"), "%s",
              errors);
}

Test(formulas, have_limits) {
    const char *long_name = repeated("[body ", "a-", 120, "z]\nradius = 1\n[params]\na = 1\np = {");
    expect_error(repeated(long_name, "a-", 10000, "1}"), 5, "too much to work out");
    loaded(repeated(BALL "[plot]\ny = {time", "-1+1", 998, "}"));
    expect_error(repeated(BALL "[plot]\ny = {time", "-1+1", 999, "}"), 4, "the limit is 4000");
    expect_error(repeated(BALL "[plot]\ny = {", "not ", 64, "time}"), 4, "nested too deeply");
    expect_error(
        repeated(BALL "count = 100000\nlayout = row\n[plot]\ny =", " {sum(ball.x)}", 60, ""), 6,
        "too much to work out");
}

Test(measures, are_checked) {
    const char *const cases[][2] = {{"take = most", "max, min, mean"},
                                    {"at = always", "a number or end"},
                                    {"from = 1", "add 'take' or 'when'"},
                                    {"to = 1\nfrom = 2\ntake = max", "later than 'from'"},
                                    {"when = ball.y", "compare it"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_error(formatted(BALL "[measure]\nvalue = time\n%s", cases[i][0]), 5, cases[i][1]);
    }
    expect_error(BALL "[measure]\ntake = max", 3, "needs 'value'");
    expect_error(BALL "[measure]\nvalue = ball.y\ntake = count", 4, "compare it");
    expect_error(BALL PEAK "when = time > 1", 6, "cannot both");
    expect_error(BALL PEAK "[params]\npeak = 1", 3, "already means something");
    expect_error(BALL "[measure 2nd]\nvalue = time", 3, "start it with a letter");
    expect_error(BALL "[expect]\nvalue = time\nmin = 0\nto = 1", 6, "at = always");
}

Test(measures, cannot_need_themselves) {
    expect_error(BALL "[measure a]\nvalue = {b + 1}\n[measure b]\nvalue = time\nwhen = a > 1", 3,
                 "its own value");
    loaded(repeated(BALL, "[measure m%d]\nvalue = m%d\n", 63, "[measure m63]\nvalue = time"));
    expect_error(repeated(BALL, "[measure m%d]\nvalue = m%d\n", 64, "[measure m64]\nvalue = time"),
                 131, "the limit is 64");
}
