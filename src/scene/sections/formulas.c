/* The values that observe a run: a quantity, a formula in braces, or a condition. */
#include "sections/sections.h"
#include <base/numeral.h>

static const SceneQuantity *quantity_at(const Reading *reading, int index) {
    return &reading->loader->description.quantities[index];
}

static int next_quantity(const Reading *reading) {
    return reading->loader->description.quantity_count;
}

/* So that a mistyped my-bal.x is reported whole, and not as the unknown param `my`. */
static Span mistyped_name_at(const Reading *reading, Span rest) {
    Span after = rest;
    Span first = span_take_name(&after, "_");
    if (params_entry(reading->loader, first) || span_is(first, "pi") || span_is(first, "π")) {
        return (Span){0};
    }
    Span whole = span_take_name(&rest, "_-");
    bool is_section = section_named(reading->loader, whole) != NULL;
    return is_section || is_one_of(span_peek(rest), ".[") ? whole : (Span){0};
}

static bool take_name(const FormulaScope *scope, Span *rest, Term *term) {
    Reading *reading = scope->context;
    Span name = live_name_at(reading, *rest);
    name = span_is_empty(name) ? mistyped_name_at(reading, *rest) : name;
    if (span_is_empty(name)) {
        return take_constant(scope, rest, term);
    }
    int quantity = take_quantity(reading, rest, name);
    *term = formula_live_name(scope, quantity);
    return quantity != SCENE_NONE;
}

/* A quantity whose parts are all that were added from `first` on. */
static SceneQuantity made_of_parts(const FormulaScope *scope, int first, Term *term) {
    const Reading *reading = scope->context;
    SceneQuantity whole = {.kind = QUANTITY_FORMULA,
                           .course = term->jumps ? COURSE_HELD : COURSE_SMOOTH,
                           .subject = SCENE_NONE,
                           .parts = {first, next_quantity(reading) - first},
                           .unit = ""};
    whole.root = formula_root(scope, term);
    for (int part = first; part < next_quantity(reading); part++) {
        QuantityCourse course = quantity_at(reading, part)->course;
        whole.is_stepwise |= quantity_at(reading, part)->is_stepwise;
        if (course != COURSE_SMOOTH && whole.course != COURSE_STEP_MEAN) {
            whole.course = course == COURSE_STEP_MEAN ? course : COURSE_HELD;
        }
    }
    return whole;
}

static int open_sum(const FormulaScope *scope) {
    Reading *reading = scope->context;
    reading->open_sums++;
    return next_quantity(reading);
}

/* Several bare names go through their copies side by side. */
static bool count_copies(Reading *reading, Span call, SceneQuantity *sum) {
    for (int part = next_quantity(reading) - 1; part >= sum->parts.first;
         part -= 1 + quantity_at(reading, part)->parts.count) {
        const SceneQuantity *named = quantity_at(reading, part);
        int copies = named->subject == SCENE_NONE ? 0 : named->copies;
        if (copies > 0 && sum->copies > 0 && copies != sum->copies) {
            return reading_fail(reading, call,
                                "these names have %d and %d copies, so cannot go side by side; "
                                "give each a sum of its own, or an index",
                                copies, sum->copies);
        }
        sum->copies = copies > 0 ? copies : sum->copies;
    }
    return sum->copies > 0 ||
           reading_fail(reading, call,
                        "this names no copies; write the name of a body or joint that has 'count', "
                        "without an index, as in sum(grain.mass)");
}

static bool close_sum(const FormulaScope *scope, Span call, int first, Term *term) {
    Reading *reading = scope->context;
    reading->open_sums--;
    SceneQuantity sum = made_of_parts(scope, first, term);
    Span arguments = call;
    if (!find_quantity_kind(reading, OF_COPIES, span_take_name(&arguments, "_"), &sum.kind) ||
        !count_copies(reading, call, &sum) ||
        !reading_charge(reading, (int64_t)sum.copies * (int64_t)span_length(call))) {
        return false;
    }
    int users = reading->section->targets.count > reading->copy ? reading->section->targets.count
                                                                : reading->copy + 1;
    if (reading->sum_varies && users > 1 && (int64_t)sum.copies * users > MAX_PAIRS_IN_SUM) {
        return reading_fail(reading, call,
                            "this sum over %d copies is worked out anew for each copy that uses "
                            "it, and the limit is %d pairs; take 'self' and 'i' out of the sum",
                            sum.copies, MAX_PAIRS_IN_SUM);
    }
    reading->sum_varies &= reading->open_sums > 0;
    int quantity = add_quantity(reading, sum, call);
    *term = formula_live_name(scope, quantity);
    return quantity != SCENE_NONE;
}

static bool read_sides(const FormulaScope *scope, const Comparison *comparison, Term terms[2]);

static FormulaScope live_scope_of(Reading *reading) {
    FormulaScope scope = scope_of(reading);
    scope.take_name = take_name;
    scope.read_sides = read_sides;
    scope.open_sum = open_sum;
    scope.close_sum = close_sum;
    return scope;
}

static bool starts_with_a_brace(Span text) {
    take_minus(&text);
    return span_peek(text) == '{';
}

static bool read_braces(const FormulaScope *scope, Span text, Term *term) {
    if (!formula_take_bracketed(scope, &text, term)) {
        return false;
    }
    text = span_trim(text);
    return span_is_empty(text) ||
           reading_fail(
               (Reading *)scope->context, text,
               "unexpected '%.*s'; all of a formula goes in one pair of braces, and takes no unit",
               SHOWN(text));
}

/* Whether a value is braces that name something live. */
static bool is_live_formula(Reading *reading, Span text) {
    if (!starts_with_a_brace(text)) {
        return false;
    }
    for (int depth = 0; !span_is_empty(text);) {
        Span after = text;
        Span word = span_take_name(&after, "_");
        span_skip_space(&after);
        bool is_name = depth > 0 && !span_is_empty(word) && span_peek(after) != '(';
        if (is_name && !span_is_empty(live_name_at(reading, text))) {
            return true;
        }
        depth += (*text.start == '{') - (*text.start == '}');
        if (span_is_empty(take_numeral(&text))) {
            text.start = span_is_empty(word) ? span_first_character(text).end : word.end;
        }
    }
    return false;
}

static int read_formula(Reading *reading, Span text,
                        bool (*read)(const FormulaScope *, Span, Term *)) {
    FormulaScope scope = live_scope_of(reading);
    int first = next_quantity(reading);
    Term term = {0};
    return read(&scope, text, &term)
               ? add_quantity(reading, made_of_parts(&scope, first, &term), text)
               : SCENE_NONE;
}

bool take_live_formula(Reading *reading, Span *rest, int *quantity) {
    *quantity = SCENE_NONE;
    Span braces = {rest->start, rest->start};
    for (int depth = 0; braces.end < rest->end && (depth > 0 || span_is_empty(braces));
         braces.end++) {
        depth += (*braces.end == '{') - (*braces.end == '}');
    }
    if (!is_live_formula(reading, braces)) {
        return true;
    }
    FormulaScope scope = live_scope_of(reading);
    int first = next_quantity(reading);
    Term term = {0};
    if (formula_take_bracketed(&scope, rest, &term)) {
        *quantity = add_quantity(reading, made_of_parts(&scope, first, &term), braces);
        reading->may_be_radians = term.has_pi && !term.has_turn;
    }
    return *quantity != SCENE_NONE;
}

static bool read_param(const FormulaScope *scope, Span text, Term *term) {
    return params_read(scope->context, text, term);
}

static int read_observed(Reading *reading, Span text) {
    if (params_entry(reading->loader, text) && !span_is(text, "time")) {
        return read_formula(reading, text, read_param);
    }
    return starts_with_a_brace(text) ? read_formula(reading, text, read_braces)
                                     : read_quantity(reading, text);
}

bool read_quantities(Reading *reading, SceneRange *range) {
    *range = (SceneRange){next_quantity(reading), 0};
    int *listed = NULL;
    Span rest = reading->entry->text;
    Span item = span_take_item(&rest);
    do {
        int index = read_observed(reading, item);
        ARENA_APPEND(&reading->loader->arena, listed, range->count, index);
        if (index == SCENE_NONE || reading->loader->arena.exhausted) {
            return false;
        }
        item = span_take_item(&rest);
    } while (!span_is_empty(item));
    /* Where the parts of formulas lie between them, they are added again in a row. */
    if (next_quantity(reading) > range->first + range->count) {
        range->first = next_quantity(reading);
        for (int i = 0; i < range->count && !reading->entry->failed; i++) {
            add_quantity(reading, *quantity_at(reading, listed[i]), reading->entry->text);
        }
    }
    return !reading->entry->failed;
}

int field_quantity(Fields *fields, Key key, Observed what) {
    const Entry *entry = fields->entries[key];
    Reading reading;
    if ((what == A_BOUND && (!entry || !starts_with_a_brace(entry->text))) ||
        !field_begin(fields, key, &reading)) {
        return SCENE_NONE;
    }
    Span text = reading.entry->text;
    int index = SCENE_NONE;
    if (what == A_CONDITION) {
        index = read_formula(&reading, text, formula_read_condition);
    } else if (what == A_VALUE || is_live_formula(&reading, text)) {
        index = read_observed(&reading, text);
    }
    field_end(fields, &reading);
    return index;
}

/* ---- Conditions ---- */

static bool is_a_quantity(const Reading *reading, Span text) {
    Span rest = text;
    Span name = span_take_name(&rest, "_-");
    const Section *section = section_named(reading->loader, text);
    if (span_is_empty(name) || span_is(text, "time") ||
        (section && section->kind == KIND_MEASURE)) {
        return !span_is_empty(name);
    }
    bool is_numeral = is_digit(name.end[-1]) && (is_digit(*name.start) || *name.start == '-');
    return span_peek(rest) == '[' ? !is_numeral
                                  : span_peek(rest) == '.' && !is_numeral && *name.start != '-';
}

static bool is_live(Reading *reading, Span side) {
    return is_a_quantity(reading, side) || is_live_formula(reading, side);
}

/* Gives what the other side's number is measured against. */
static bool read_live_side(const FormulaScope *scope, Span side, Term *term,
                           SceneQuantity *facing) {
    if (starts_with_a_brace(side)) {
        *facing = (SceneQuantity){.kind = QUANTITY_FORMULA, .unit = ""};
        return read_braces(scope, side, term);
    }
    int quantity = read_quantity(scope->context, side);
    if (quantity != SCENE_NONE) {
        *term = formula_live_name(scope, quantity);
        *facing = *quantity_at(scope->context, quantity);
    }
    return quantity != SCENE_NONE;
}

static bool read_sides(const FormulaScope *scope, const Comparison *comparison, Term terms[2]) {
    Reading *reading = scope->context;
    const Span *sides = comparison->sides;
    bool starts_as_number = is_digit(span_peek(sides[0])) || is_one_of(span_peek(sides[0]), "+-.{");
    /* The side that is live, which is read first. */
    int lead = starts_as_number && !is_live(reading, sides[0]) && is_live(reading, sides[1]);
    SceneQuantity facing = {0};
    if (!read_live_side(scope, sides[lead], &terms[lead], &facing)) {
        return false;
    }
    bool is_yes_or_no = QUANTITY_RULES[facing.kind].is_yes_or_no;
    if (comparison->stands_alone) {
        return is_yes_or_no || facing.kind == QUANTITY_FORMULA ||
               reading_fail(reading, sides[0], "compare it with something, as in %.*s > 1",
                            SHOWN(sides[0]));
    }
    if (comparison->needs_equality && *facing.unit) {
        loader_warning(reading->loader, reading->entry->text,
                       "a step is unlikely to land on this value exactly; compare with >= or <=");
    }
    if (comparison->is_chained) {
        return reading_fail(
            reading, sides[1],
            "compare with one of < <= > >= = !=, and join comparisons with 'and' or 'or'");
    }
    if (is_live(reading, sides[!lead])) {
        return read_live_side(scope, sides[!lead], &terms[!lead], &facing);
    }
    KeyRule rule = {"when", .dimension = quantity_dimension(&facing),
                    .words = is_yes_or_no ? YES_OR_NO : NULL};
    Value value = {0};
    bool is_read = read_numbers(reading, sides[!lead], &rule, &value);
    terms[!lead].number = value.numbers[0];
    return is_read;
}
