/* [line], [arrow], [dimension] and [angle]. */
#include "sections/sections.h"

#define MOST_MARKS 1000
#define MOST_SAMPLED 2000

int sample_for_figure(Reading *reading, int quantity) {
    Loader *loader = reading->loader;
    if (loader->description.marks.sampled_count == MOST_SAMPLED) {
        loader->past_a_limit = true;
        reading_fail(reading, reading->entry->text,
                     "too many live numbers in text and marks: the limit is %d", MOST_SAMPLED);
        return SCENE_NONE;
    }
    DESCRIBE(loader, marks.sampled, marks.sampled_count, quantity);
    return loader->description.marks.sampled_count - 1;
}

/* Whether it has two numbers, and not one direction. */
static bool is_a_pair(Span text) {
    Span rest = text;
    span_take_item(&rest);
    bool is_pair = !span_is_empty(rest);
    for (int depth = 0; text.start < text.end; text.start++) {
        depth += (*text.start == '{') - (*text.start == '}');
        Span after = text;
        is_pair = is_pair || (depth == 0 && span_take(&after, " at "));
    }
    return is_pair;
}

static void read_named(Reading *reading, const Section *named, ScenePlace *place) {
    Span text = reading->entry->text;
    if (named && named->kind == KIND_POINT) {
        place->kind = SCENE_PLACE_POINT;
        place->index = named->group;
    } else if (read_one_body(reading, text, "", &place->index)) {
        place->kind = SCENE_PLACE_BODY;
    }
}

static SceneLiveVector read_numbers_of(Fields *fields, Reading *reading, Key rule) {
    fields->entries[rule] = reading->entry;
    SceneLiveVector at = field_live_vector(fields, rule, LIVE_OF_ANYTHING);
    fields->entries[rule] = NULL;
    if (at.x.formula != SCENE_NONE) {
        at.x.formula = sample_for_figure(reading, at.x.formula);
    }
    if (at.y.formula != SCENE_NONE) {
        at.y.formula = sample_for_figure(reading, at.y.formula);
    }
    return at;
}

static ScenePlace read_place(Fields *fields, Key key, bool may_be_direction) {
    ScenePlace place = {0};
    Reading reading;
    if (!field_begin(fields, key, &reading)) {
        return place;
    }
    Span text = reading.entry->text;
    Span rest = text;
    Span name = span_take_name(&rest, "_-");
    const Section *named = section_named(fields->loader, name);
    bool is_word = !span_is_empty(name) && !is_digit(*name.start) && *name.start != '-';
    if ((named || is_word) && !is_a_pair(text)) {
        read_named(&reading, span_is_empty(rest) ? named : NULL, &place);
    } else if (may_be_direction && !is_a_pair(text)) {
        place = (ScenePlace){SCENE_PLACE_DIRECTION,
                             .at = read_numbers_of(fields, &reading, KEY_AS_DIRECTION)};
    } else {
        place =
            (ScenePlace){SCENE_PLACE_GIVEN, .at = read_numbers_of(fields, &reading, KEY_AS_PLACE)};
    }
    field_end(fields, &reading);
    return place;
}

void build_mark(Fields *fields) {
    Loader *loader = fields->loader;
    if (loader->description.marks.count == MOST_MARKS) {
        loader->past_a_limit = true;
        loader_error(loader, fields->section->header, "too many marks: the limit is %d",
                     MOST_MARKS);
        return;
    }
    SceneMark mark = {fields_name(fields, false),
                      .kind = (SceneMarkKind)(fields->section->kind - KIND_LINE)};
    bool is_angle = mark.kind == SCENE_MARK_ANGLE;
    if (is_angle) {
        field_require(fields, KEY_MARK_CENTER, "'center', its corner: x, y or a body or point");
        mark.places[SCENE_CENTER] = read_place(fields, KEY_MARK_CENTER, false);
    }
    field_require(fields, KEY_MARK_FROM, "'from': x, y or the name of a body or point");
    field_require(fields, KEY_MARK_TO, "'to': x, y or the name of a body or point");
    mark.places[SCENE_FROM] = read_place(fields, KEY_MARK_FROM, is_angle);
    mark.places[SCENE_TO] = read_place(fields, KEY_MARK_TO, is_angle);
    mark.label = field_text(fields, KEY_LABEL);
    mark.label = !mark.label && field_given(fields, KEY_LABEL) ? "" : mark.label;
    mark.color = field_color(fields, KEY_COLOR);
    mark.is_dashed = field_switch(fields, KEY_DASHED);
    read_showing(fields, &mark.appear, &mark.vanish);
    DESCRIBE(loader, marks.items, marks.count, mark);
}
