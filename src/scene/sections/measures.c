/* A [measure]: one number from a run, which may use others in any order. */
#include "sections/sections.h"

/* Gives each measure, force and point its index first, so that a name can refer to a later one. */
void plan_measures(Loader *loader) {
    Description *scene = &loader->description;
    int forces = 0;
    int points = 0;
    for (Section *section = loader->sections; section; section = section->next) {
        if (section->kind == KIND_FORCE || section->kind == KIND_POINT) {
            section->group = section->kind == KIND_FORCE ? forces++ : points++;
        }
        if (section->kind == KIND_MEASURE) {
            section->group = scene->measure_count;
            SceneMeasure named = {.name = arena_copy(&loader->arena, section->name), .unit = ""};
            ARENA_APPEND(&loader->arena, loader->measures, scene->measure_count, named);
        }
    }
    scene->measures = loader->measures;
}

static void check_name(Fields *fields) {
    Span name = fields->section->name;
    if (params_entry(fields->loader, name) || span_is(name, "i") || span_is(name, "pi") ||
        span_is(name, "π") || span_is(name, "and") || span_is(name, "or") || span_is(name, "not")) {
        loader_error(fields->loader, name,
                     "the name '%.*s' already means something in a formula; choose another",
                     SHOWN(name));
    } else if (is_digit(span_peek(name)) || span_peek(name) == '-') {
        loader_error(fields->loader, name,
                     "a measure's name cannot start as a number does; start it with a letter");
    }
}

void build_measure(Fields *fields) {
    check_name(fields);
    SceneMeasure measure = {.name = fields_name(fields, false),
                            .take = (SceneTake)field_whole(fields, KEY_TAKE)};
    measure.watch = read_watch(fields, measure.take == SCENE_TAKE_COUNT ? A_CONDITION : A_VALUE);
    if (measure.take == SCENE_TAKE_VALUE && !fields->failed) {
        field_refuse(fields, KEY_RUNNING, KEY_TAKE, "without 'take'; delete it");
    }
    measure.is_running = field_switch(fields, KEY_RUNNING);
    bool keeps_unit = measure.take < SCENE_TAKE_INTEGRAL && measure.watch.value != SCENE_NONE;
    measure.unit = keeps_unit ? fields->loader->description.quantities[measure.watch.value].unit
                   : measure.take == SCENE_TAKE_PERIOD ? "s"
                                                       : "";
    fields->loader->measures[fields->section->group] = measure;
}

typedef struct Ordering {
    Loader *loader;
    int *heights; /* the longest row of measures that each starts; 0 until known, -1 while under way
                   */
    int *order;
    int count;
} Ordering;

/* Puts a measure after those that it names. False after an error. */
static bool put_in_order(Ordering *ordering, int index, int depth) {
    Loader *loader = ordering->loader;
    const SceneMeasure *measure = &loader->measures[index];
    int *height = &ordering->heights[index];
    if (*height < 0 || depth + (*height > 0 ? *height : 1) > MAX_MEASURE_DEPTH) {
        Span header = section_named(loader, span_of(measure->name))->header;
        return *height < 0
                   ? loader_error(loader, header,
                                  "this measure needs its own value, so could never be taken; "
                                  "break the loop")
                   : loader_error(loader, header,
                                  "too many measures in a row need one another: the limit is %d",
                                  MAX_MEASURE_DEPTH);
    }
    if (*height > 0) {
        return true;
    }
    *height = -1;
    int below = 0;
    SceneRange named = measure->watch.quantities;
    for (int i = named.first; i < named.first + named.count; i++) {
        const SceneQuantity *quantity = &loader->description.quantities[i];
        if (quantity->kind == QUANTITY_MEASURE) {
            if (!put_in_order(ordering, quantity->subject, depth + 1)) {
                return false;
            }
            int other = ordering->heights[quantity->subject];
            below = other > below ? other : below;
        }
    }
    *height = below + 1;
    ordering->order[ordering->count++] = index;
    return true;
}

void order_measures(Loader *loader) {
    int count = loader->description.measure_count;
    Ordering ordering = {.loader = loader, .heights = ARENA_NEW(&loader->arena, int, count)};
    loader->description.measure_order = ordering.order = ARENA_NEW(&loader->arena, int, count);
    for (int i = 0; i < count && loader->errors.count == 0 && !loader_has_stopped(loader); i++) {
        put_in_order(&ordering, i, 0);
    }
}
