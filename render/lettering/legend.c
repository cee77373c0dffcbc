#include "legend.h"

#include "annotations/arrow_styles.h"
#include "lettering.h"
#include "plots/ticks.h"
#include "support/rounding.h"
#include <base/format.h>

#define MARK_GAP 6.0
#define ENTRY_GAP 16.0
#define ROW_HEIGHT 21.0
#define STAGE_MARGIN 12.0
#define STROKE_LENGTH 17.0
#define STROKE_WIDTH 2.0
#define DOT_RADIUS 6.0

/* An arrow that only shows a colour, and the longest that shows a scale. */
#define SWATCH_LENGTH 22.0
#define LONGEST_SAMPLE 64.0

Legend legend_start(const Figure *figure, Node *parent, Box room) {
    return (Legend){figure, parent, room.low.x, room.high.x, room.low, EMPTY_BOX};
}

Vec2 legend_add_entry(Legend *legend, const char *words, double mark_width) {
    double width = mark_width + MARK_GAP + words_size(words, LEGEND_SIZE, NO_WRAPPING).x;
    if (legend->pen.x > legend->left && legend->pen.x + width > legend->right) {
        legend->pen = (Vec2){legend->left, legend->pen.y + ROW_HEIGHT};
    }
    Vec2 corner = {nearest_whole(legend->pen.x), nearest_whole(legend->pen.y)};
    Vec2 mark = {corner.x, corner.y + floor(ROW_HEIGHT / 2)};
    Lettering lettering = {words, LEGEND_SIZE, NO_WRAPPING, ALIGN_LEFT,
                           palette_shade(&legend->figure->palette, SHADE_MUTED)};
    lettering_add(legend->parent, lettering, (Vec2){mark.x + mark_width + MARK_GAP, mark.y});
    Box entry = {corner, vec_add(corner, (Vec2){width, ROW_HEIGHT})};
    legend->taken = box_union(legend->taken, entry);
    legend->pen.x += width + ENTRY_GAP;
    return mark;
}

Node *legend_add_stroke(Legend *legend, const char *words, Paint paint, double width) {
    Vec2 mark = legend_add_entry(legend, words, STROKE_LENGTH);
    Node *stroke = node_add(legend->parent, "path");
    NODE_SET(stroke, "d", "M$ $h$", mark.x, mark.y, STROKE_LENGTH);
    node_stroke(stroke, paint, max_of(width, STROKE_WIDTH));
    return stroke;
}

static void add_hues(Legend *legend, const Album *album) {
    for (int i = 0; album->hue_count > 1 && i < album->hue_count; i++) {
        Vec2 mark = legend_add_entry(legend, album->hue_names[i], 2 * DOT_RADIUS);
        Node *dot = node_add(legend->parent, "circle");
        NODE_SET(dot, "r", "$", DOT_RADIUS);
        NODE_SET(dot, "transform", "translate($ $)", mark.x + DOT_RADIUS, mark.y);
        node_fill(dot, palette_of_run(&legend->figure->palette, i, album->hue_count));
    }
}

static void add_arrow(Legend *legend, const char *words, Paint paint, double length) {
    Vec2 tail = legend_add_entry(legend, words, length);
    double neck = length - ARROW_HEAD_LENGTH;
    Node *arrow = node_add(legend->parent, "path");
    NODE_SET(arrow, "d", ARROW_OUTLINE, neck, length, neck);
    NODE_SET(arrow, "transform", "translate($ $)", tail.x, tail.y);
    node_fill(arrow, paint);
}

static void add_sample(Legend *legend, const char *name, ArrowStyle style) {
    static const char *const UNITS[] = {[VECTOR_VELOCITY] = "m/s",
                                        [VECTOR_ACCELERATION] = "m/s²",
                                        [VECTOR_MOMENTUM] = "kg·m/s",
                                        [VECTOR_FORCE] = "N"};
    double value = round_step_below(LONGEST_SAMPLE / style.scale);
    Arena *arena = legend->figure->arena;
    const char *words = arena_format(arena, "%s, %s %s", name,
                                     round_number_words(arena, value, value), UNITS[style.vector]);
    add_arrow(legend, words, style.paint, value * style.scale);
}

Box legend_of_stage(const Figure *figure, Node *parent, double width) {
    Node *group = lettering_add_haloed_group(figure, parent);
    Box room = {{STAGE_MARGIN, STAGE_MARGIN}, {width - STAGE_MARGIN, INFINITY}};
    Legend legend = legend_start(figure, group, room);
    add_hues(&legend, figure->album);
    ArrowStyle styles[ARROW_KIND_COUNT];
    arrow_styles_choose(figure, styles);
    ArrowStyle any_force = {0};
    for (int kind = 0; kind < ARROW_KIND_COUNT; kind++) {
        ArrowStyle style = styles[kind];
        if (style.scale > 0 && style.vector == VECTOR_FORCE) {
            add_arrow(&legend, style.name, style.paint, SWATCH_LENGTH);
            any_force = style;
        }
        if (kind == ARROW_NET && any_force.scale > 0) {
            any_force.paint = palette_shade(&figure->palette, SHADE_HATCH);
            add_sample(&legend, "scale", any_force);
        }
        if (style.scale > 0 && style.vector != VECTOR_FORCE) {
            add_sample(&legend, style.name, style);
        }
    }
    return legend.taken;
}
