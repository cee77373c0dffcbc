#include "sections/quantities.h"

#include "sections/joints.h"
#include "sections/references.h"
#include <base/suggest.h>

const QuantityRule QUANTITY_RULES[QUANTITY_KINDS] = {
    [QUANTITY_TIME] = {OF_NOTHING, "time", "s", IN_TIME, false},
    [QUANTITY_BODY_X] = {OF_BODY, "x", "m", IN_LENGTH, false},
    [QUANTITY_BODY_Y] = {OF_BODY, "y", "m", IN_LENGTH, false},
    [QUANTITY_BODY_ANGLE] = {OF_BODY, "angle", "°", IN_DEGREES, false},
    [QUANTITY_BODY_VX] = {OF_BODY, "vx", "m/s", IN_SPEED, false},
    [QUANTITY_BODY_VY] = {OF_BODY, "vy", "m/s", IN_SPEED, false},
    [QUANTITY_BODY_SPEED] = {OF_BODY, "speed", "m/s", IN_SPEED, false},
    [QUANTITY_BODY_ANGULAR_VELOCITY] = {OF_BODY, "angular_velocity", "°/s", IN_DEGREES_SPIN, false},
    [QUANTITY_BODY_AX] = {OF_BODY, "ax", "m/s²", IN_ACCELERATION, false},
    [QUANTITY_BODY_AY] = {OF_BODY, "ay", "m/s²", IN_ACCELERATION, false},
    [QUANTITY_BODY_ENERGY] = {OF_BODY, "energy", "J", IN_ENERGY, false},
    [QUANTITY_BODY_KINETIC_ENERGY] = {OF_BODY, "kinetic_energy", "J", IN_ENERGY, false},
    [QUANTITY_BODY_POTENTIAL_ENERGY] = {OF_BODY, "potential_energy", "J", IN_ENERGY, false},
    [QUANTITY_BODY_ASLEEP] = {OF_BODY, "asleep", "", IN_NO_UNIT, true},
    [QUANTITY_BODY_TOUCHING] = {OF_BODY, "touching", "", IN_NO_UNIT, true},
    [QUANTITY_JOINT_FORCE] = {OF_JOINT, "force", "N", IN_FORCE, false},
    [QUANTITY_JOINT_TORQUE] = {OF_JOINT, "torque", "N·m", IN_TORQUE, false},
    [QUANTITY_JOINT_ANGLE] = {OF_JOINT, "angle", "°", IN_DEGREES, false},
    [QUANTITY_JOINT_LENGTH] = {OF_JOINT, "length", "m", IN_LENGTH, false},
    [QUANTITY_JOINT_TRAVEL] = {OF_JOINT, "travel", "m", IN_LENGTH, false},
    [QUANTITY_JOINT_BROKEN] = {OF_JOINT, "broken", "", IN_NO_UNIT, true},
    [QUANTITY_WORLD_ENERGY] = {OF_WORLD, "energy", "J", IN_ENERGY, false},
    [QUANTITY_WORLD_KINETIC_ENERGY] = {OF_WORLD, "kinetic_energy", "J", IN_ENERGY, false},
    [QUANTITY_WORLD_POTENTIAL_ENERGY] = {OF_WORLD, "potential_energy", "J", IN_ENERGY, false},
    [QUANTITY_WORLD_MOMENTUM_X] = {OF_WORLD, "momentum_x", "kg·m/s", IN_IMPULSE, false},
    [QUANTITY_WORLD_MOMENTUM_Y] = {OF_WORLD, "momentum_y", "kg·m/s", IN_IMPULSE, false},
    [QUANTITY_WORLD_AWAKE] = {OF_WORLD, "awake", "", IN_NO_UNIT, false}};

const QuantityRule *quantity_rule(const Loader *loader, int index) {
    return &QUANTITY_RULES[loader->quantities[index].kind];
}

static bool find_kind(Reading *reading, Subject subject, Span name, QuantityKind *kind) {
    static const char *const OWNERS[] = {
        [OF_BODY] = "a body has", [OF_JOINT] = "a joint has", [OF_WORLD] = "the world has"};
    for (*kind = QUANTITY_TIME; (int)*kind < QUANTITY_KINDS; (*kind)++) {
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

static bool take_subject(Reading *reading, Span *rest, Subject *subject, int *index) {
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
    Subject subject = OF_NOTHING;
    if (!take_subject(reading, &rest, &subject, &quantity->subject)) {
        return false;
    }
    Span name = span_take(&rest, ".") ? span_take_name(&rest, "_") : (Span){rest.start, rest.start};
    if (!find_kind(reading, subject, name, &quantity->kind) ||
        (quantity->kind == QUANTITY_BODY_TOUCHING && !take_others(reading, &rest, quantity))) {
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

bool read_quantity(Reading *reading, Span text, int *index) {
    Loader *loader = reading->loader;
    SceneQuantity quantity = {.kind = QUANTITY_TIME, .subject = SCENE_NONE};
    if (!span_is(text, "time") && !parse_quantity(reading, text, &quantity)) {
        return false;
    }
    if (loader->description.quantity_count == MAX_QUANTITIES) {
        loader->past_a_limit = true;
        return reading_fail(reading, text, "too many quantities: the limit is %d", MAX_QUANTITIES);
    }
    quantity.text = arena_copy_as_line(&loader->arena, text);
    quantity.unit = QUANTITY_RULES[quantity.kind].unit;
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
