/* [view], [text] and [plot]. */
#include "sections/sections.h"
#include <base/mathematics.h>

/* A narrower range, in itself or as a share of its ends, cannot be ruled. */
#define LEAST_SPAN 1e-100
#define LEAST_SPAN_SHARE 1e-9

void build_view(Fields *fields) {
    SceneView *view = &fields->loader->description.view;
    Vec2 pixels = field_vector(fields, KEY_PIXELS);
    view->pixel_width = (int)pixels.x;
    view->pixel_height = (int)pixels.y;
    view->has_center = field_given(fields, KEY_CENTER);
    view->center = field_vector(fields, KEY_CENTER);
    view->width = field_number(fields, KEY_WIDTH);
    view->theme = (SceneTheme)field_whole(fields, KEY_THEME);
    view->background = field_color(fields, KEY_BACKGROUND);
    view->grid = field_switch(fields, KEY_GRID);
    view->speed = field_number(fields, KEY_SPEED);
    view->loop = field_switch(fields, KEY_LOOP);
    view->autoplay = field_switch(fields, KEY_AUTOPLAY);
    view->controls = field_switch(fields, KEY_CONTROLS);
    Reading reading;
    if (field_begin(fields, KEY_FOLLOW, &reading)) {
        read_one_body(&reading, reading.entry->text, "none", &view->follow);
    }
}

void build_text(Fields *fields) {
    field_require(fields, KEY_TEXT, "'text', the words to show");
    SceneText text = {.name = fields_name(fields, false)};
    const char *words = field_text(fields, KEY_TEXT);
    text.text = words ? words : "";
    text.has_position = field_given(fields, KEY_TEXT_POSITION);
    text.position = field_vector(fields, KEY_TEXT_POSITION);
    text.color = field_color(fields, KEY_COLOR);
    text.appear = field_number(fields, KEY_APPEAR);
    text.vanish = field_number(fields, KEY_VANISH);
    if (!fields->failed && text.vanish <= text.appear) {
        field_fail(fields, KEY_VANISH,
                   "it would vanish before it appears; both count from the start of the run");
    }
    DESCRIBE(fields->loader, texts, text_count, text);
}

static SceneAxis read_axis(Fields *fields, Key label, Key range) {
    Vec2 ends = field_vector(fields, range);
    SceneAxis axis = {field_text(fields, label), field_given(fields, range), ends.x, ends.y};
    double least = max_of(LEAST_SPAN_SHARE * max_of(fabs(ends.x), fabs(ends.y)), LEAST_SPAN);
    if (!fields->failed && axis.has_range && axis.high - axis.low < least) {
        field_fail(fields, range,
                   "%s is the low end and then the high end, which must be greater by a billionth "
                   "of their size",
                   KEY_RULES[range].name);
    }
    return axis;
}

/* At the next comma that is outside brackets and mathematics. */
static const char *end_of_label(Span all, const char *at) {
    for (int depth = 0; at < all.end && (*at != ',' || depth > 0);) {
        Span formula = math_at(all, at);
        depth += is_one_of(*at, "([") - is_one_of(*at, ")]");
        at = span_is_empty(formula) ? at + 1 : formula.end;
    }
    return at;
}

static const char *const *read_labels(Fields *fields, int wanted) {
    Arena *arena = &fields->loader->arena;
    const char *typed = field_text(fields, KEY_LABELS);
    const char **labels = NULL;
    int count = 0;
    Span all = span_of(typed ? typed : "");
    for (Span rest = all; !span_is_empty(rest); span_take(&rest, ",")) {
        Span label = {rest.start, end_of_label(all, rest.start)};
        const char *copy = arena_copy(arena, span_trim(label));
        ARENA_APPEND(arena, labels, count, copy);
        rest.start = label.end;
    }
    if (typed && !fields->failed && count != wanted) {
        field_fail(fields, KEY_LABELS,
                   "labels has %d, but y has %d; give one for each, with commas between", count,
                   wanted);
    }
    return labels;
}

void build_plot(Fields *fields) {
    field_require(fields, KEY_Y, "'y', the quantities to draw, such as ball.y");
    ScenePlot plot = {.name = fields_name(fields, false)};
    plot.title = field_text(fields, KEY_TITLE);
    plot.x = field_quantity(fields, KEY_X, A_VALUE);
    Reading reading;
    if (field_begin(fields, KEY_Y, &reading)) {
        read_quantities(&reading, &plot.y);
    }
    plot.labels = read_labels(fields, plot.y.count);
    plot.x_axis = read_axis(fields, KEY_X_LABEL, KEY_X_RANGE);
    plot.y_axis = read_axis(fields, KEY_Y_LABEL, KEY_Y_RANGE);
    DESCRIBE(fields->loader, plots, plot_count, plot);
}
