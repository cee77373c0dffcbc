/* One grammar, in which the table of operators says what binds tighter:
 *     formula = operand {operator operand}
 * Inside brackets, where `not` takes all up to the next `and` or `or`:
 *     operand = not formula | (+ | -) operand | atom [^ operand]
 *     atom    = number | name | name(formula, ...) | (formula)
 * Outside them, where numbers may have units, the operators are only `and` and `or`:
 *     operand = [not] side [relation side] */
#include "operations.h"
#include <base/numeral.h>
#include <base/suggest.h>
#include <math.h>

/* What a power costs, in characters' worth of work. */
enum { POWER_WORK = 20 };

typedef enum Binding { AS_OR, AS_AND, AS_RELATION, AS_SUM, AS_PRODUCT } Binding;

typedef struct Operator {
    const char *spelling;
    Binding binding;
    int row;
} Operator;

/* The tightest come first, and longer signs before those that they start with. */
static const Operator OPERATORS[] = {
    {"*", AS_PRODUCT, OPERATION_MULTIPLY},  {"×", AS_PRODUCT, OPERATION_MULTIPLY},
    {"·", AS_PRODUCT, OPERATION_MULTIPLY},  {"/", AS_PRODUCT, OPERATION_DIVIDE},
    {"÷", AS_PRODUCT, OPERATION_DIVIDE},    {"%", AS_PRODUCT, OPERATION_REMAINDER},
    {"+", AS_SUM, OPERATION_ADD},           {"-", AS_SUM, OPERATION_SUBTRACT},
    {"−", AS_SUM, OPERATION_SUBTRACT},      {"–", AS_SUM, OPERATION_SUBTRACT},
    {"<=", AS_RELATION, OPERATION_AT_MOST}, {">=", AS_RELATION, OPERATION_AT_LEAST},
    {"==", AS_RELATION, OPERATION_EQUAL},   {"!=", AS_RELATION, OPERATION_UNEQUAL},
    {"<", AS_RELATION, OPERATION_LESS},     {">", AS_RELATION, OPERATION_GREATER},
    {"=", AS_RELATION, OPERATION_EQUAL},    {"≤", AS_RELATION, OPERATION_AT_MOST},
    {"≥", AS_RELATION, OPERATION_AT_LEAST}, {"≠", AS_RELATION, OPERATION_UNEQUAL},
    {"and", AS_AND, OPERATION_AND},         {"or", AS_OR, OPERATION_OR}};

typedef struct Parser {
    const FormulaScope *scope;
    Span rest;
    int depth;
    bool is_idle; /* in a part whose value cannot matter, as in a branch that is never taken */
} Parser;

typedef bool OperandParser(Parser *parser, Term *term);

static OperandParser parse_signed;

#define FAIL(parser, place, ...)                                                                   \
    (parser)->scope->fail((parser)->scope, place, arena_format((parser)->scope->arena, __VA_ARGS__))

static bool accept(Parser *parser, const char *symbol) {
    span_skip_space(&parser->rest);
    return span_take(&parser->rest, symbol);
}

static Span since(const Parser *parser, const char *start) {
    return span_trim((Span){start, parser->rest.start});
}

static bool check_finite(Parser *parser, const char *start, const Term *term, const char *why) {
    if (term->is_live || parser->is_idle || isfinite(term->number)) {
        return true;
    }
    Span place = since(parser, start);
    return FAIL(parser, place, "'%.*s' is not a finite number, because %s; %s", SHOWN(place),
                why ? why : "it is too large", parser->scope->describe_allowed(parser->scope));
}

/* NULL, and nothing is taken, unless it binds at least as tightly as `loosest`. */
static const Operator *take_operator(Span *rest, Binding loosest) {
    char first = lower_case(span_peek(*rest));
    for (const Operator *sign = OPERATORS;
         sign < OPERATORS + COUNT_OF(OPERATORS) && sign->binding >= loosest; sign++) {
        Span after = *rest;
        bool is_word = sign->binding < AS_RELATION;
        if (first == *sign->spelling &&
            (is_word ? span_is(span_take_name(&after, "_"), sign->spelling)
                     : span_take(&after, sign->spelling))) {
            *rest = after;
            return sign;
        }
    }
    return NULL;
}

static bool parse_formula(Parser *parser, OperandParser *parse_operand, Binding loosest,
                          Term *term) {
    const char *start = parser->rest.start;
    bool parsed = parse_operand(parser, term);
    for (bool has_compared = false; parsed;) {
        span_skip_space(&parser->rest);
        const char *place = parser->rest.start;
        bool has_ended = is_one_of(span_peek(parser->rest), "}),]");
        const Operator *sign = has_ended ? NULL : take_operator(&parser->rest, loosest);
        if (!sign) {
            return true;
        }
        if (has_compared && sign->binding == AS_RELATION) {
            return FAIL(parser, since(parser, place),
                        "comparisons do not chain; join them, as in a < b and b < c");
        }
        has_compared = sign->binding == AS_RELATION;
        Term right = {0};
        bool was_idle = parser->is_idle;
        parser->is_idle |= !term->is_live && operation_is_decided(sign->row, term->number);
        if (!parse_formula(parser, parse_operand, sign->binding + 1, &right)) {
            return false;
        }
        parser->is_idle = was_idle;
        term_combine(parser->scope, sign->row, term, &right);
        parsed = check_finite(parser, start, term, right.number == 0 ? "it divides by zero" : NULL);
    }
    return false;
}

/* ---- Inside brackets ---- */

static bool parse_inside(Parser *parser, Term *term) {
    return parse_formula(parser, parse_signed, AS_OR, term);
}

static bool expect_closing(Parser *parser, const char *opening, const char *closing) {
    if (accept(parser, closing)) {
        return true;
    }
    Span rest = parser->rest;
    if (span_is_empty(rest) || is_one_of(*rest.start, ")]}")) {
        return FAIL(parser, ((Span){opening, opening + 1}), "this '%c' is not closed; add '%s'",
                    *opening, closing);
    }
    const char *mend = "the operators are + - * / ^ % < <= > >= = !=, 'and', 'or' and 'not'";
    if (*rest.start == ',') {
        bool in_number = is_digit(rest.start[-1]) && is_digit(rest.start[1]);
        mend = in_number ? "this may be a decimal comma: write a point"
                         : "each number needs braces of its own, as in {a}, {b}";
    } else if (*rest.start == '(' || !span_is_empty(span_take_name(&rest, "_"))) {
        mend = "to multiply, write '*' before it; a unit goes after the braces";
    }
    Span found = span_first_character(parser->rest);
    return FAIL(parser, found, "expected an operator or '%s' but found '%.*s'; %s", closing,
                SHOWN(found), mend);
}

static bool parse_bracketed(Parser *parser, Term *term) {
    const char *opening = parser->rest.start++;
    const char *closing = *opening == '(' ? ")" : *opening == '[' ? "]" : "}";
    return parse_inside(parser, term) && expect_closing(parser, opening, closing);
}

static bool draw_between(Parser *parser, Span name, Term *term, Term *high) {
    double share = 0;
    if (term->is_live || high->is_live) {
        return FAIL(parser, name, "random takes numbers that never change");
    }
    if (!parser->scope->draw(parser->scope, name, &share)) {
        return false;
    }
    high->number = (high->number - term->number) * share;
    term_combine(parser->scope, OPERATION_ADD, term, high);
    return true;
}

/* Folds the argument with this index into those before it. `if` holds its second back for its
 * third. */
static bool parse_further_argument(Parser *parser, int row, Span name, int index, Term *term,
                                   Term *held) {
    FunctionRole role = OPERATIONS[row].role;
    Term next = {0};
    bool was_idle = parser->is_idle;
    parser->is_idle |=
        role == CHOOSES && !term->is_live && formula_holds(term->number) != (index == 1);
    if (!parse_inside(parser, role == CHOOSES && index == 1 ? held : &next)) {
        return false;
    }
    parser->is_idle = was_idle;
    if (role == DRAWS_RANDOM) {
        return draw_between(parser, name, term, &next);
    }
    if (role == CLAMPS) {
        term_combine(parser->scope, index == 1 ? OPERATION_MAX : OPERATION_MIN, term, &next);
    } else if (role != CHOOSES) {
        term_combine(parser->scope, row, term, &next);
    } else if (index == 2) {
        term_choose(parser->scope, term, held, &next);
    }
    return true;
}

static bool fail_for_arguments(Parser *parser, const Operation *function, Span name) {
    static const char *const WANTED[] = {
        [TAKES_ONE] = "one number (and a decimal comma is written as a point)",
        [TAKES_TWO] = "two numbers",
        [TAKES_THREE] = "three numbers, as in clamp(x, low, high) and if(condition, a, b)",
        [TAKES_MANY] = "two or more numbers"};
    if (function->role == GOES_OVER_COPIES) {
        return FAIL(parser, name,
                    "%s takes one formula of the copies of a body or joint, as in %s(grain.y)",
                    function->name, function->name);
    }
    return FAIL(parser, name, "%s takes %s", function->name, WANTED[function->arity]);
}

static bool parse_arguments(Parser *parser, int row, Span name, Term *term) {
    Arity arity = OPERATIONS[row].arity;
    const char *opening = parser->rest.start - 1;
    Term held = {0};
    int count = accept(parser, ")") ? 0 : 1;
    if (count == 1 && !parse_inside(parser, term)) {
        return false;
    }
    for (; count > 0 && accept(parser, ","); count++) {
        if (arity != TAKES_MANY && count == (int)arity) {
            count = 0;
            break;
        }
        if (!parse_further_argument(parser, row, name, count, term, &held)) {
            return false;
        }
    }
    if (count > 0 && !expect_closing(parser, opening, ")")) {
        return false;
    }
    return count >= (arity == TAKES_MANY ? 2 : (int)arity) ||
           fail_for_arguments(parser, &OPERATIONS[row], name);
}

static bool parse_sum(Parser *parser, int row, Span name, Term *term) {
    const FormulaScope *scope = parser->scope;
    int opening = scope->open_sum ? scope->open_sum(scope) : 0;
    if (!parse_arguments(parser, row, name, term)) {
        return false;
    }
    term->jumps |= OPERATIONS[row].jumps;
    return scope->close_sum ? scope->close_sum(scope, since(parser, name.start), opening, term)
                            : fail_for_arguments(parser, &OPERATIONS[row], name);
}

static bool find_function(Parser *parser, Span name, int *found) {
    for (*found = FIRST_FUNCTION; *found < OPERATION_COUNT; (*found)++) {
        if (span_is(name, OPERATIONS[*found].name)) {
            return true;
        }
    }
    if (span_is(name, "distance")) {
        return FAIL(
            parser, name,
            "unknown function 'distance'; between two bodies it is hypot(a.x - b.x, a.y - b.y)");
    }
    Arena *arena = parser->scope->arena;
    Suggestion suggestion = suggestion_for(name);
    const char *list = "to multiply, write '*'; the functions are";
    for (int row = FIRST_FUNCTION; row < OPERATION_COUNT; row++) {
        suggestion_offer(&suggestion, span_of(OPERATIONS[row].name));
        list = arena_format(arena, "%s %s", list, OPERATIONS[row].name);
    }
    return FAIL(parser, name, "unknown function '%.*s'; %s", SHOWN(name),
                suggestion_or(arena, &suggestion, list));
}

static bool parse_call(Parser *parser, Span name, Term *term) {
    int row = 0;
    if (!find_function(parser, name, &row)) {
        return false;
    }
    const Operation *function = &OPERATIONS[row];
    if (function->role == GOES_OVER_COPIES) {
        return parse_sum(parser, row, name, term);
    }
    if (!parse_arguments(parser, row, name, term)) {
        return false;
    }
    if (function->role == TAKES_DEGREES) {
        parser->scope->check_degrees(parser->scope, since(parser, name.start), term);
    }
    if (function->role == TAKES_DEGREES || function->role == GIVES_DEGREES) {
        term->has_pi = term->has_turn = term->has_root = false;
    }
    term->has_root |= function->of_one == sqrt;
    if (function->arity == TAKES_ONE) {
        term_apply(parser->scope, row, term);
    }
    return check_finite(parser, name.start, term, function->domain);
}

static bool parse_atom(Parser *parser, Term *term) {
    if (is_one_of(span_peek(parser->rest), "({")) {
        return parse_bracketed(parser, term);
    }
    const FormulaScope *scope = parser->scope;
    if (is_digit(span_peek(parser->rest)) && scope->has_name(scope, parser->rest)) {
        return scope->take_name(scope, &parser->rest, term);
    }
    Span numeral = take_numeral(&parser->rest);
    if (!span_is_empty(numeral)) {
        term->number = numeral_value(numeral, 0);
        term->has_turn = term->number == 180 || term->number == 360;
        span_take(&parser->rest, "°");
        return check_finite(parser, numeral.start, term, NULL);
    }
    Span name = span_take_name(&parser->rest, "_");
    if (span_is_empty(name)) {
        bool is_double_star = span_peek(parser->rest) == '*' && parser->rest.start[-1] == '*';
        return FAIL(parser, span_first_character(parser->rest), "%s",
                    is_double_star ? "a power is written with '^', as in 2^3"
                                   : "a number or a name is missing here");
    }
    if (accept(parser, "(")) {
        return parse_call(parser, name, term);
    }
    parser->rest.start = name.start;
    return scope->take_name(scope, &parser->rest, term);
}

static bool parse_power(Parser *parser, Term *term) {
    const char *start = parser->rest.start;
    if (!parse_atom(parser, term)) {
        return false;
    }
    if (!accept(parser, "^")) {
        return true;
    }
    Term exponent = {0};
    if (!parse_signed(parser, &exponent) || !parser->scope->charge(parser->scope, POWER_WORK)) {
        return false;
    }
    bool is_imaginary = term->number < 0 && exponent.number != floor(exponent.number);
    term_combine(parser->scope, OPERATION_POWER, term, &exponent);
    return check_finite(parser, start, term,
                        is_imaginary ? "the power of a negative number must be whole" : NULL);
}

static bool take_not(Parser *parser) {
    Span after = parser->rest;
    bool is_not = lower_case(span_peek(after)) == 'n' &&
                  span_is(span_take_name(&after, "_"), "not") &&
                  !parser->scope->has_name(parser->scope, parser->rest);
    parser->rest = is_not ? after : parser->rest;
    return is_not;
}

static bool apply(Parser *parser, int row, Term *term) {
    term_apply(parser->scope, row, term);
    return true;
}

static bool parse_signed(Parser *parser, Term *term) {
    span_skip_space(&parser->rest);
    if (parser->depth == FORMULA_MAX_NESTING) {
        return FAIL(
            parser, span_first_character(parser->rest),
            "this arithmetic is nested too deeply: the limit is %d; name a part of it in [params]",
            FORMULA_MAX_NESTING);
    }
    parser->depth++;
    bool parsed = false;
    if (take_not(parser)) {
        parsed = parse_formula(parser, parse_signed, AS_RELATION, term) &&
                 apply(parser, OPERATION_NOT, term);
    } else if (take_minus(&parser->rest)) {
        parsed = parse_signed(parser, term) && apply(parser, OPERATION_NEGATE, term);
    } else {
        parsed =
            span_take(&parser->rest, "+") ? parse_signed(parser, term) : parse_power(parser, term);
    }
    parser->depth--;
    return parsed;
}

bool formula_take_bracketed(const FormulaScope *scope, Span *rest, Term *term) {
    Parser parser = {.scope = scope, .rest = *rest};
    *term = (Term){0};
    bool negative = take_minus(&parser.rest);
    bool parsed =
        parse_bracketed(&parser, term) && (!negative || apply(&parser, OPERATION_NEGATE, term));
    Span whole = {rest->start, parser.rest.start};
    *rest = parser.rest;
    if (parsed && term->is_live && span_length(whole) > FORMULA_MAX_LENGTH) {
        return FAIL(
            &parser, whole,
            "this formula is too long: the limit is %d bytes; name its constant parts in [params]",
            FORMULA_MAX_LENGTH);
    }
    return parsed;
}

/* ---- Outside brackets ---- */

/* Takes the text up to the next `and` or `or`. */
static Span take_comparison(Parser *parser) {
    span_take(&parser->rest, ","); /* which lets a line end in `and` */
    const char *start = parser->rest.start;
    Span item;
    do {
        item = span_take_item(&parser->rest);
    } while (!span_is_empty(item) && !span_is(item, "and") && !span_is(item, "or"));
    parser->rest.start = item.start;
    return since(parser, start);
}

/* Parts a text at its first relation outside brackets. Without one, all of it is on the first side.
 */
static const Operator *split_at_relation(Span text, Span sides[2]) {
    sides[0] = text;
    int depth = 0;
    for (const char *at = text.start; at < text.end; at++) {
        depth += is_one_of(*at, "{[") - is_one_of(*at, "}]");
        Span after = {at, text.end};
        const Operator *sign = depth > 0 ? NULL : take_operator(&after, AS_RELATION);
        if (sign && sign->binding == AS_RELATION) {
            sides[0] = span_trim((Span){text.start, at});
            sides[1] = span_trim(after);
            return sign;
        }
    }
    return NULL;
}

static bool parse_comparison(Parser *parser, Term *term) {
    const FormulaScope *scope = parser->scope;
    Span text = take_comparison(parser);
    Span after_not = text;
    bool is_negated = span_is(span_take_item(&after_not), "not") && !span_is_empty(after_not);
    Comparison comparison = {0};
    const Operator *relation =
        split_at_relation(is_negated ? span_trim(after_not) : text, comparison.sides);
    comparison.stands_alone = !relation;
    comparison.is_chained = relation && split_at_relation(comparison.sides[1], (Span[2]){0});
    comparison.needs_equality =
        relation && relation->row == (is_negated ? OPERATION_UNEQUAL : OPERATION_EQUAL);
    Term sides[2] = {0};
    if (!scope->read_sides(scope, &comparison, sides)) {
        return false;
    }
    *term = sides[0];
    if (relation) {
        term_combine(scope, relation->row, term, &sides[1]);
    }
    if (is_negated) {
        term_apply(scope, OPERATION_NOT, term);
    }
    return true;
}

bool formula_read_condition(const FormulaScope *scope, Span text, Term *term) {
    return parse_formula(&(Parser){.scope = scope, .rest = text}, parse_comparison, AS_OR, term);
}
