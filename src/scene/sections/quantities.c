/* Looks up what can be measured (ball.x, rod.force, world.energy, time), alone or in a condition.
 */
#include "sections/sections.h"
#include <base/suggest.h>

static const QuantityRule *rule_of(const Loader *loader, int index) {
    return &QUANTITY_RULES[loader->description.quantities[index].kind];
}

Dimension quantity_dimension(const Loader *loader, int index) {
    const Unit *unit = unit_find(span_of(rule_of(loader, index)->unit), IN_ANY);
    Dimension dimension = unit ? unit->dimension : IN_NO_UNIT;
    return dimension == IN_ANGLE ? IN_DEGREES : dimension == IN_SPIN ? IN_DEGREES_SPIN : dimension;
}

static bool find_kind(Reading *reading, QuantitySubject subject, Span name, QuantityKind *kind) {
    static const char *const OWNERS[] = {
        [OF_BODY] = "a body has", [OF_JOINT] = "a joint has", [OF_WORLD] = "the world has"};
    for (*kind = QUANTITY_TIME; *kind < QUANTITY_KINDS; (*kind)++) {
        if (QUANTITY_RULES[*kind].subject == subject && span_is(name, QUANTITY_RULES[*kind].name)) {
            return true;
        }
    }
    Arena *arena = &reading->loader->arena;
    Suggestion suggestion = suggestion_for(name);
    const char *list = OWNERS[subject];
    for (const QuantityRule *rule = QUANTITY_RULES; rule < QUANTITY_RULES + QUANTITY_KINDS;
         rule++) {
        if (rule->subject == subject) {
            list = arena_format(arena, "%s .%s", list, rule->name);
            suggestion_offer(&suggestion, span_of(rule->name));
        }
    }
    if (span_is_empty(name)) {
        return reading_fail(reading, name, "say what to measure: %s", list);
    }
    return reading_fail(reading, name, "unknown quantity '%.*s'; %s", SHOWN(name),
                        suggestion_or(arena, &suggestion, list));
}

static bool take_subject(Reading *reading, Span *rest, QuantitySubject *subject, int *index) {
    Span after = *rest;
    Span name = span_take_name(&after, "_-");
    if (span_is(name, "world")) {
        *rest = after;
        *subject = OF_WORLD;
        return true;
    }
    if (!is_one_of(span_peek(after), ".[") && !section_named(reading->loader, name)) {
        return reading_fail(
            reading, *rest,
            "unknown quantity '%.*s'; write one such as ball.x, world.energy or time%s",
            SHOWN(*rest), span_has(*rest, "{+*/") ? ", without arithmetic" : "");
    }
    Reference reference;
    if (!take_reference(reading, rest, REFER_TO_EITHER, &reference) ||
        !require_one_copy(reading, &reference)) {
        return false;
    }
    *subject = reference.is_joint ? OF_JOINT : OF_BODY;
    *index = reference.range.first;
    return true;
}

static bool take_others(Reading *reading, Span *rest, SceneQuantity *quantity) {
    Span place = *rest;
    span_skip_space(rest);
    if (!span_take(rest, "(") || span_is_empty(*rest) || rest->end[-1] != ')') {
        return reading_fail(reading, place, "say what it is touching, as in ball.touching(floor)");
    }
    Reference others;
    Span inside = span_trim((Span){rest->start, rest->end - 1});
    rest->start = rest->end;
    if (!read_reference(reading, inside, REFER_TO_BODIES, &others)) {
        return false;
    }
    quantity->others = others.range;
    return others.range.count > 1 || others.range.first != quantity->subject ||
           reading_fail(reading, inside, "a body never touches itself; name another");
}

static bool parse_quantity(Reading *reading, Span rest, SceneQuantity *quantity) {
    QuantitySubject subject = OF_NOTHING;
    if (!take_subject(reading, &rest, &subject, &quantity->subject)) {
        return false;
    }
    Span name = span_take(&rest, ".") ? span_take_name(&rest, "_") : (Span){rest.start, rest.start};
    if (!find_kind(reading, subject, name, &quantity->kind) ||
        (QUANTITY_RULES[quantity->kind].takes_others && !take_others(reading, &rest, quantity))) {
        return false;
    }
    const SceneJoint *joint =
        subject == OF_JOINT ? &reading->loader->joints[quantity->subject] : NULL;
    if (joint && joint->name && quantity->kind == QUANTITY_JOINT_TRAVEL &&
        !joint_type_takes(joint->type, KEY_AXIS)) {
        return reading_fail(
            reading, name,
            "only a slider or a wheel has travel; did you mean 'length' or 'angle'?");
    }
    rest = span_trim(rest);
    return span_is_empty(rest) ||
           reading_fail(reading, rest,
                        "unexpected '%.*s'; write one quantity here, without arithmetic",
                        SHOWN(rest));
}

static bool read_quantity(Reading *reading, Span text, int *index) {
    Loader *loader = reading->loader;
    SceneQuantity quantity = {.kind = QUANTITY_TIME, .subject = SCENE_NONE};
    if (!span_is(text, "time") && !parse_quantity(reading, text, &quantity)) {
        return false;
    }
    if (loader->description.quantity_count == MAX_QUANTITIES) {
        loader->past_a_limit = true;
        return reading_fail(reading, text, "too many quantities: the limit is %d", MAX_QUANTITIES);
    }
    quantity.text = arena_copy(&loader->arena, text);
    DESCRIBE(loader, quantities, quantity_count, quantity);
    reading->entry->failed |= loader->arena.exhausted;
    *index = loader->arena.exhausted ? SCENE_NONE : loader->description.quantity_count - 1;
    return !loader->arena.exhausted;
}

bool read_quantities(Reading *reading, SceneRange *range) {
    *range = (SceneRange){reading->loader->description.quantity_count, 0};
    Span rest = reading->entry->text;
    Span item = span_take_item(&rest);
    do {
        int index = 0;
        if (!read_quantity(reading, item, &index)) {
            return false;
        }
        range->count++;
        item = span_take_item(&rest);
    } while (!span_is_empty(item));
    return true;
}

int field_quantity(Fields *fields, Key key) {
    Reading reading;
    int index = SCENE_NONE;
    if (field_begin(fields, key, &reading)) {
        read_quantity(&reading, reading.entry->text, &index);
        field_end(fields, &reading);
    }
    return index;
}

static bool is_a_quantity(Span text) {
    Span rest = text;
    Span name = span_take_name(&rest, "_-");
    if (span_is_empty(name) || span_is(text, "time")) {
        return !span_is_empty(name);
    }
    bool is_numeral = is_digit(name.end[-1]) && (is_digit(*name.start) || *name.start == '-');
    return span_peek(rest) == '[' ? !is_numeral
                                  : span_peek(rest) == '.' && !is_numeral && *name.start != '-';
}

/* The side that faces a quantity: another, or a number in its units. */
static bool read_other_side(const FormulaScope *scope, Span text, int facing, Term *term) {
    Reading *reading = scope->context;
    if (is_a_quantity(text)) {
        int quantity = SCENE_NONE;
        bool is_read = read_quantity(reading, text, &quantity);
        *term = formula_live_name(scope, quantity);
        return is_read;
    }
    KeyRule rule = {"when", .dimension = quantity_dimension(reading->loader, facing),
                    .words = rule_of(reading->loader, facing)->is_yes_or_no ? YES_OR_NO : NULL};
    Value value = {0};
    bool is_read = read_numbers(reading, text, &rule, &value);
    term->number = value.numbers[0];
    return is_read;
}

static bool read_sides(const FormulaScope *scope, const Comparison *comparison, Term terms[2]) {
    Reading *reading = scope->context;
    const Span *sides = comparison->sides;
    bool starts_as_number = is_digit(span_peek(sides[0])) || is_one_of(span_peek(sides[0]), "+-.{");
    /* The side with the quantity, which is read first. */
    int lead = starts_as_number && !is_a_quantity(sides[0]) && is_a_quantity(sides[1]);
    int quantity = SCENE_NONE;
    if (!read_quantity(reading, sides[lead], &quantity)) {
        return false;
    }
    terms[lead] = formula_live_name(scope, quantity);
    const QuantityRule *rule = rule_of(reading->loader, quantity);
    if (comparison->stands_alone) {
        return rule->is_yes_or_no ||
               reading_fail(reading, sides[0], "compare it with something, as in %.*s > 1",
                            SHOWN(sides[0]));
    }
    if (comparison->needs_equality && *rule->unit) {
        loader_warning(reading->loader, reading->entry->text,
                       "a step is unlikely to land on this value exactly; compare with >= or <=");
    }
    if (comparison->is_chained) {
        return reading_fail(
            reading, sides[1],
            "compare with one of < <= > >= = !=, and join comparisons with 'and' or 'or'");
    }
    return read_other_side(scope, sides[!lead], quantity, &terms[!lead]);
}

int field_condition(Fields *fields, Key key) {
    Reading reading;
    if (!field_begin(fields, key, &reading)) {
        return FORMULA_NONE;
    }
    FormulaScope scope = scope_of(&reading);
    scope.read_sides = read_sides;
    Term condition = {0};
    formula_read_condition(&scope, reading.entry->text, &condition);
    return field_end(fields, &reading) ? condition.node : FORMULA_NONE;
}
