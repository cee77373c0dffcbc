/* What a formula sees from the value that it is in: params, `i`, `pi` and random numbers. */
#include "values/reading.h"
#include <base/trig.h>

/* How far rounding may leave a whole number from whole. */
#define WHOLE_TOLERANCE 1e-9

static bool read_index(Reading *reading, Span name, double *result) {
    Kind kind = reading->section->kind;
    bool has_target = kind == KIND_EVENT || kind == KIND_FORCE;
    if (has_target && !reading->section->indexed) {
        return reading_fail(reading, name,
                            "%s'i' goes only in what it does to each copy "
                            "of a target named without an index",
                            kind == KIND_EVENT ? "an event fires once, so " : "in a force, ");
    }
    if (kind != KIND_DEFAULTS && !has_target && (kind < KIND_BODY || kind > KIND_CHAIN)) {
        return reading_fail(reading, name,
                            "'i' is the index of a copy, and [%s] has no copies; write a number",
                            KIND_NAMES[kind]);
    }
    reading->varies = reading->uses_i = true;
    reading->sum_varies |= reading->open_sums > 0;
    *result = reading->copy;
    return true;
}

/* Whether an index or a quantity's name comes next. A numeral such as 1.e3 is neither. */
static bool has_member(Span rest) {
    if (!span_take(&rest, ".")) {
        return span_peek(rest) == '[';
    }
    Span member = span_take_name(&rest, "_");
    bool is_exponent = lower_case(span_peek(member)) == 'e' &&
                       (span_length(member) == 1 || is_digit(member.start[1]));
    return is_ascii_letter(span_peek(member)) && !is_exponent;
}

static bool names_what_is_live(const Loader *loader, Span name, Span rest) {
    const Section *section = section_named(loader, name);
    return section && (has_member((Span){name.end, rest.end}) || section->kind == KIND_MEASURE);
}

/* The longest such name that holds a `-` or starts with a digit, or else nothing. */
static Span odd_name_at(Reading *reading, Span rest) {
    const Loader *loader = reading->loader;
    /* One byte more shows whether a name ends there. */
    bool is_cut = span_length(rest) > loader->longest_odd_name + 1;
    Span near = {rest.start, is_cut ? rest.start + loader->longest_odd_name + 1 : rest.end};
    Span name = span_take_name(&near, "_-");
    for (; !span_is_empty(name); name.end--) {
        bool ends_a_word = name.end == near.start ? span_length(name) <= loader->longest_odd_name
                                                  : *name.end == '-';
        if (!ends_a_word || !(is_digit(*name.start) || span_has(name, "-"))) {
            continue;
        }
        if (!reading_charge(reading, (int64_t)span_length(name))) {
            return (Span){0};
        }
        if (names_what_is_live(loader, name, rest)) {
            break;
        }
    }
    return name;
}

Span live_name_at(Reading *reading, Span rest) {
    Span name = odd_name_at(reading, rest);
    if (!span_is_empty(name) || is_digit(span_peek(rest))) {
        return name;
    }
    Span after = rest;
    name = span_take_name(&after, "_");
    if (has_member(after)) {
        return name;
    }
    if (params_entry(reading->loader, name) || span_is(name, "i") || span_is(name, "pi")) {
        return (Span){0};
    }
    return span_is(name, "time") || names_what_is_live(reading->loader, name, rest) ? name
                                                                                    : (Span){0};
}

static bool has_name(const FormulaScope *scope, Span rest) {
    Reading *reading = scope->context;
    bool is_numeral = is_digit(*rest.start);
    Span after = rest;
    return (!is_numeral && params_entry(reading->loader, span_take_name(&after, "_"))) ||
           ((!is_numeral || reading->loader->longest_odd_name > 0) &&
            !span_is_empty(live_name_at(reading, rest)));
}

bool take_constant(const FormulaScope *scope, Span *rest, Term *term) {
    Reading *reading = scope->context;
    Span live = live_name_at(reading, *rest);
    if (!span_is_empty(live)) {
        return reading_fail(reading, live,
                            "'%.*s' changes as the scene runs, and what is written here must not; "
                            "such a formula can go in a plot, when, value, equals, min, max, text "
                            "and --columns, in a [force], in gravity, a body's mass, a kinematic "
                            "body's motion, and a joint's motor_speed, length and rest",
                            SHOWN(live));
    }
    Span name = span_take_name(rest, "_");
    if (!params_entry(reading->loader, name)) {
        if (span_is(name, "i")) {
            return read_index(reading, name, &term->number);
        }
        if (span_is(name, "pi") || span_is(name, "π")) {
            *term = (Term){.number = PI, .has_pi = true};
            return true;
        }
    }
    return params_read(reading, name, term);
}

/* One round of SplitMix64 (Steele, Lea and Flood, 2014). */
static uint64_t mix(uint64_t state, uint64_t ingredient) {
    state = (state ^ ingredient) + UINT64_C(0x9e3779b97f4a7c15);
    state = (state ^ state >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    state = (state ^ state >> 27) * UINT64_C(0x94d049bb133111eb);
    return state ^ state >> 31;
}

static bool draw(const FormulaScope *scope, Span call, double *share) {
    Reading *reading = scope->context;
    if (!reading->loader->seeded) {
        return reading_fail(reading, call, "the seed cannot depend on a random number");
    }
    reading->varies = true;
    reading->sum_varies |= reading->open_sums > 0;
    const Entry *entry = reading->entry;
    Span key = entry->key == KEY_PARAM ? entry->name : span_of(KEY_RULES[entry->key].name);
    uint64_t state = mix(0, reading->loader->seed);
    state = mix(state, name_hash(reading->section->name, false));
    state = mix(state, name_hash(key, true));
    state = mix(state, (uint64_t)reading->random_count++);
    state = mix(state, (uint64_t)reading->copy);
    *share = (double)(state >> (64 - DBL_MANT_DIG)) * (DBL_EPSILON / 2);
    return true;
}

static bool charge(const FormulaScope *scope, int work) {
    return reading_charge(scope->context, work);
}

static void check_degrees(const FormulaScope *scope, Span call, const Term *angle) {
    if (angle->has_pi && !angle->has_turn) {
        reading_warn_of_pi(scope->context, call,
                           "write 180 for pi, or turn radians into degrees with deg(...)");
    }
    Reading *reading = scope->context;
    if (angle->is_live && angle->has_root && !angle->has_turn && !reading->section->warned_of_pi) {
        loader_warning(
            reading->loader, call,
            "this angle looks like radians, but is in degrees; write deg(...) around it");
        reading->section->warned_of_pi = true;
    }
}

static bool fail(const FormulaScope *scope, Span place, const char *text) {
    return reading_refuse(scope->context, place, text);
}

static const char *describe(const FormulaScope *scope) {
    Reading *reading = scope->context;
    return describe_allowed(reading, &KEY_RULES[reading->entry->key]);
}

FormulaScope scope_of(Reading *reading) {
    return (FormulaScope){.context = reading,
                          .arena = &reading->loader->arena,
                          .trees = &reading->loader->formulas,
                          .has_name = has_name,
                          .take_name = take_constant,
                          .draw = draw,
                          .charge = charge,
                          .check_degrees = check_degrees,
                          .fail = fail,
                          .describe_allowed = describe};
}

bool take_arithmetic(Reading *reading, Span *rest, double *result) {
    FormulaScope scope = scope_of(reading);
    Term term = {0};
    bool is_read = formula_take_bracketed(&scope, rest, &term);
    *result = term.number;
    reading->may_be_radians = term.has_pi && !term.has_turn;
    return is_read;
}

bool make_whole(double *number) {
    double whole = round(*number);
    if (fabs(*number - whole) > WHOLE_TOLERANCE) {
        return false;
    }
    *number = whole;
    return true;
}
