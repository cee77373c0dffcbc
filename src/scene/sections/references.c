/* Names of bodies and joints: NAME for all its copies, NAME[index] for one. */
#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/numeral.h>

static bool find_section(Reading *reading, Referent referent, Reference *reference) {
    Loader *loader = reading->loader;
    Span name = reference->name;
    const char *wanted = referent == REFER_TO_BODIES ? "body" : "body or joint";
    Section *section = section_named(loader, name);
    if (span_is_empty(name)) {
        return reading_fail(reading, name, "the name of a %s is missing here", wanted);
    }
    if (!section) {
        return reading_fail(reading, name, "unknown %s '%.*s'; %s", wanted, SHOWN(name),
                            document_suggest_section(loader, name, referent | 1U << KIND_WORLD,
                                                     "write the name that is in its header"));
    }
    if (section->kind != KIND_UNKNOWN && !(referent >> section->kind & 1)) {
        return reading_fail(reading, name, "'%.*s' is a [%s]; write the name of a %s", SHOWN(name),
                            KIND_NAMES[section->kind], wanted);
    }
    /* One that could not be counted has had its own error. */
    reading->entry->failed |= !section->counted;
    reference->section = section;
    return section->counted;
}

static bool take_index(Reading *reading, Span *rest, Reference *reference) {
    Span place = *rest;
    double index = 0;
    if (!take_arithmetic(reading, rest, &index)) {
        return false;
    }
    place.end = rest->start;
    Span name = reference->name;
    if (!reference->section->indexed) {
        return reading_fail(reading, place,
                            "'%.*s' has no 'count', so no copies; leave out the index",
                            SHOWN(name));
    }
    if (!make_whole(&index) || index < 0 || index >= reference->range.count) {
        return reading_fail(reading, place,
                            "there is no %.*s[%s]; the index must be a whole number from 0 to %d",
                            SHOWN(name), numeral_format(&reading->loader->arena, index),
                            reference->range.count - 1);
    }
    reference->range = (SceneRange){reference->range.first + (int)index, 1};
    return true;
}

bool take_reference(Reading *reading, Span *rest, Referent referent, Reference *reference) {
    *reference = (Reference){.name = span_take_name(rest, "_-")};
    if (!find_section(reading, referent, reference) || !reference->section) {
        return false;
    }
    const SceneGroup *group = &reading->loader->groups[reference->section->group];
    reference->is_joint = reference->section->kind == KIND_JOINT;
    reference->range = reference->is_joint ? group->joints : group->bodies;
    return span_peek(*rest) != '[' || take_index(reading, rest, reference);
}

bool read_reference(Reading *reading, Span text, Referent referent, Reference *reference) {
    if (!take_reference(reading, &text, referent, reference)) {
        return false;
    }
    text = span_trim(text);
    if (span_peek(text) == '{') {
        return reading_fail(reading, text, "an index goes in square brackets, as in %.*s[i]",
                            SHOWN(reference->name));
    }
    return span_is_empty(text) ||
           reading_fail(reading, text,
                        "unexpected '%.*s'; write one name, or one copy as in %.*s[0]", SHOWN(text),
                        SHOWN(reference->name));
}

bool require_one_copy(Reading *reading, const Reference *reference) {
    Span name = reference->name;
    if (reference->range.count > 1 && reading->section->kind == KIND_JOINT &&
        reading->section->indexed) {
        return reading_fail(reading, name,
                            "'%.*s' has copies; write %.*s[i] to give each its own joint",
                            SHOWN(name), SHOWN(name));
    }
    return reference->range.count == 1 ||
           reading_fail(reading, name,
                        "'%.*s' has %d copies; name one by its index, from %.*s[0] to %.*s[%d]",
                        SHOWN(name), reference->range.count, SHOWN(name), SHOWN(name),
                        reference->range.count - 1);
}

bool read_one_body(Reading *reading, Span text, const char *nothing, int *body) {
    *body = SCENE_NONE;
    if (span_is(text, nothing)) {
        return true;
    }
    Reference reference;
    if (!read_reference(reading, text, REFER_TO_BODIES, &reference) ||
        !require_one_copy(reading, &reference)) {
        return false;
    }
    *body = reference.range.first;
    return true;
}
