#include "plots.h"

#include "bars.h"
#include "lettering/compact.h"
#include "plot_frame.h"
#include "studies/run_plot.h"
#include "support/rounding.h"

#define PADDING 12.0
#define PIECE_PADDING 5.0

/* Of a compact piece, less its heading: alone, and among others. */
#define PIECE_HEIGHT 190.0
#define LOW_PIECE_HEIGHT 150.0

/* Plots are laid out as near to this width over height as can be, and no taller than the second
 * unless they are so small that a heading would crowd them. */
#define BEST_ASPECT 1.6
#define TALLEST_ASPECT 1.05
#define AMPLE_HEIGHT 320.0

/* What one run draws in a plot. */
typedef struct Drawn {
    int first_sample;
    Curve *curves;
    int curve_count;
    Bars bars;
} Drawn;

typedef struct Plot {
    const PlotScale *scale;
    Axes axes;
    Drawn *members;
    Drive *cursor; /* NULL unless x is the time */
    Timeline *cursor_timeline;
} Plot;

static void draw_curves(const Figure *sheet, int index, Plot *plot, Node *parent) {
    int size = album_sheet_size(sheet->album);
    if (quantities_across_plot(sheet, index).items->kind == QUANTITY_TIME) {
        Node *cursor = node_add(parent, "path");
        NODE_SET(cursor, "d", "M0 0V$", box_size(plot->axes.area).y);
        node_stroke(cursor, palette_shade(&sheet->palette, SHADE_HATCH), 1);
        plot->cursor = figure_drive_position(sheet, cursor);
        plot->cursor_timeline = node_timeline(cursor);
    }
    for (int member = 0; member < size; member++) {
        const Figure *figure = &sheet[member];
        Quantities ys = quantities_of_plot(figure, index);
        Drawn *drawn = &plot->members[member];
        for (int i = 0; i < ys.count; i++) {
            Curve curve = curve_create(figure, parent, quantities_across_plot(figure, index).items,
                                       &ys.items[i], plot_look(sheet, member, index, i));
            ARENA_APPEND(sheet->arena, drawn->curves, drawn->curve_count, curve);
        }
    }
    for (Drawn *drawn = plot->members; drawn < plot->members + size; drawn++) {
        for (int i = 0; i < drawn->curve_count; i++) {
            curve_add_dot(&drawn->curves[i], sheet, parent);
        }
    }
}

static Plot draw_plot(const Figure *sheet, int index, const PlotScale *scale, Node *parent,
                      Box room) {
    int size = album_sheet_size(sheet->album);
    bool is_piece = box_is_empty(room);
    if (is_piece) {
        Vec2 piece = {COMPACT_WIDTH,
                      sheet->scene->plot_count > 1 ? LOW_PIECE_HEIGHT : PIECE_HEIGHT};
        room = box_grown((Box){{0, 0}, piece}, -PIECE_PADDING);
    }
    Plot plot = {scale,
                 plot_frame_draw(sheet, index, scale, node_add(parent, "g"), &room, is_piece),
                 .members = ARENA_NEW(sheet->arena, Drawn, size)};
    if (is_piece) {
        NODE_SET(parent, "data-plot", "$ $", COMPACT_WIDTH, room.high.y + PIECE_PADDING);
    }
    if (!plot.members) {
        return plot;
    }
    bool has_bars = sheet->scene->plots[index].type != SCENE_PLOT_LINE;
    for (int i = 0; i < size; i++) {
        plot.members[i].first_sample = first_sample_of(sheet[i].scene, index);
        if (has_bars) {
            plot.members[i].bars = bars_create(sheet, i, index, scale, &plot.axes, parent);
        }
    }
    if (scale->sweep != SCENE_NONE) {
        run_plot_draw(sheet, index, scale->sweep, &plot.axes, parent);
    } else if (!has_bars) {
        draw_curves(sheet, index, &plot, parent);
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

Plots plots_create(const Figure *sheet, const PlotScale *scales, Node *parent, Box room) {
    int count = sheet->scene->plot_count;
    Plots plots = {sheet, ARENA_NEW(sheet->arena, Plot, count), count};
    for (int i = 0; plots.plots && i < count; i++) {
        Node *group = node_add_group(parent, "mp-plot");
        Box cell = box_is_empty(room) ? room : cell_of(room, count, i);
        plots.plots[i] = draw_plot(sheet, i, &scales[i], group, cell);
    }
    return plots;
}

static void move_cursor(const Figure *sheet, Plot *plot, int frame) {
    Vec2 top = {axes_locate(&plot->axes, figure_time_of(sheet, frame), 0).x, plot->axes.area.low.y};
    if (axes_hold(&plot->axes, top)) {
        drive_add_point(plot->cursor, frame, top);
        timeline_mark(plot->cursor_timeline, frame, SHOWN);
    }
}

void plots_add_frame(Plots *plots, int member, const Frame *frame) {
    for (int index = 0; index < plots->count; index++) {
        Plot *plot = &plots->plots[index];
        Drawn *drawn = &plot->members[member];
        const double *x = frame->samples + drawn->first_sample;
        if (plot->cursor && member == 0) {
            move_cursor(plots->sheet, plot, frame->index);
        }
        for (int i = 0; i < drawn->curve_count; i++) {
            curve_add_frame(&drawn->curves[i], &plot->axes, frame->index, (Vec2){*x, x[1 + i]});
        }
        bars_add_frame(&drawn->bars, plot->scale, &plot->axes, frame->index, x + 1,
                       plots->sheet[member].scene->plots[index].y.count);
    }
}

void plots_finish(Plots *plots) {
    for (int index = 0; index < plots->count; index++) {
        for (int member = 0; member < album_sheet_size(plots->sheet->album); member++) {
            Drawn *drawn = &plots->plots[index].members[member];
            for (int i = 0; i < drawn->curve_count; i++) {
                curve_finish(&drawn->curves[i]);
            }
        }
    }
}
