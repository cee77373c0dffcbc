#include "grid.h"

#include "lettering/lettering.h"
#include "plots/ticks.h"
#include "support/rounding.h"
#include <base/format.h>

#define LEAST_SQUARE 44.0

/* A view that travels far has larger squares, so that its lines are no more than this. */
#define MOST_LINES 2000.0

#define AXIS_SHADE 0.24
#define LINE_DECIMALS 1
#define EDGE_MARGIN 5.0
#define BAR_MARGIN 16.0
#define BAR_END 4.0
#define BAR_WIDTH 1.5

static void draw_lines(const Figure *figure, Ticks columns, Ticks rows) {
    Box seen = figure->ever_seen;
    Text lines[] = {{.arena = figure->arena}, {.arena = figure->arena}};
    for (int i = 0; i < columns.count; i++) {
        double x = tick_value(columns, i);
        const double line[] = {to_stage(figure, (Vec2){x, 0}).x, seen.low.y, seen.high.y};
        text_add_pattern(&lines[x == 0], "M$ $V$", line, LINE_DECIMALS);
    }
    for (int i = 0; i < rows.count; i++) {
        double y = tick_value(rows, i);
        const double line[] = {seen.low.x, to_stage(figure, (Vec2){0, y}).y, seen.high.x};
        text_add_pattern(&lines[y == 0], "M$ $H$", line, LINE_DECIMALS);
    }
    for (int is_axis = 0; is_axis <= 1; is_axis++) {
        if (lines[is_axis].length > 0) {
            Paint paint = palette_shade(&figure->palette, is_axis ? AXIS_SHADE : SHADE_RULE);
            node_stroke(node_add_path(figure->layers[LAYER_GRID], &lines[is_axis]), paint, 1);
        }
    }
}

static Box draw_scale_bar(const Figure *figure, Node *group, double step) {
    const char *words =
        arena_format(figure->arena, "%s m", round_number_words(figure->arena, step, step));
    Paint muted = palette_shade(&figure->palette, SHADE_MUTED);
    double length = to_pixels(figure, step);
    Vec2 end = {figure->stage.high.x - BAR_MARGIN, figure->stage.high.y - BAR_MARGIN};
    Node *bar = node_add(group, "path");
    NODE_SET(bar, "d", "M$ $v$h$v$", end.x, end.y - BAR_END, BAR_END, -length, -BAR_END);
    node_stroke(bar, muted, BAR_WIDTH);
    Lettering lettering = {words, LEGEND_SIZE, NO_WRAPPING, ALIGN_RIGHT, muted};
    Vec2 size = lettering_size(lettering);
    Vec2 words_end = {end.x - length - EDGE_MARGIN, end.y - BAR_END / 2};
    lettering_add(group, lettering, words_end);
    return (Box){{words_end.x - size.x, words_end.y - size.y / 2}, figure->stage.high};
}

/* Writes those that fit in `room`, which is along the stage's bottom or left edge. */
static void draw_coordinates(const Figure *figure, Node *group, Ticks ticks, bool along_x,
                             Box room) {
    double widest = along_x ? ticks_widest(figure->arena, ticks) : 0;
    double stride = whole_above((widest + 2 * EDGE_MARGIN) / to_pixels(figure, ticks.step));
    Lettering lettering = {NULL, TICK_SIZE, NO_WRAPPING, ALIGN_CENTER,
                           palette_shade(&figure->palette, SHADE_MUTED)};
    for (int i = 0; i < ticks.count; i++) {
        double strides = (ticks.first + i) / stride;
        lettering.words = tick_words(figure->arena, ticks, i);
        Vec2 half = lettering_half_size(lettering);
        Vec2 line = to_stage(figure, (Vec2){tick_value(ticks, i), tick_value(ticks, i)});
        Vec2 center = along_x ? (Vec2){line.x, figure->stage.high.y - EDGE_MARGIN - half.y}
                              : (Vec2){EDGE_MARGIN + half.x, line.y};
        if (strides == floor(strides) && box_holds(room, box_around(center, half))) {
            lettering_add(group, lettering, center);
        }
    }
}

Box grid_draw(const Figure *figure, double headroom) {
    Box seen = figure->ever_seen;
    double least = max_of(LEAST_SQUARE, box_longer_side(seen) / MOST_LINES);
    double step = ticks_step(least / figure->drawing->scale);
    Vec2 top_left = to_world(figure, seen.low);
    Vec2 bottom_right = to_world(figure, seen.high);
    Ticks columns = ticks_within((Interval){top_left.x, bottom_right.x}, step);
    Ticks rows = ticks_within((Interval){bottom_right.y, top_left.y}, step);
    draw_lines(figure, columns, rows);
    Box bar = draw_scale_bar(figure, lettering_add_haloed_group(figure, figure->overlay), step);
    if (figure->scene->view.follow != SCENE_NONE) {
        return bar;
    }
    Node *group = lettering_add_haloed_group(figure, figure->layers[LAYER_COORDINATES]);
    Vec2 size = figure->stage.high;
    draw_coordinates(figure, group, columns, true, (Box){{0, 0}, {bar.low.x - BAR_MARGIN, size.y}});
    draw_coordinates(figure, group, rows, false, (Box){{0, headroom}, {size.x, bar.low.y}});
    return (Box){{0, bar.low.y}, size};
}
