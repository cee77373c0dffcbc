/* An [expect]: a quantity, its bounds, and when to look. */
#include "sections/sections.h"

/* A tolerance that ends in % is a share of `equals`. */
static double read_tolerance(Fields *fields, Dimension dimension, double equals) {
    const Entry *entry = fields->entries[KEY_TOLERANCE];
    Reading reading;
    if (!entry || span_is_empty(entry->text) || entry->text.end[-1] != '%') {
        return field_value_in(fields, KEY_TOLERANCE, dimension).numbers[0];
    }
    Value percent = {0};
    if (field_begin(fields, KEY_TOLERANCE, &reading)) {
        read_numbers(&reading, (Span){entry->text.start, entry->text.end - 1},
                     &KEY_RULES[KEY_TOLERANCE], &percent);
        field_end(fields, &reading);
    }
    return min_of(fabs(equals) * percent.numbers[0] / 100, DBL_MAX);
}

static double read_bound(Fields *fields, Key key, Dimension dimension, double when_open) {
    return field_given(fields, key) ? field_value_in(fields, key, dimension).numbers[0] : when_open;
}

static void read_bounds(Fields *fields, Dimension dimension, SceneExpectation *expectation) {
    expectation->has_equals = field_given(fields, KEY_EQUALS);
    if (expectation->has_equals) {
        expectation->equals = field_value_in(fields, KEY_EQUALS, dimension).numbers[0];
        expectation->tolerance = read_tolerance(fields, dimension, expectation->equals);
        expectation->min = max_of(expectation->equals - expectation->tolerance, -DBL_MAX);
        expectation->max = min_of(expectation->equals + expectation->tolerance, DBL_MAX);
        return;
    }
    if (!field_given(fields, KEY_MIN) && !field_given(fields, KEY_MAX)) {
        fields_lack(fields, "'equals' with a 'tolerance', or 'min', 'max' or both");
    }
    expectation->min = read_bound(fields, KEY_MIN, dimension, -DBL_MAX);
    expectation->max = read_bound(fields, KEY_MAX, dimension, DBL_MAX);
    if (!fields->failed && expectation->min > expectation->max) {
        field_fail(fields, KEY_MIN,
                   "'min' and 'max' are the wrong way round: 'min' is the greater");
    }
}

static SceneMoment moment_of(double at) {
    if (at >= 0) {
        return SCENE_AT_TIME;
    }
    return at == AT_ALWAYS ? SCENE_ALWAYS : at == AT_EVER ? SCENE_EVER : SCENE_AT_END;
}

void build_expectation(Fields *fields) {
    Loader *loader = fields->loader;
    SceneExpectation expectation = {.name = fields_name(fields, false),
                                    .line = fields->section->line};
    field_require(fields, KEY_VALUE, "'value', the quantity to look at, such as ball.y");
    expectation.quantity = field_quantity(fields, KEY_VALUE);
    bool is_known = expectation.quantity != SCENE_NONE;
    read_bounds(fields, is_known ? quantity_dimension(loader, expectation.quantity) : IN_ANY,
                &expectation);
    double at = field_number(fields, KEY_AT);
    expectation.moment = moment_of(at);
    expectation.time = max_of(at, 0);
    DESCRIBE(loader, expectations, expectation_count, expectation);
}
