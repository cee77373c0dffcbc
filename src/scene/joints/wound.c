/* The bodies that a rope is wound on. */
#include "sections/sections.h"
#include <base/trig.h>

static bool is_among(int body, SceneRange range) {
    return body >= range.first && body < range.first + range.count;
}

static bool read_spool(Reading *reading, Span text, SceneJoint *joint) {
    Reference reference;
    if (span_is(text, "world")) {
        return reading_fail(reading, text,
                            "a rope is wound on a body; for a fixed post, add a static one");
    }
    if (word_find(YES_OR_NO, text) && !section_named(reading->loader, text)) {
        return reading_fail(reading, text,
                            "wound names the bodies that the rope is wound on, as in wound = %s",
                            reading->loader->bodies[joint->body_b].name);
    }
    if (!read_reference(reading, text, REFER_TO_BODIES, &reference)) {
        return false;
    }
    bool is_a = is_among(joint->body_a, reference.range);
    bool is_b = is_among(joint->body_b, reference.range);
    joint->wound_a |= is_a;
    joint->wound_b |= is_b;
    return is_a || is_b ||
           reading_fail(reading, text,
                        "'%.*s' is at neither end of this rope; name one or both of its bodies",
                        SHOWN(text));
}

/* Where the centre of mass is plain to see: where it is written, or in a lone circle. */
static bool find_center(const Loader *loader, int index, Vec2 *center) {
    const Description *scene = &loader->description;
    const SceneBody *body = &loader->bodies[index];
    if (body->has_center_of_mass || body->type != MP_BODY_DYNAMIC) {
        *center = vec_add(body->position,
                          vec_rotate(rotation_from_angle(body->angle), body->center_of_mass));
        return true;
    }
    if (body->shapes.count != 1) {
        return false;
    }
    const SceneShape *shape = &scene->shapes[body->shapes.first];
    *center = body->position;
    return shape->kind == MP_SHAPE_CIRCLE && vec_is_zero(scene->points[shape->points.first]);
}

/* Refuses what leaves in doubt how large the spool is, or which way the rope goes round it. */
static void check_spool(Fields *fields, const SceneJoint *joint, bool is_a) {
    static const double LEAST_SINE = 1e-6;
    Key key = is_a ? KEY_ANCHOR_A : KEY_ANCHOR_B;
    if (!field_given(fields, key)) {
        fields_lack(fields, arena_format(&fields->loader->arena,
                                         "'%s', the point where the rope leaves its spool",
                                         KEY_RULES[key].name));
        return;
    }
    Vec2 center;
    if (!find_center(fields->loader, is_a ? joint->body_a : joint->body_b, &center)) {
        return;
    }
    Vec2 arm = vec_sub(is_a ? joint->anchor_a : joint->anchor_b, center);
    Vec2 far_end = is_a ? joint->anchor_b : joint->anchor_a;
    if ((is_a ? joint->anchor_b_at : joint->anchor_a_at) != SCENE_ANCHOR_GIVEN) {
        far_end = fields->loader->bodies[is_a ? joint->body_b : joint->body_a].position;
    }
    Vec2 toward = vec_sub(far_end, center);
    if (vec_is_zero(arm)) {
        field_fail(fields, key,
                   "this is the spool's centre; write the point on its rim where the rope leaves");
    } else if (fabs(vec_cross(arm, toward)) <= LEAST_SINE * vec_length(arm) * vec_length(toward)) {
        field_fail(fields, key,
                   "this is in line with the rope's other end, so it could be wound either way; "
                   "write the point at the side where the rope leaves");
    } else if (!(joint->wound_a && joint->wound_b) && vec_length(toward) <= vec_length(arm)) {
        field_fail(
            fields, key,
            "the rope's other end is inside this spool; move it out, or make the spool smaller");
    }
}

void read_wound(Fields *fields, SceneJoint *joint) {
    Reading reading;
    if (fields->failed || !field_begin(fields, KEY_WOUND, &reading)) {
        return;
    }
    Span rest = reading.entry->text;
    while (read_spool(&reading, span_take_item(&rest), joint) && !span_is_empty(span_trim(rest))) {
    }
    if (field_end(fields, &reading) && joint->wound_a) {
        check_spool(fields, joint, true);
    }
    if (!fields->failed && joint->wound_b) {
        check_spool(fields, joint, false);
    }
}
