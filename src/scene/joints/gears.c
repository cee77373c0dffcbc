/* A gear that ties two joints, which may be written after it. */
#include "sections/sections.h"

static bool read_one_joint(Reading *reading, Span text, int *joint) {
    Reference reference;
    if (!read_reference(reading, text, REFER_TO_EITHER, &reference)) {
        return false;
    }
    *joint = reference.range.first;
    if (!reference.is_joint) {
        return reading_fail(
            reading, text,
            "'%.*s' is no [joint]; name the hinge or slider that holds it, or write bodies = A, B",
            SHOWN(text));
    }
    return require_one_copy(reading, &reference);
}

static bool read_both(Reading *reading, int joints[2]) {
    Span rest = reading->entry->text;
    Span first = span_take_item(&rest);
    Span second = span_take_item(&rest);
    if (span_is_empty(second) || !span_is_empty(span_take_item(&rest))) {
        return reading_fail(reading, reading->entry->text,
                            "a gear ties two hinges or sliders: joints = P, Q");
    }
    return read_one_joint(reading, first, &joints[0]) &&
           read_one_joint(reading, second, &joints[1]) &&
           (joints[0] != joints[1] ||
            reading_fail(reading, second, "this ties a joint to itself; name another"));
}

void read_geared_joints(Fields *fields, SceneJoint *joint) {
    Reading reading;
    int joints[2] = {SCENE_NONE, SCENE_NONE};
    if (!field_begin(fields, KEY_JOINTS, &reading)) {
        return;
    }
    read_both(&reading, joints);
    if (!field_end(fields, &reading)) {
        return;
    }
    joint->joint_a = joints[0];
    joint->joint_b = joints[1];
    if (fields->copy == 1 && !reading.varies) {
        field_fail(
            fields, KEY_JOINTS,
            "every copy of this gear is the same; use i, as in joints = axle[i], axle[i + 1]");
    }
}

static int moving_body(const Loader *loader, const SceneJoint *joint) {
    return can_move(loader, joint->body_b) ? joint->body_b : joint->body_a;
}

/* The bodies are those that the engine will choose. */
static bool tie_gear(Loader *loader, Section *section, SceneJoint *gear) {
    const SceneJoint *tied[] = {&loader->joints[gear->joint_a], &loader->joints[gear->joint_b]};
    for (int i = 0; i < 2; i++) {
        if (tied[i]->type != MP_JOINT_REVOLUTE && tied[i]->type != MP_JOINT_PRISMATIC) {
            Fields fields;
            fields_open(&fields, loader, section);
            return field_fail(&fields, KEY_JOINTS,
                              "'%s' is neither a hinge nor a slider, which are what a gear can tie",
                              tied[i]->name);
        }
    }
    gear->anchor_a_at = SCENE_ANCHOR_CENTER_OF_A;
    gear->body_a = moving_body(loader, tied[0]);
    gear->body_b = moving_body(loader, tied[1]);
    if (gear->body_a == gear->body_b) {
        gear->body_a = tied[0]->body_a == gear->body_b ? tied[0]->body_b : tied[0]->body_a;
    }
    return true;
}

void tie_gears(Loader *loader) {
    for (Section *section = loader->sections; section; section = section->next) {
        if (section->kind != KIND_JOINT) {
            continue;
        }
        SceneRange range = loader->groups[section->group].joints;
        SceneJoint *joint = &loader->joints[range.first];
        for (int i = 0; i < range.count && joint[i].joint_a != SCENE_NONE &&
                        tie_gear(loader, section, &joint[i]);
             i++) {
        }
    }
}
