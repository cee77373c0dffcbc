#include "plots.h"

#include "curves.h"
#include "legend.h"
#include "lettering.h"
#include "support/rounding.h"

#define PADDING 12.0
#define PANEL_PADDING 5.0
#define TITLE_SIZE 17.0
#define SWATCH_LENGTH 17.0
#define LEGEND_GAP 4.0

/* Plots are laid out as near to this width over height as can be, and no taller than the second
 * unless they are so small that a heading would crowd them. */
#define BEST_ASPECT 1.6
#define TALLEST_ASPECT 1.05
#define AMPLE_HEIGHT 320.0

typedef struct Plot {
    Axes axes;
    Curve *curves;
    int curve_count;
    Drive *cursor; /* NULL unless x is the time */
    Timeline *cursor_timeline;
} Plot;

/* Draws the title and the names of the curves, and returns the room that is left. */
static Box draw_heading(const Figure *figure, Node *parent, const ScenePlot *plot, Quantities ys,
                        Box room) {
    if (plot->title) {
        Lettering title = {plot->title, TITLE_SIZE, box_size(room).x, ALIGN_CENTER,
                           figure->palette.ink};
        double height = lettering_size(title.words, title.size, title.width_limit).y;
        lettering_add(parent, title, (Vec2){box_center(room).x, room.low.y + height / 2});
        room.low.y += height;
    }

    Legend legend = legend_start(figure, parent, room);
    for (int i = 0; (plot->labels || plot->y.count > 1) && i < plot->y.count; i++) {
        if (legend.pen.y > box_center(room).y) {
            legend_add_entry(&legend, "…", 0);
            break;
        }
        const char *name = plot->labels ? plot->labels[i] : quantities_name(figure, ys, i);
        Vec2 mark = legend_add_entry(&legend, name, SWATCH_LENGTH);
        Node *swatch = node_add(parent, "path");
        NODE_SET(swatch, "d", "M$ $h$", mark.x, mark.y, SWATCH_LENGTH);
        curve_dress(figure, swatch, ys, i);
    }
    room.low.y = max_of(room.low.y, legend.taken.high.y + LEGEND_GAP);
    return room;
}

static Axis as_written(Axis axis, SceneAxis written) {
    const char *title = written.label ? written.label : axis.title;
    if (written.has_range) {
        return (Axis){title, {written.low, written.high}, .is_exact = true, .is_given = true};
    }
    axis.title = title;
    return axis;
}

static Plot draw_plot(const Figure *figure, Node *parent, const ScenePlot *written,
                      const Interval *ranges, Box room) {
    const SceneQuantity *quantities = figure->scene->quantities;
    Quantities ys = {&quantities[written->y.first], ranges + 1, written->y.count};
    Axis x = quantities_axis(figure, (Quantities){&quantities[written->x], ranges, 1});
    Axis y = quantities_axis(figure, ys);
    Box rest = draw_heading(figure, parent, written, ys, room);
    if (figure->plot_panel.x > 0) {
        rest.high.y += rest.low.y - room.low.y;
        NODE_SET(parent, "data-panel", "$ $", figure->plot_panel.x, rest.high.y + PANEL_PADDING);
    }
    Plot plot = {axes_draw(figure, parent, rest, as_written(x, written->x_axis),
                           as_written(y, written->y_axis)),
                 ARENA_NEW(figure->arena, Curve, written->y.count), written->y.count, NULL, NULL};
    if (!plot.curves) {
        return plot;
    }
    if (quantities[written->x].kind == QUANTITY_TIME) {
        Node *cursor = node_add(parent, "path");
        NODE_SET(cursor, "d", "M0 0V$", box_size(plot.axes.area).y);
        node_stroke(cursor, palette_shade(&figure->palette, SHADE_HATCH), 1);
        plot.cursor = figure_drive_position(figure, cursor);
        plot.cursor_timeline = node_timeline(cursor);
    }
    for (int i = 0; i < plot.curve_count; i++) {
        plot.curves[i] = curve_create(figure, parent, &quantities[written->x], ys, i);
    }
    for (int i = 0; i < plot.curve_count; i++) {
        curve_add_dot(&plot.curves[i], figure, parent);
    }
    return plot;
}

static Vec2 cell_size(Box panel, int count, int columns) {
    return (Vec2){box_size(panel).x / columns,
                  box_size(panel).y / whole_above((double)count / columns)};
}

static Box cell_of(Box panel, int count, int index) {
    int columns = 1;
    double best_fit = 0;
    for (int trial = 1; trial <= count; trial++) {
        Vec2 size = cell_size(panel, count, trial);
        double fit = min_of(size.x, size.y * BEST_ASPECT);
        columns = fit > best_fit ? trial : columns;
        best_fit = max_of(best_fit, fit);
    }
    Vec2 size = cell_size(panel, count, columns);
    int row = index / columns;
    Vec2 center = {panel.low.x + size.x * (index % columns + 0.5),
                   panel.low.y + size.y * (row + 0.5)};
    size.y = min_of(size.y, max_of(size.x / TALLEST_ASPECT, AMPLE_HEIGHT));
    return box_grown(box_around(center, vec_scale(size, 0.5)), -PADDING);
}

Plots plots_create(const Figure *figure, Node *parent) {
    const Description *scene = figure->scene;
    Plots plots = {ARENA_NEW(figure->arena, Plot, scene->plot_count), scene->plot_count};
    const Interval *ranges = figure->survey->samples;
    for (int i = 0; plots.plots && i < plots.count; i++) {
        Node *group = node_add(parent, "g");
        node_set(group, "class", "mp-plot");
        Box cell = figure->plot_panel.x > 0
                       ? box_grown((Box){{0, 0}, figure->plot_panel}, -PANEL_PADDING)
                       : cell_of(figure->plots, plots.count, i);
        plots.plots[i] = draw_plot(figure, group, &scene->plots[i], ranges, cell);
        ranges += 1 + scene->plots[i].y.count;
    }
    return plots;
}

void plots_add_frame(Plots *plots, const Frame *frame) {
    const double *sample = frame->samples;
    for (int index = 0; index < plots->count; index++) {
        Plot *plot = &plots->plots[index];
        double x = *sample++;
        Vec2 top = axes_locate(&plot->axes, x, plot->axes.y.high);
        if (plot->cursor && axes_hold(&plot->axes, top)) {
            drive_add_point(plot->cursor, frame->index, top);
            timeline_mark(plot->cursor_timeline, frame->index, SHOWN);
        }
        for (Curve *curve = plot->curves; curve < plot->curves + plot->curve_count; curve++) {
            curve_add_frame(curve, &plot->axes, frame->index, (Vec2){x, *sample++});
        }
    }
}

void plots_finish(Plots *plots) {
    for (int index = 0; index < plots->count; index++) {
        Plot *plot = &plots->plots[index];
        for (int i = 0; i < plot->curve_count; i++) {
            curve_finish(&plot->curves[i]);
        }
    }
}
