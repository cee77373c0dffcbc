/* An [expect]: a quantity, its bounds, and when to look. */
#include "sections/sections.h"

static void read_tolerance(Fields *fields, Dimension dimension, SceneExpectation *expectation) {
    const Entry *entry = fields->entries[KEY_TOLERANCE];
    expectation->is_percent = entry && !span_is_empty(entry->text) && entry->text.end[-1] == '%';
    Value value = {0};
    Reading reading;
    if (!expectation->is_percent) {
        value = field_value_in(fields, KEY_TOLERANCE, dimension);
    } else if (field_begin(fields, KEY_TOLERANCE, &reading)) {
        read_numbers(&reading, (Span){entry->text.start, entry->text.end - 1},
                     &KEY_RULES[KEY_TOLERANCE], &value);
        field_end(fields, &reading);
    }
    expectation->tolerance = value.numbers[0];
}

static SceneBound read_bound(Fields *fields, Key key, Dimension dimension, double when_open) {
    SceneBound bound = {when_open, field_quantity(fields, key, A_BOUND)};
    if (field_given(fields, key) && bound.formula == SCENE_NONE) {
        bound.number = field_value_in(fields, key, dimension).numbers[0];
    }
    return bound;
}

static void read_bounds(Fields *fields, Dimension dimension, SceneExpectation *expectation) {
    expectation->has_equals = field_given(fields, KEY_EQUALS);
    if (expectation->has_equals) {
        expectation->min = expectation->max = read_bound(fields, KEY_EQUALS, dimension, 0);
        read_tolerance(fields, dimension, expectation);
        return;
    }
    if (!field_given(fields, KEY_MIN) && !field_given(fields, KEY_MAX)) {
        fields_lack(fields, "'equals' with a 'tolerance', or 'min', 'max' or both");
    }
    expectation->min = read_bound(fields, KEY_MIN, dimension, -DBL_MAX);
    expectation->max = read_bound(fields, KEY_MAX, dimension, DBL_MAX);
    if (!fields->failed && expectation->min.number > expectation->max.number) {
        field_fail(fields, KEY_MIN,
                   "'min' and 'max' are the wrong way round: 'min' is the greater");
    }
}

static SceneMoment moment_of(const Fields *fields, double at) {
    if (field_given(fields, KEY_LOOK_WHEN)) {
        return SCENE_WHEN;
    }
    if (field_given(fields, KEY_TAKE) || at == AT_ALWAYS) {
        return SCENE_ALWAYS;
    }
    return at >= 0 ? SCENE_AT_TIME : at == AT_EVER ? SCENE_EVER : SCENE_AT_END;
}

SceneWatch read_watch(Fields *fields, Observed value) {
    const Description *scene = &fields->loader->description;
    bool is_measure = fields->section->kind == KIND_MEASURE;
    SceneWatch watch = {.quantities.first = scene->quantity_count};
    field_require(fields, KEY_VALUE, "'value', the quantity to look at, such as ball.y");
    watch.value = field_quantity(fields, KEY_VALUE, value);
    watch.when = field_quantity(fields, KEY_LOOK_WHEN, A_CONDITION);
    watch.quantities.count = scene->quantity_count - watch.quantities.first;
    Key at = is_measure ? KEY_TAKEN_AT : KEY_AT;
    watch.moment = moment_of(fields, field_number(fields, at));
    watch.time = max_of(field_number(fields, at), 0);
    if (watch.moment < SCENE_WHEN && !fields->failed) {
        const char *why = is_measure ? "for one moment; add 'take' or 'when'"
                                     : "for one moment; write at = always, at = ever or 'when'";
        field_refuse(fields, KEY_LOOK_FROM, at, why);
        field_refuse(fields, KEY_LOOK_TO, at, why);
    }
    watch.from = field_number(fields, KEY_LOOK_FROM);
    watch.to = field_number(fields, KEY_LOOK_TO);
    if (!fields->failed && watch.to <= watch.from) {
        field_fail(fields, KEY_LOOK_TO,
                   "'to' counts from the start of the run, so it must be later than 'from'");
    }
    return watch;
}

void build_expectation(Fields *fields) {
    const Description *scene = &fields->loader->description;
    SceneExpectation expectation = {.name = fields_name(fields, false),
                                    .line = fields->section->line};
    expectation.watch = read_watch(fields, A_VALUE);
    int value = expectation.watch.value;
    read_bounds(fields,
                value != SCENE_NONE ? quantity_dimension(&scene->quantities[value]) : IN_ANY,
                &expectation);
    expectation.watch.quantities.count = scene->quantity_count - expectation.watch.quantities.first;
    DESCRIBE(fields->loader, expectations, expectation_count, expectation);
}
