/* Numbers, units, {arithmetic} and params. */
#include "loading.h"
#include <stdlib.h>

static double uniform(uint64_t *state, double least, double most) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return least + (most - least) * (double)(*state >> 11) * 0x1p-53;
}

Test(numbers, are_correctly_rounded) {
    cr_expect_eq(value_of("0.1"), 0.1);
    cr_expect_eq(value_of("9007199254740993"), 9007199254740992.0);
    cr_expect_eq(value_of("2.2250738585072011e-308"), 0x0.fffffffffffffp-1022);
    cr_expect_eq(value_of("1.7976931348623157e308"), DBL_MAX);
    cr_expect_eq(value_of("1e-999"), 0);
    cr_expect_eq(value_of(repeated("9007199254740993.", "0", 2000, "")), 9007199254740992.0);
    cr_expect_eq(value_of(repeated("9007199254740993.", "0", 2000, "1")), 9007199254740994.0);
    cr_expect_eq(value_of(repeated("0.", "0", 2000, "25e2001")), 2.5);
}

Test(numbers, read_back_to_the_same_bits) {
    uint64_t state = 1;
    for (int i = 0; i < 2000; i++) {
        double wanted = ldexp(uniform(&state, -1, 1), (int)uniform(&state, -1000, 1000));
        double got = 0;
        cr_assert(scene_read_number(formatted("%.17g", wanted), &got) && got == wanted);
    }
    for (int i = 0; i < 2000; i++) {
        const char *text = formatted("%.*e", i % 17, uniform(&state, 0, 1) * pow(10, i % 61 - 30));
        double got = 0;
        cr_assert(scene_read_number(text, &got) && got == strtod(text, NULL), "%s", text);
    }
    const char *const refused[] = {"", "-", "1 ", "1,5", "nan", "1e999", "0x10", "1e"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        double unused = 0;
        cr_expect_not(scene_read_number(refused[i], &unused), "%s", refused[i]);
    }
}

Test(numbers, take_units) {
    expect_same(
        "[body]\nradius = 2.3 cm\nmass = 2kg\nposition = 1 km, 7mm\nappear = 250 ms\nvanish = 2 "
        "min\nangle = 0.25 turns\nangular_velocity = 3000 rpm\nsurface_speed = {2 + 3} cm/s",
        "[body]\nradius = 0.023\nmass = 2\nposition = 1000, 0.007\nappear = 0.25\nvanish = "
        "120\nangle = 90\nangular_velocity = 18000\nsurface_speed = 0.05");
    const SceneBody *body =
        loaded(BALL "angle = 1.57 rad\nangular_velocity = 0.1 rad/s\nvelocity = 36 km/h at 90°")
            ->bodies;
    cr_expect(body->angle == 1.57 && body->angular_velocity == 0.1);
    EXPECT_AT(body->velocity, 0, 10);
}

Test(numbers, make_a_vector_by_length_and_angle) {
    EXPECT_AT(loaded(BALL "velocity = 14 at 12")->bodies[0].velocity, 14 * cos(12 * DEGREE),
              14 * sin(12 * DEGREE));
    EXPECT_AT(loaded(BALL "velocity = 2 at -1 rad")->bodies[0].velocity, 2 * cos(1), -2 * sin(1));
    expect_same(BALL "velocity = 3 at 180", BALL "velocity = -3, 0");
    expect_error("[body]\nsize = 1 at 30", 2, "takes two numbers");
}

Test(arithmetic, gives_exact_answers) {
    static const struct {
        const char *text;
        double value;
    } CASES[] = {{"1 + 2 * 3", 7},
                 {"(1 + 2) * 3", 9},
                 {"8 / 4 / 2", 1},
                 {"1 - 2 - 3", -4},
                 {"-2^2", -4},
                 {"2^3^2", 512},
                 {"2^-1", 0.5},
                 {"(-2)^3", -8},
                 {"0^0", 1},
                 {"0^0.5", 0},
                 {"8^(1/3)", 2},
                 {"10^-3", 0.001},
                 {"10^308", 1e308},
                 {"-1%3", 2},
                 {"1%-3", -2},
                 {"5.5 % 2", 1.5},
                 {"2 × 3 − 1", 5},
                 {"--2", 2},
                 {"sqrt(9)", 3},
                 {"abs(-2)", 2},
                 {"floor(-0.5)", -1},
                 {"ceil(0.2)", 1},
                 {"round(2.5)", 3},
                 {"min(3, 1, 2)", 1},
                 {"max(0,5)", 5},
                 {"sin(30)", 0.5},
                 {"cos(90°)", 0},
                 {"cos(-240)", -0.5},
                 {"sin(-450)", -1},
                 {"tan(45)", 1},
                 {"asin(0.5)", 30},
                 {"acos(-1)", 180},
                 {"acos(0.5)", 60},
                 {"atan(1)", 45},
                 {"atan2(-1, -1)", -135},
                 {"pi", 3.141592653589793},
                 {"i", 0}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        double got = value_of(formatted("{%s}", CASES[i].text));
        cr_expect_eq(got, CASES[i].value, "%s is %.17g", CASES[i].text, got);
    }
}

Test(arithmetic, agrees_with_the_c_library) {
    uint64_t state = 2;
    for (int i = 0; i < 200; i++) {
        double base = exp(uniform(&state, -20, 20));
        double exponent = uniform(&state, -9, 9);
        double wanted = pow(base, exponent);
        cr_expect_float_eq(value_of(formatted("{%.17g ^ %.17g}", base, exponent)), wanted,
                           wanted * DBL_EPSILON);
        double ratio = uniform(&state, -1, 1);
        EXPECT_NEAR(value_of(formatted("{asin(%.17g)}", ratio)), asin(ratio) / DEGREE);
        EXPECT_NEAR(value_of(formatted("{acos(%.17g)}", ratio)), acos(ratio) / DEGREE);
        EXPECT_NEAR(value_of(formatted("{sin(%.17g)}", 720 * ratio)), sin(720 * ratio * DEGREE));
        EXPECT_NEAR(value_of(formatted("{cos(%.17g)}", 720 * ratio)), cos(720 * ratio * DEGREE));
    }
}

Test(arithmetic, says_what_is_wrong) {
    const char *const cases[][2] = {{"{sqrt(-1)}", "at least 0"},
                                    {"{asin(2)}", "from -1 to 1"},
                                    {"{tan(90)}", "no value"},
                                    {"{(-8)^0.5}", "must be whole"},
                                    {"{1 % 0}", "divides by zero"},
                                    {"{0^-1}", "not a finite number"},
                                    {"{1 +}", "missing"},
                                    {"{}", "missing"},
                                    {"{(1 + 2}", "'(' is not closed"},
                                    {"{1 + 2", "'{' is not closed"},
                                    {"{2pi}", "write '*'"},
                                    {"{2 ** 3}", "'^'"},
                                    {"{1, 2}", "braces of its own"},
                                    {"{sqrt()}", "takes one number"},
                                    {"{sqrt(1, 2)}", "takes one number"},
                                    {"{min(1)}", "two or more"},
                                    {"{random(1, 2, 3)}", "takes two numbers"},
                                    {"{g}", "under [params]"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_error(formatted(BALL "angle = %s", cases[i][0]), 3, cases[i][1]);
    }
    expect_error(BALL "[world]\nattraction = {i}", 4, "no copies");
}

Test(arithmetic, works_in_text_switches_and_counts) {
    const Description *scene =
        loaded("[scene]\ntitle = {2 / 3} of {10^7}, {-0}, {1e-7}}\ndescription = \"{2 / 3}\"\n" BALL
               "count = {0.3 / 0.1}\nlayout = row\nlabel = no. {i + 1}\nvisible = {i % 2}");
    cr_expect_str_eq(scene->title, "0.666667 of 10000000, 0, 1e-07}");
    cr_expect_str_eq(scene->summary, "{2 / 3}");
    cr_assert_eq(scene->body_count, 3);
    cr_expect_str_eq(scene->bodies[2].looks.label, "no. 3");
    cr_expect(!scene->bodies[0].looks.visible && scene->bodies[1].looks.visible);
}

Test(params, come_in_any_order_and_may_have_units) {
    const SceneBody *body = loaded(BALL "mass = {a}\nangle = {θ}\n[params]\na = {b * e3 + 1e3}\nb "
                                        "= 200 cm\ne3 = {min(min, 4)}\nmin = 3\nθ = 0.5 turns")
                                ->bodies;
    cr_expect_eq(body->mass, 1006);
    EXPECT_NEAR(body->angle, 180 * DEGREE);
    cr_expect_eq(loaded(BALL "mass = {m}\n[params]\nm = {2} m")->bodies[0].mass, 2);
    expect_error(BALL "[params]\na = {1 + b\nb = 2", 4, "not closed");
    expect_error(BALL "[params]\nunused = 1, 2", 4, "unused takes one number");
}

#define SCATTERED "count = 500\nposition = {random(2, 3)}, {random(2, 3)}\nmass = {random(2, 3)}\n"

Test(random, is_even_and_differs_by_key_place_and_copy) {
    const Description *scene = loaded(BALL SCATTERED);
    int tenths[10] = {0};
    for (int i = 1; i < 500; i++) {
        const SceneBody *body = &scene->bodies[i];
        cr_assert(body->mass >= 2 && body->mass < 3);
        cr_expect(body->mass != body->position.x && body->position.x != body->position.y &&
                  body->mass != body[-1].mass);
        tenths[(int)(10 * (body->mass - 2))]++;
    }
    for (int i = 0; i < 10; i++) {
        cr_expect(abs(tenths[i] - 50) < 25);
    }
}

Test(random, follows_from_the_seed_and_the_sections_name_alone) {
    double wanted = loaded(BALL SCATTERED)->bodies[7].mass;
    cr_expect_eq(loaded("[body a]\nradius = {random(1, 2)}\n[body BALL]\nangle = {random(0, "
                        "1)}\nradius = 1\n" SCATTERED)
                     ->bodies[8]
                     .mass,
                 wanted);
    cr_expect_eq(loaded("[defaults]\n" SCATTERED BALL)->bodies[7].mass, wanted);
    cr_expect_neq(loaded("[scene]\nseed = 1\n" BALL SCATTERED)->bodies[7].mass, wanted);
    cr_expect_neq(loaded("[body other]\nradius = 1\n" SCATTERED)->bodies[7].mass, wanted);
}

/* Users' golden files depend on these numbers, so they can never change. */
Test(random, is_pinned) {
    cr_expect_eq(value_of("{random(0, 1)}"), 0.6771054944659994);
}
