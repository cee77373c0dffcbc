/* Looks up what can be measured (ball.x, rod.force, world.energy, time), alone or in a condition.
 */
#include "sections/sections.h"
#include <base/suggest.h>

/* What a textbook calls a body's quantities. */
static const char *const SYNONYMS[][2] = {{"omega", "angular_velocity"},
                                          {"spin", "angular_velocity"},
                                          {"alpha", "angular_acceleration"},
                                          {"theta", "angle"},
                                          {"velocity", "speed"},
                                          {"v", "speed"},
                                          {"height", "y"},
                                          {"acceleration", "ax"},
                                          {"momentum", "momentum_x"},
                                          {"ke", "kinetic_energy"}};

Dimension quantity_dimension(const SceneQuantity *quantity) {
    const Unit *unit = unit_find(span_of(quantity->unit), IN_ANY);
    if (!unit) {
        return quantity->kind == QUANTITY_FORMULA || quantity->kind == QUANTITY_MEASURE
                   ? IN_ANY
                   : IN_NO_UNIT;
    }
    Dimension dimension = unit->dimension;
    return dimension == IN_ANGLE ? IN_DEGREES : dimension == IN_SPIN ? IN_DEGREES_SPIN : dimension;
}

bool find_quantity_kind(Reading *reading, QuantitySubject subject, Span name, QuantityKind *kind) {
    static const char *const OWNERS[] = {
        [OF_BODY] = "a body has",   [OF_JOINT] = "a joint has",   [OF_FORCE] = "a force has",
        [OF_POINT] = "a point has", [OF_WORLD] = "the world has", [OF_COPIES] = "copies have"};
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
    for (size_t i = 0; i < COUNT_OF(SYNONYMS) && subject == OF_BODY; i++) {
        suggestion.best = span_is(name, SYNONYMS[i][0]) ? span_of(SYNONYMS[i][1]) : suggestion.best;
    }
    if (span_is_empty(name)) {
        return reading_fail(reading, name, "say what to measure: %s", list);
    }
    return reading_fail(reading, name, "unknown quantity '%.*s'; %s", SHOWN(name),
                        suggestion_or(arena, &suggestion, list));
}

/* A sum of it is worked out anew for each body that the force acts on. */
static bool take_self(Reading *reading, Span name) {
    reading->sum_varies |= reading->open_sums > 0;
    reading->has_self = true;
    return reading->section->kind == KIND_FORCE ||
           reading_fail(reading, name,
                        "'self' is the body that a [force] acts on; here, write a body's name");
}

static bool take_subject(Reading *reading, Span *rest, QuantitySubject *subject,
                         SceneQuantity *quantity) {
    Span after = *rest;
    Span name = span_take_name(&after, "_-");
    if (span_is(name, "world")) {
        *rest = after;
        *subject = OF_WORLD;
        return true;
    }
    const Section *section = section_named(reading->loader, name);
    if (section && (section->kind == KIND_FORCE || section->kind == KIND_POINT)) {
        *rest = after;
        *subject = section->kind == KIND_FORCE ? OF_FORCE : OF_POINT;
        quantity->subject = section->group;
        return true;
    }
    if (!section && span_is(name, "self")) {
        *rest = after;
        *subject = OF_BODY;
        quantity->subject = SCENE_SELF;
        quantity->selves = reading->section->targets;
        return take_self(reading, name);
    }
    if (!is_one_of(span_peek(after), ".[") && !section) {
        return reading_fail(
            reading, *rest,
            "unknown quantity '%.*s'; write one such as ball.x, world.energy or time%s",
            SHOWN(*rest), span_has(*rest, "{+*/") ? ", or a formula in braces" : "");
    }
    Reference reference;
    if (!take_reference(reading, rest, REFER_TO_EITHER, &reference)) {
        return false;
    }
    bool is_bare = reference.section->indexed && rest->start == name.end;
    if (is_bare && reading->each_copy > 0 && reading->open_sums == 0) {
        int count = reference.range.count;
        reading->copies_named = count > reading->copies_named ? count : reading->copies_named;
        reference.range.first += (reading->each_copy < count ? reading->each_copy : count) - 1;
        reference.range.count = 1;
    }
    quantity->copies = is_bare && reading->open_sums > 0 ? reference.range.count : 0;
    if (quantity->copies == 0 && !require_one_copy(reading, &reference)) {
        return false;
    }
    *subject = reference.is_joint ? OF_JOINT : OF_BODY;
    quantity->subject = reference.range.first;
    return true;
}

static bool take_others(Reading *reading, Span *rest, SceneQuantity *quantity) {
    Span place = *rest;
    span_skip_space(rest);
    if (!span_take(rest, "(") || !span_has(*rest, ")")) {
        return reading_fail(reading, place, "say what it is touching, as in ball.%s(floor)",
                            QUANTITY_RULES[quantity->kind].name);
    }
    span_skip_space(rest);
    Reference others;
    if (!take_reference(reading, rest, REFER_TO_BODIES, &others)) {
        return false;
    }
    span_skip_space(rest);
    if (!span_take(rest, ")")) {
        return reading_fail(reading, span_first_character(*rest),
                            "write one name here, or one copy as in %.*s[0], and then ')'",
                            SHOWN(others.name));
    }
    quantity->others = others.range;
    return others.range.count > 1 || quantity->copies > 0 ||
           others.range.first != quantity->subject ||
           reading_fail(reading, others.name, "a body never touches itself; name another");
}

static bool take_member(Reading *reading, Span *rest, SceneQuantity *quantity) {
    QuantitySubject subject = OF_NOTHING;
    if (!take_subject(reading, rest, &subject, quantity)) {
        return false;
    }
    Span name = span_take(rest, ".") ? span_take_name(rest, "_") : (Span){rest->start, rest->start};
    return find_quantity_kind(reading, subject, name, &quantity->kind) &&
           (!QUANTITY_RULES[quantity->kind].takes_others || take_others(reading, rest, quantity)) &&
           (subject != OF_JOINT || check_joint_quantity(reading, name, quantity));
}

int add_quantity(Reading *reading, SceneQuantity quantity, Span text) {
    Loader *loader = reading->loader;
    if (loader->description.quantity_count == MAX_QUANTITIES) {
        loader->past_a_limit = true;
        reading_fail(reading, text, "too many quantities: the limit is %d", MAX_QUANTITIES);
        return SCENE_NONE;
    }
    quantity.line = reading->entry->line;
    quantity.text = quantity.text ? quantity.text : arena_copy(&loader->arena, text);
    DESCRIBE(loader, quantities, quantity_count, quantity);
    reading->entry->failed |= loader->arena.exhausted;
    return loader->arena.exhausted ? SCENE_NONE : loader->description.quantity_count - 1;
}

int take_quantity(Reading *reading, Span *rest, Span name) {
    const char *start = rest->start;
    const Section *section = section_named(reading->loader, name);
    SceneQuantity quantity = {.kind = QUANTITY_TIME, .subject = SCENE_NONE, .root = FORMULA_NONE};
    if (section && section->kind == KIND_MEASURE) {
        quantity.kind = QUANTITY_MEASURE;
        quantity.subject = section->group;
        quantity.unit = reading->loader->measures[section->group].unit;
        rest->start = name.end;
    } else if (span_is(name, "time")) {
        rest->start = name.end;
    } else if (!take_member(reading, rest, &quantity)) {
        return SCENE_NONE;
    }
    quantity.course = QUANTITY_RULES[quantity.kind].course;
    quantity.is_stepwise = quantity.course != COURSE_SMOOTH;
    quantity.unit = quantity.unit ? quantity.unit : QUANTITY_RULES[quantity.kind].unit;
    return add_quantity(reading, quantity, (Span){start, rest->start});
}

int read_quantity(Reading *reading, Span text) {
    Span after = text;
    int index = take_quantity(reading, &text, span_take_name(&after, "_-"));
    text = span_trim(text);
    if (index != SCENE_NONE && !span_is_empty(text)) {
        reading_fail(reading, text,
                     "unexpected '%.*s'; write one quantity here, or a formula in braces",
                     SHOWN(text));
        return SCENE_NONE;
    }
    return index;
}
