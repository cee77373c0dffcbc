/* A [force]: what it acts on, and how. */
#include "sections/sections.h"

static void read_target(Fields *fields, SceneForce *force) {
    Reading reading;
    if (!field_require(fields, KEY_FORCE_TARGET, "'target', the body that it acts on") ||
        !field_begin(fields, KEY_FORCE_TARGET, &reading)) {
        return;
    }
    Reference target;
    if (read_reference(&reading, reading.entry->text, REFER_TO_BODIES, &target)) {
        force->bodies = target.range;
        fields->section->targets = target.range;
        fields->section->indexed = !span_has(reading.entry->text, "[");
        if (fields->loader->bodies[target.range.first].type != MP_BODY_DYNAMIC) {
            reading_fail(&reading, target.name,
                         "'%.*s' is not dynamic, so no force moves it; a kinematic body's "
                         "position or velocity can be a formula of time",
                         SHOWN(target.name));
        }
    }
    field_end(fields, &reading);
}

static bool is_pose_of_self(const SceneQuantity *part) {
    return part->subject == SCENE_SELF &&
           (part->kind == QUANTITY_BODY_X || part->kind == QUANTITY_BODY_Y ||
            part->kind == QUANTITY_BODY_ANGLE);
}

static SceneLive read_potential(Fields *fields) {
    SceneLive potential = field_live(fields, KEY_POTENTIAL, LIVE_OF_ANYTHING);
    if (!field_given(fields, KEY_POTENTIAL) || fields->failed) {
        return potential;
    }
    if (potential.formula == SCENE_NONE) {
        field_fail(fields, KEY_POTENTIAL,
                   "a potential that is the same everywhere gives no force; write a formula of "
                   "self.x, self.y or self.angle, as in {50 * self.x^2}");
        return potential;
    }
    const SceneQuantity *quantities = fields->loader->description.quantities;
    SceneRange parts = quantities[potential.formula].parts;
    for (int i = parts.first; i < parts.first + parts.count && !fields->failed; i++) {
        if (!is_pose_of_self(&quantities[i])) {
            field_fail(fields, KEY_POTENTIAL,
                       "a potential is a formula of self.x, self.y and self.angle, and not of "
                       "'%s'; write its slope as a 'force' instead",
                       quantities[i].text);
        }
    }
    return potential;
}

static void add_push(Fields *fields) {
    ScenePush push;
    push.force = field_live_vector(fields, KEY_FORCE, LIVE_OF_ANYTHING);
    push.torque = field_live(fields, KEY_TORQUE, LIVE_OF_ANYTHING);
    push.potential = read_potential(fields);
    push.local_point = field_vector(fields, KEY_LOCAL_POINT);
    DESCRIBE(fields->loader, pushes, push_count, push);
}

static void check_keys(Fields *fields) {
    if (field_given(fields, KEY_POTENTIAL)) {
        const char *why = "with a potential, whose slope is the force; keep one of the two";
        field_refuse(fields, KEY_FORCE, KEY_POTENTIAL, why);
        field_refuse(fields, KEY_TORQUE, KEY_POTENTIAL, why);
    } else if (!field_given(fields, KEY_FORCE) && !field_given(fields, KEY_TORQUE)) {
        fields_lack(fields, "'force', 'torque' or 'potential'");
    }
    if (!field_given(fields, KEY_FORCE)) {
        field_refuse(fields, KEY_LOCAL_POINT, KEY_FORCE, "without a 'force'; delete it");
        field_refuse(fields, KEY_AXES, KEY_FORCE, "without a 'force'; delete it");
    }
}

void build_force(Fields *fields) {
    const Description *scene = &fields->loader->description;
    SceneForce force = {.name = fields_name(fields, false), .pushes = {scene->push_count, 1}};
    read_target(fields, &force);
    check_keys(fields);
    force.has_local_point = field_given(fields, KEY_LOCAL_POINT);
    force.turns_with_body = field_switch(fields, KEY_AXES);
    force.appear = field_number(fields, KEY_APPEAR);
    force.vanish = field_number(fields, KEY_VANISH);
    if (!fields->failed && force.vanish <= force.appear) {
        field_fail(fields, KEY_VANISH,
                   "'vanish' counts from the start of the run, so it must be later than 'appear'");
    }
    force.label = field_text(fields, KEY_LABEL);
    force.color = field_color(fields, KEY_COLOR);

    /* Amounts that use `i` or `random` are read for each copy of the target. */
    fields->varied = false;
    add_push(fields);
    fields->copy_count = force.pushes.count = fields->varied ? force.bodies.count : 1;
    while (!fields->failed && ++fields->copy < fields->copy_count) {
        add_push(fields);
    }
    fields->loader->pushed_total += force.bodies.count;
    if (fields->loader->pushed_total > MAX_PUSHES) {
        fields->copy = 0;
        field_fail(fields, KEY_FORCE_TARGET,
                   "too many forces: the limit is %d, counting each body that one acts on",
                   MAX_PUSHES);
        fields->loader->past_a_limit = true;
    }
    DESCRIBE(fields->loader, forces, force_count, force);
}
