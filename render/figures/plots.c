#include "plots.h"

#include "legend.h"
#include "lettering.h"
#include "quantities.h"
#include "support/rounding.h"
#include "trace.h"

#define PADDING 12.0
#define PANEL_PADDING 5.0
#define TITLE_SIZE 17.0
#define CURVE_WIDTH 2.0
#define CURVE_TOLERANCE 0.2
#define DOT_RADIUS 4.5
#define DOT_RIM 1.5
#define SWATCH_LENGTH 14.0
#define LEGEND_GAP 4.0

/* Plots are laid out as near to this width over height as can be, and no taller than the second
 * unless they are so small that a heading would crowd them. */
#define BEST_ASPECT 1.6
#define TALLEST_ASPECT 1.05
#define AMPLE_HEIGHT 320.0

/* Once the hues run out, curves are dashed too. */
#define DASHES "6 4"

typedef struct Curve {
    Node *line, *dot;
    Track points;
    Drive *dot_position;
} Curve;

typedef struct Plot {
    Axes axes;
    Curve *curves;
    int curve_count;
    Drive *cursor; /* NULL unless x is the time */
} Plot;

/* Whether each curve is of a body, and those bodies all differ in colour. */
static bool can_wear_bodies_hues(const Figure *figure, const SceneQuantity *ys, int count) {
    for (int i = 0; i < count; i++) {
        if (quantity_body(&ys[i]) == SCENE_NONE) {
            return false;
        }
        for (int k = 0; k < i; k++) {
            if (paint_equals(figure->coats[ys[i].subject].hue, figure->coats[ys[k].subject].hue)) {
                return false;
            }
        }
    }
    return true;
}

static void stroke_curve(const Figure *figure, Node *node, const ScenePlot *plot, int index) {
    const SceneQuantity *ys = &figure->scene->quantities[plot->y.first];
    Paint paint = figure->palette.hues[index % HUE_COUNT];
    if (can_wear_bodies_hues(figure, ys, plot->y.count)) {
        paint = figure->coats[ys[index].subject].hue;
    } else if (index >= HUE_COUNT) {
        node_set(node, "stroke-dasharray", DASHES);
    }
    node_stroke(node, paint, CURVE_WIDTH);
}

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
    for (int i = 0; plot->y.count > 1 && i < plot->y.count; i++) {
        if (legend.pen.y > box_center(room).y) {
            legend_add_entry(&legend, "…", 0);
            break;
        }
        const char *name = quantities_name(figure->arena, ys, i);
        Vec2 mark = legend_add_entry(&legend, name, SWATCH_LENGTH);
        Node *swatch = node_add(parent, "path");
        NODE_SET(swatch, "d", "M$ $h$", mark.x, mark.y, SWATCH_LENGTH);
        stroke_curve(figure, swatch, plot, i);
    }
    room.low.y = max_of(room.low.y, legend.taken.high.y + LEGEND_GAP);
    return room;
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
    Plot plot = {axes_draw(figure, parent, rest, x, y),
                 ARENA_NEW(figure->arena, Curve, written->y.count), written->y.count, NULL};
    if (!plot.curves) {
        return plot;
    }
    double tolerance = max_of(figure->tolerance, CURVE_TOLERANCE);
    if (quantities[written->x].kind == QUANTITY_TIME) {
        Node *cursor = node_add(parent, "path");
        NODE_SET(cursor, "d", "M0 0V$", box_size(plot.axes.area).y);
        node_stroke(cursor, palette_shade(&figure->palette, SHADE_HATCH), 1);
        plot.cursor = figure_drive_position(figure, cursor);
    }
    for (int i = 0; i < plot.curve_count; i++) {
        plot.curves[i].line = node_add(parent, "path");
        stroke_curve(figure, plot.curves[i].line, written, i);
        track_init(&plot.curves[i].points, figure->arena, 2, tolerance);
    }
    for (Curve *curve = plot.curves; curve < plot.curves + plot.curve_count; curve++) {
        curve->dot = node_add(parent, "circle");
        NODE_SET(curve->dot, "r", "$", DOT_RADIUS);
        node_fill(curve->dot, curve->line->stroke);
        node_stroke(curve->dot, figure->palette.paper, DOT_RIM);
        node_timeline(curve->dot);
        curve->dot_position = figure_drive(figure, curve->dot, DRIVE_TRANSLATE, tolerance);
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
        if (plot->cursor) {
            Vec2 top = axes_locate(&plot->axes, x, plot->axes.y.high);
            drive_add_point(plot->cursor, frame->index, top);
        }
        for (Curve *curve = plot->curves; curve < plot->curves + plot->curve_count; curve++) {
            Vec2 point = axes_locate(&plot->axes, x, *sample++);
            if (vec_is_finite(point)) {
                track_add(&curve->points, frame->index, (const double[]){point.x, point.y});
                drive_add_point(curve->dot_position, frame->index, point);
                timeline_mark(curve->dot->timeline, frame->index, SHOWN);
            }
        }
    }
}

void plots_finish(Plots *plots) {
    for (int index = 0; index < plots->count; index++) {
        Plot *plot = &plots->plots[index];
        for (int i = 0; i < plot->curve_count; i++) {
            trace_draw(plot->curves[i].line, &plot->curves[i].points);
        }
    }
}
