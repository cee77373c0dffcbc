/* By recursive descent:
 *     sum     = product {(+ | -) product}
 *     product = signed {(* | / | %) signed}
 *     signed  = (+ | -) signed | operand [^ signed]
 *     operand = number | name | name(sum, ...) | (sum) */
#include "values/arithmetic.h"

#include "values/functions.h"
#include "values/params.h"
#include "values/words.h"
#include <base/elementary.h>
#include <base/numeral.h>

/* What a power costs, in characters' worth of work. */
enum { POWER_WORK = 20 };

/* How far rounding may leave a whole number from whole. */
#define WHOLE_TOLERANCE 1e-9

typedef struct Parser {
    Reading *reading;
    Span rest;
    int depth;
} Parser;

static bool parse_sum(Parser *parser, double *result);
static bool parse_signed(Parser *parser, double *result);

static bool accept(Parser *parser, const char *symbol) {
    span_skip_space(&parser->rest);
    return span_take(&parser->rest, symbol);
}

static Span since(const Parser *parser, const char *start) {
    return span_trim((Span){start, parser->rest.start});
}

static Span next_character(const Parser *parser) {
    Span after = parser->rest;
    span_take_character(&after);
    return (Span){parser->rest.start, after.start};
}

static bool check_finite(Parser *parser, const char *start, double result, const char *why) {
    if (isfinite(result)) {
        return true;
    }
    Reading *reading = parser->reading;
    Span place = since(parser, start);
    return reading_fail(reading, place, "'%.*s' is not a finite number, because %s; %s",
                        SHOWN(place), why ? why : "it is too large",
                        describe_allowed(reading, &KEY_RULES[reading->entry->key]));
}

static bool expect_closing(Parser *parser, const char *opening, const char *closing) {
    if (accept(parser, closing)) {
        return true;
    }
    Span rest = parser->rest;
    if (span_is_empty(rest) || is_one_of(*rest.start, ")]}")) {
        return reading_fail(parser->reading, (Span){opening, opening + 1},
                            "this '%c' is not closed; add '%s'", *opening, closing);
    }
    const char *mend = "the operators are + - * / ^ and %";
    if (*rest.start == ',') {
        bool in_number = is_digit(rest.start[-1]) && is_digit(rest.start[1]);
        mend = in_number ? "this may be a decimal comma: write a point"
                         : "each number needs braces of its own, as in {a}, {b}";
    } else if (*rest.start == '(' || !span_is_empty(span_take_name(&rest, "_"))) {
        mend = "to multiply, write '*' before it; a unit goes after the braces";
    }
    Span found = next_character(parser);
    return reading_fail(parser->reading, found, "expected an operator or '%s' but found '%.*s'; %s",
                        closing, SHOWN(found), mend);
}

static bool parse_bracketed(Parser *parser, double *result) {
    const char *opening = parser->rest.start++;
    const char *closing = *opening == '(' ? ")" : *opening == '[' ? "]" : "}";
    return parse_sum(parser, result) && expect_closing(parser, opening, closing);
}

static bool apply_to_two(Parser *parser, const Function *function, Span name, double *result) {
    double second = 0;
    if (!parse_sum(parser, &second)) {
        return false;
    }
    if (function->role != DRAWS_RANDOM) {
        *result = function->of_two(*result, second);
        return true;
    }
    if (!parser->reading->loader->seeded) {
        return reading_fail(parser->reading, name, "the seed cannot depend on a random number");
    }
    parser->reading->varies = true;
    *result += (second - *result) * draw_random(parser->reading);
    return true;
}

static bool parse_arguments(Parser *parser, const Function *function, Span name, double *result) {
    static const char *const WANTED[] = {
        [TAKES_ONE] = "one number (and a decimal comma is written as a point)",
        [TAKES_TWO] = "two numbers",
        [TAKES_MANY] = "two or more numbers"};
    int count = accept(parser, ")") ? 0 : 1;
    if (count == 1 && !parse_sum(parser, result)) {
        return false;
    }
    for (; count > 0 && accept(parser, ","); count++) {
        if (function->arity != TAKES_MANY && count == (int)function->arity) {
            count = 0;
            break;
        }
        if (!apply_to_two(parser, function, name, result)) {
            return false;
        }
    }
    if (count > 0 &&
        !expect_closing(parser, span_find((Span){name.end, parser->rest.end}, "("), ")")) {
        return false;
    }
    return count >= (function->arity == TAKES_ONE ? 1 : 2) ||
           reading_fail(parser->reading, name, "%s takes %s", function->name,
                        WANTED[function->arity]);
}

static bool parse_call(Parser *parser, Span name, double *result) {
    Reading *reading = parser->reading;
    const Function *function = function_find(reading, name);
    if (!function) {
        return false;
    }
    bool is_trigonometric = function->role == TAKES_DEGREES || function->role == GIVES_DEGREES;
    Reading outside = *reading;
    if (is_trigonometric) {
        reading->has_pi = reading->has_turn = false;
    }
    if (!parse_arguments(parser, function, name, result)) {
        return false;
    }
    if (function->role == TAKES_DEGREES) {
        reading_check_degrees(reading, since(parser, name.start), "write 180 for pi");
    }
    if (is_trigonometric) {
        reading->has_pi = outside.has_pi;
        reading->has_turn = outside.has_turn;
    }
    if (function->arity == TAKES_ONE) {
        *result = function->of_one(*result);
    }
    return check_finite(parser, name.start, *result, function->domain);
}

static bool read_index(Reading *reading, Span name, double *result) {
    Kind kind = reading->section->kind;
    if (kind == KIND_EVENT && !reading->section->indexed) {
        return reading_fail(reading, name,
                            "an event fires once, so 'i' goes only in what it does to each copy "
                            "of a target named without an index");
    }
    if (kind != KIND_DEFAULTS && kind != KIND_EVENT && (kind < KIND_BODY || kind > KIND_CHAIN)) {
        return reading_fail(reading, name,
                            "'i' is the index of a copy, and [%s] has no copies; write a number",
                            KIND_NAMES[kind]);
    }
    reading->varies = reading->uses_i = true;
    *result = reading->copy;
    return true;
}

static bool read_name(Reading *reading, Span name, double *result) {
    if (!params_entry(reading->loader, name)) {
        if (span_is(name, "i")) {
            return read_index(reading, name, result);
        }
        if (span_is(name, "pi") || span_is(name, "π")) {
            reading->has_pi = true;
            *result = PI;
            return true;
        }
    }
    return params_read(reading, name, result);
}

static bool parse_operand(Parser *parser, double *result) {
    if (is_one_of(span_peek(parser->rest), "({")) {
        return parse_bracketed(parser, result);
    }
    Span numeral = take_numeral(&parser->rest);
    if (!span_is_empty(numeral)) {
        *result = numeral_value(numeral, 0);
        parser->reading->has_turn |= *result == 180 || *result == 360;
        span_take(&parser->rest, "°");
        return check_finite(parser, numeral.start, *result, NULL);
    }
    Span name = span_take_name(&parser->rest, "_");
    if (span_is_empty(name)) {
        bool is_double_star = span_peek(parser->rest) == '*' && parser->rest.start[-1] == '*';
        return reading_fail(parser->reading, next_character(parser), "%s",
                            is_double_star ? "a power is written with '^', as in 2^3"
                                           : "a number or a name is missing here");
    }
    return accept(parser, "(") ? parse_call(parser, name, result)
                               : read_name(parser->reading, name, result);
}

static bool parse_power(Parser *parser, double *result) {
    const char *start = parser->rest.start;
    if (!parse_operand(parser, result)) {
        return false;
    }
    double base = *result;
    double exponent = 0;
    if (!accept(parser, "^")) {
        return true;
    }
    if (!parse_signed(parser, &exponent) || !reading_charge(parser->reading, POWER_WORK)) {
        return false;
    }
    *result = power(base, exponent);
    bool is_imaginary = base < 0 && exponent != floor(exponent);
    return check_finite(parser, start, *result,
                        is_imaginary ? "the power of a negative number must be whole" : NULL);
}

static bool parse_signed(Parser *parser, double *result) {
    span_skip_space(&parser->rest);
    if (parser->depth == MAX_NESTING) {
        return reading_fail(parser->reading, next_character(parser),
                            "this arithmetic is nested too deeply: the limit is %d; name a part of "
                            "it in [params]",
                            MAX_NESTING);
    }
    parser->depth++;
    bool negative = take_minus(&parser->rest);
    bool parsed = negative || span_take(&parser->rest, "+") ? parse_signed(parser, result)
                                                            : parse_power(parser, result);
    parser->depth--;
    *result = negative ? -*result : *result;
    return parsed;
}

static bool parse_product(Parser *parser, double *result) {
    const char *start = parser->rest.start;
    bool parsed = parse_signed(parser, result);
    while (parsed) {
        Span *rest = &parser->rest;
        span_skip_space(rest);
        bool times = span_take(rest, "*") || span_take(rest, "×") || span_take(rest, "·");
        bool over = !times && (span_take(rest, "/") || span_take(rest, "÷"));
        if (!times && !over && !span_take(rest, "%")) {
            return true;
        }
        double right = 0;
        parsed = parse_signed(parser, &right);
        if (times) {
            *result *= right;
        } else {
            *result = over ? *result / right : floored_remainder(*result, right);
        }
        parsed = parsed &&
                 check_finite(parser, start, *result, right == 0 ? "it divides by zero" : NULL);
    }
    return false;
}

static bool parse_sum(Parser *parser, double *result) {
    const char *start = parser->rest.start;
    bool parsed = parse_product(parser, result);
    while (parsed) {
        bool plus = accept(parser, "+");
        if (!plus && !take_minus(&parser->rest)) {
            return true;
        }
        double right = 0;
        parsed = parse_product(parser, &right);
        *result += plus ? right : -right;
        parsed = parsed && check_finite(parser, start, *result, NULL);
    }
    return false;
}

bool take_arithmetic(Reading *reading, Span *rest, double *result) {
    Parser parser = {reading, *rest, 0};
    *result = 0;
    bool parsed = parse_bracketed(&parser, result);
    *rest = parser.rest;
    return parsed;
}

bool make_whole(double *number) {
    double whole = round(*number);
    if (fabs(*number - whole) > WHOLE_TOLERANCE) {
        return false;
    }
    *number = whole;
    return true;
}
