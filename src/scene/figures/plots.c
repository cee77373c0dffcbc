/* [plot]. */
#include "sections/sections.h"
#include <base/mathematics.h>

/* A narrower range, in itself or as a share of its ends, cannot be ruled. */
#define LEAST_SPAN 1e-100
#define LEAST_SPAN_SHARE 1e-9

#define MOST_COUNTED 20000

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

/* Reads a value once for each copy that its bare names have, and adds those in a row. */
static void read_each_copy(Fields *fields, Key key, SceneRange *range) {
    Loader *loader = fields->loader;
    int *listed = NULL;
    int count = 0;
    Reading reading;
    for (int copies = 1; count < copies && field_begin(fields, key, &reading);) {
        reading.each_copy = count + 1;
        if (!read_quantities(&reading, range)) {
            return;
        }
        copies = reading.copies_named;
        if (copies == 0 || range->count > 1 || copies > MOST_COUNTED) {
            field_fail(fields, key,
                       "a histogram counts one value of up to %d copies; write a name that has "
                       "'count' without an index, as in grain.speed",
                       MOST_COUNTED);
            return;
        }
        ARENA_APPEND(&loader->arena, listed, count, range->first);
    }
    if (count > 0 && loader->description.quantity_count > *listed + count) {
        int first = loader->description.quantity_count;
        for (int i = 0; i < count && !reading.entry->failed; i++) {
            add_quantity(&reading, loader->description.quantities[listed[i]], reading.entry->text);
        }
        *listed = first;
    }
    *range = (SceneRange){count > 0 ? *listed : 0, count};
}

/* What it counts lies along x, so either key may name that. */
static void read_histogram(Fields *fields, ScenePlot *plot) {
    Key counted = field_given(fields, KEY_Y) ? KEY_Y : KEY_X;
    if (!field_given(fields, counted)) {
        fields_lack(fields, "'y', what to count over the copies, such as grain.speed");
        return;
    }
    read_each_copy(fields, counted, &plot->y);
    plot->x = plot->y.first;
    plot->bins = field_whole(fields, KEY_BINS);
    field_refuse(fields, KEY_LABELS, KEY_PLOT_TYPE, "in a histogram; name its axis with x_label");
    if (counted == KEY_Y) {
        field_refuse(fields, KEY_X, KEY_PLOT_TYPE, "in a histogram that has 'y'; keep one of them");
    }
}

static void read_curves(Fields *fields, ScenePlot *plot) {
    field_require(fields, KEY_Y, "'y', the quantities to draw, such as ball.y");
    field_refuse(fields, KEY_BINS, KEY_PLOT_TYPE, "unless type = histogram");
    if (plot->type == SCENE_PLOT_BARS) {
        field_refuse(fields, KEY_X, KEY_PLOT_TYPE, "for bars, which show each y as it is now");
        field_refuse(fields, KEY_X_RANGE, KEY_PLOT_TYPE, "for bars, which stand side by side");
    }
    plot->x = field_quantity(fields, KEY_X, A_VALUE);
    Reading reading;
    if (field_begin(fields, KEY_Y, &reading)) {
        read_quantities(&reading, &plot->y);
    }
    plot->labels = read_labels(fields, plot->y.count);
}

void build_plot(Fields *fields) {
    ScenePlot plot = {.name = fields_name(fields, false)};
    plot.title = field_text(fields, KEY_TITLE);
    plot.type = (ScenePlotType)field_whole(fields, KEY_PLOT_TYPE);
    if (plot.type == SCENE_PLOT_HISTOGRAM) {
        read_histogram(fields, &plot);
    } else {
        read_curves(fields, &plot);
    }
    plot.x_axis = read_axis(fields, KEY_X_LABEL, KEY_X_RANGE);
    plot.y_axis = read_axis(fields, KEY_Y_LABEL, KEY_Y_RANGE);
    DESCRIBE(fields->loader, plots, plot_count, plot);
}
