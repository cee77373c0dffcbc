/* Formulas in a scope of their own, whose names are the letters from a on. */
#include <criterion/criterion.h>
#include <formula/parse.h>
#include <math.h>
#include <string.h>

static Arena arena;
static FormulaTrees trees;
static double values[3];
static bool names_are_live;
static int look_ups;
static const char *error;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(formula, .fini = free_arena);

static bool take_name(const FormulaScope *scope, Span *rest, Term *term) {
    int name = *span_take_name(rest, "").start - 'a';
    *term = names_are_live ? formula_live_name(scope, name) : (Term){.number = values[name]};
    return true;
}

static bool has_name(const FormulaScope *scope, Span rest) {
    return !scope || span_is_empty(rest);
}

static bool read_sides(const FormulaScope *scope, const Comparison *comparison, Term sides[2]) {
    for (int i = 0; i < 2 - comparison->stands_alone; i++) {
        Span side = comparison->sides[i];
        take_name(scope, &side, &sides[i]);
    }
    return true;
}

static bool charge(const FormulaScope *scope, int work) {
    return scope && work > 0;
}

static void check_degrees(const FormulaScope *scope, Span call, const Term *angle) {
    cr_expect(scope && !span_is_empty(call) && !angle->has_pi);
}

static bool fail(const FormulaScope *scope, Span place, const char *text) {
    cr_expect(scope && !span_is_empty(place));
    error = text;
    return false;
}

static const FormulaScope SCOPE = {.arena = &arena,
                                   .trees = &trees,
                                   .has_name = has_name,
                                   .take_name = take_name,
                                   .read_sides = read_sides,
                                   .charge = charge,
                                   .check_degrees = check_degrees,
                                   .fail = fail};

static Term parsed(const char *text, bool is_live) {
    names_are_live = is_live;
    Span rest = span_of(text);
    Term term = {0};
    cr_assert(*text == '{' ? formula_take_bracketed(&SCOPE, &rest, &term)
                           : formula_read_condition(&SCOPE, rest, &term),
              "%s: %s", text, error);
    return term;
}

static double look_up(void *context, int name) {
    look_ups++;
    return ((const double *)context)[name];
}

static double value_with(Term term, double a, double b, double c) {
    look_ups = 0;
    return formula_value(trees.nodes, term.node, look_up, (double[]){a, b, c});
}

Test(formula, a_constant_needs_no_tree) {
    Term term = parsed("{2 + 3 * 4 ^ 0.5 - max(1, 7, 2)}", true);
    cr_expect(!term.is_live && term.number == 1 && trees.count == 0);
}

Test(formula, its_constant_parts_are_worked_out_once) {
    Term term = parsed("{a * (sqrt(16) + 1) * b}", true);
    cr_expect_eq(trees.count, 4);
    cr_expect_eq(value_with(term, 2, 3, 0), 30);
    cr_expect_eq(value_with(term, -1, 0.5, 0), -2.5);
}

Test(formula, a_tree_gives_the_bits_that_a_constant_does) {
    const char *const texts[] = {"{a - b - c}",
                                 "{a - (b - c)}",
                                 "{a / b / c * a}",
                                 "{1 - a + b * c % 0.3}",
                                 "{-a ^ b ^ -c}",
                                 "{(a ^ b) ^ c}",
                                 "{- -a - -(b + 1)}",
                                 "{min(c, 2, max(a, b), sin(a * 100))}",
                                 "{atan2(atan2(a, b), c)}",
                                 "{if(a < b, if(b > c, 1, a), c) + if(if(a, 0, 1), b, c)}",
                                 "{clamp(clamp(c, a, b), 0, 0.5) * hypot(a, b, c)}",
                                 "{not a > b and exp(a) - ln(b) >= tanh(c) or 0}",
                                 "a < b and not c <= b or a = c"};
    memcpy(values, (double[]){0.1, 0.7, 1.3}, sizeof values);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Term live = parsed(texts[i], true);
        cr_assert(live.is_live);
        cr_expect_eq(value_with(live, values[0], values[1], values[2]),
                     parsed(texts[i], false).number, "%s", texts[i]);
    }
}

Test(formula, each_relation_holds_in_its_own_orders) {
    const char *const cases[][2] = {{"a < b", "100"}, {"a <= b", "110"},   {"a ≤ b", "110"},
                                    {"a > b", "001"}, {"a >= b", "011"},   {"a ≥ b", "011"},
                                    {"a = b", "010"}, {"a == b", "010"},   {"a != b", "101"},
                                    {"a ≠ b", "101"}, {"not a < b", "011"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term term = parsed(cases[i][0], true);
        for (int a = 0; a < 3; a++) {
            cr_expect_eq(value_with(term, a, 1, 0), cases[i][1][a] - '0', "%s", cases[i][0]);
        }
        cr_expect(isnan(value_with(term, NAN, 1, 0)), "%s", cases[i][0]);
    }
}

Test(formula, one_side_can_decide_though_the_other_has_no_value) {
    Term both = parsed("a and b", true);
    Term either = parsed("a or b", true);
    cr_expect(value_with(both, NAN, 0, 0) == 0 && isnan(value_with(both, NAN, 1, 0)));
    cr_expect(value_with(either, NAN, 1, 0) == 1 && isnan(value_with(either, NAN, 0, 0)));
    cr_expect_not(formula_holds(NAN));
}

Test(formula, what_cannot_matter_is_not_looked_up) {
    Term term = parsed("a and b or c", true);
    cr_expect(value_with(term, 0, 1, 0) == 0 && look_ups == 2);
    cr_expect(value_with(term, 1, 1, 0) == 1 && look_ups == 2);
    cr_expect(value_with(term, 1, 0, 1) == 1 && look_ups == 3);
}

Test(formula, a_random_number_cannot_follow_what_is_live) {
    names_are_live = true;
    Span rest = span_of("{random(0, a)}");
    cr_expect_not(formula_take_bracketed(&SCOPE, &rest, &(Term){0}));
    cr_expect_str_eq(error, "random takes numbers that never change");
}

Test(formula, what_is_not_finite_is_no_value_and_spreads) {
    const char *const texts[] = {
        "{1 / a}",      "{min(1 / a, 2)}", "{max(2, ln(a))}",         "{2 ^ (1 / a)}",
        "{sin(1 / a)}", "{1 / (1 / a)}",   "{if(sqrt(a - 1), 1, 2)}", "{clamp(b, 0, 1)}",
        "{c ^ c}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cr_expect(isnan(value_with(parsed(texts[i], true), 0, NAN, INFINITY)), "%s", texts[i]);
    }
    cr_expect_eq(value_with(parsed("{if(a = 0, 7, 1 / a)}", true), 0, 0, 0), 7);
}

static Dual look_up_dual(void *context, int name) {
    static const double SLOPES[] = {1, -0.5, 0};
    return (Dual){((const double *)context)[name], SLOPES[name]};
}

Test(formula, each_slope_is_that_of_the_values) {
    static const char *const FORMULAS[] = {"{a + b - c}",
                                           "{a * b / (a + c)}",
                                           "{-a % b}",
                                           "{a^b + a^3 + c^a + (-a)^2}",
                                           "{min(a, b)}",
                                           "{max(a, b, -c)}",
                                           "{clamp(a, 0, b)}",
                                           "{if(a < b, a^2, b)}",
                                           "{hypot(a, b, c)}",
                                           "{exp(a) * ln(b)}",
                                           "{log10(a) + tanh(b)}",
                                           "{sinh(a) * cosh(3 * b) + sinh(-9 * a)}",
                                           "{sqrt(a) + abs(-b)}",
                                           "{sin(90 * a) * cos(40 * b)}",
                                           "{tan(50 * a)}",
                                           "{asin(a) + 2 * acos(b)}",
                                           "{atan(a) + atan2(a, b)}",
                                           "{deg(a) + rad(b)}",
                                           "{floor(a) + sign(b) + (a > b)}"};
    const double step = 1e-6;
    for (size_t i = 0; i < sizeof FORMULAS / sizeof *FORMULAS; i++) {
        Term term = parsed(FORMULAS[i], true);
        Dual dual = formula_dual(trees.nodes, term.node, look_up_dual, (double[]){0.3, 0.7, 2});
        double rise = value_with(term, 0.3 + step, 0.7 - step / 2, 2) -
                      value_with(term, 0.3 - step, 0.7 + step / 2, 2);
        cr_expect_eq(dual.value, value_with(term, 0.3, 0.7, 2), "%s", FORMULAS[i]);
        cr_expect_float_eq(dual.slope, rise / (2 * step), 1e-6, "%s", FORMULAS[i]);
    }
}

Test(formula, a_slope_is_level_at_the_tip_of_a_cone_and_under_a_still_root) {
    const char *const formulas[] = {"{abs(a)}", "{hypot(a, b)}", "{sqrt(c)}", "{a^2}", "{c^0.5}"};
    for (int i = 0; i < 5; i++) {
        int root = parsed(formulas[i], true).node;
        cr_expect_eq(formula_dual(trees.nodes, root, look_up_dual, (double[]){0, 0, 0}).slope, 0,
                     "%s", formulas[i]);
    }
}
