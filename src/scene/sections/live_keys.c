/* Keys whose numbers may be formulas that drive the run. */
#include "sections/sections.h"
#include <base/elementary.h>
#include <base/numeral.h>

static const SceneQuantity *first_part_beyond_time(const Description *scene, int formula) {
    SceneRange parts = scene->quantities[formula].parts;
    for (int i = parts.first; i < parts.first + parts.count; i++) {
        if (scene->quantities[i].kind != QUANTITY_TIME) {
            return &scene->quantities[i];
        }
    }
    return NULL;
}

static double first_time(void *reading, int name) {
    (void)name;
    return ((const Reading *)reading)->first_time;
}

static bool take_live(Reading *reading, Span *rest, SceneLive *live) {
    Span place = *rest;
    if (!take_live_formula(reading, rest, &live->formula) || live->formula == SCENE_NONE) {
        return !reading->entry->failed;
    }
    place.end = rest->start;
    reading->entry->is_live = true;
    const Loader *loader = reading->loader;
    const SceneQuantity *other = first_part_beyond_time(&loader->description, live->formula);
    live->is_of_time = other == NULL;
    if (other) {
        return reading->liveness == LIVE_OF_ANYTHING ||
               reading_fail(reading, place,
                            "%s can follow 'time' alone, and not '%s'; a [force] can follow any "
                            "quantity",
                            reading_name(reading), other->text);
    }
    int root = loader->description.quantities[live->formula].root;
    double first = formula_value(loader->formulas.nodes, root, first_time, reading);
    live->number = isnan(first) ? 0 : first;
    return !isnan(first) || reading->liveness == LIVE_OF_ANYTHING ||
           reading_fail(
               reading, place,
               "this is not a finite number when time is %s; give it a value there, with if(...)",
               numeral_format(&reading->loader->arena, reading->first_time));
}

static SceneLiveVector read_live(Fields *fields, Key key, Dimension dimension, Liveness liveness) {
    Entry *entry = fields->entries[key];
    if (!entry || !span_has(entry->text, "{") || (entry->known && !entry->is_live)) {
        Value value = field_value_in(fields, key, dimension);
        return steady_vector((Vec2){value.numbers[0], value.numbers[1]});
    }
    if (entry->live && entry->value.dimension == dimension && fields->first_time == 0) {
        return *entry->live;
    }
    SceneLiveVector live = steady_vector((Vec2){0, 0});
    Reading reading;
    if (!field_begin(fields, key, &reading)) {
        return live;
    }
    KeyRule rule = KEY_RULES[key];
    rule.dimension = dimension;
    reading.liveness = liveness;
    reading.first_time = fields->first_time;
    reading.take_live = take_live;
    read_live_numbers(&reading, &rule, &live);
    if (!field_end(fields, &reading)) {
        return steady_vector((Vec2){0, 0});
    }
    /* Copies and sections that are alike share a formula, unless `self` is another to each. */
    if (!reading.varies && !reading.has_self && fields->first_time == 0 &&
        (entry->live = ARENA_NEW(&fields->loader->arena, SceneLiveVector, 1))) {
        *entry->live = live;
        entry->value.dimension = dimension;
    }
    return live;
}

SceneLive field_live_in(Fields *fields, Key key, Dimension dimension, Liveness liveness) {
    return read_live(fields, key, dimension, liveness).x;
}

SceneLive field_live(Fields *fields, Key key, Liveness liveness) {
    return field_live_in(fields, key, KEY_RULES[key].dimension, liveness);
}

SceneLiveVector field_live_vector(Fields *fields, Key key, Liveness liveness) {
    return read_live(fields, key, KEY_RULES[key].dimension, liveness);
}

Vec2 live_vector_at_start(const SceneLiveVector *vector) {
    double x = vector->x.number;
    Rotation direction = rotation_from_degrees(vector->y.number);
    return vector->is_polar ? (Vec2){x * direction.cosine + 0.0, x * direction.sine + 0.0}
                            : (Vec2){x, vector->y.number};
}
