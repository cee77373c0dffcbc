#include "bars.h"

#include "curves.h"

/* Of its place, the share that a bar fills; and the widest that it is. */
#define BAR_SHARE 0.62
#define WIDEST_BAR 70.0

Paint bar_paint(const Figure *figure, Quantities ys, int index) {
    for (int i = 0; i < ys.count; i++) {
        if (curve_look(figure, ys, i).repeats > 0) {
            return palette_of_run(&figure->palette, index, ys.count);
        }
    }
    return curve_look(figure, ys, index).paint;
}

static double height_of(const Axes *axes, double value) {
    return clamp(axes_locate(axes, 0, isfinite(value) ? value : 0).y, axes->area.low.y,
                 axes->area.high.y);
}

static void dress(const Figure *figure, Node *node, Paint hue) {
    Coat coat = coat_of_hue(&figure->palette, hue);
    node_fill(node, coat.fill);
    node_stroke(node, coat.outline, 1);
}

static Drive *add_bar(const Figure *figure, Node *node, double left, double width, double base) {
    Text pattern = {.arena = figure->arena};
    const double numbers[] = {left, base, width, base};
    text_add_pattern(&pattern, "M$ $V", numbers, 1);
    text_add(&pattern, "$");
    text_add_pattern(&pattern, "h$V$Z", numbers + 2, 1);
    return figure_drive(figure, node, DRIVE_PATH(text_string(&pattern)), coarse_tolerance(figure));
}

Bars bars_create(const Figure *sheet, int member, int plot, const PlotScale *scale,
                 const Axes *axes, Node *parent) {
    const Figure *figure = &sheet[member];
    Quantities ys = quantities_of_plot(figure, plot);
    int runs = album_sheet_size(sheet->album);
    int count = scale->bins > 0 ? scale->bins : ys.count;
    Bars bars = {ARENA_NEW(figure->arena, Drive *, count),
                 scale->bins > 0 ? ARENA_NEW(figure->arena, double, count) : NULL, count};
    double place = box_size(axes->area).x / count;
    double width = scale->bins > 0 ? place / runs : min_of(BAR_SHARE * place / runs, WIDEST_BAR);
    Node *group = node_add_group(parent, "mp-bars");
    dress(figure, group, runs > 1 ? figure->hue : curve_look(figure, ys, 0).paint);
    for (int i = 0; bars.tops && i < count; i++) {
        Node *bar = node_add(group, "path");
        if (runs == 1 && scale->bins == 0) {
            dress(figure, bar, bar_paint(figure, ys, i));
        }
        double left = axes->area.low.x + place * (i + 0.5) + width * (member - runs / 2.0);
        bars.tops[i] = add_bar(figure, bar, left, width, height_of(axes, 0));
    }
    return bars;
}

void bars_add_frame(const Bars *bars, const PlotScale *scale, const Axes *axes, int frame,
                    const double *values, int count) {
    if (bars->bins) {
        histogram_count(scale, values, count, bars->bins);
        values = bars->bins;
    }
    for (int i = 0; i < bars->count; i++) {
        drive_add(bars->tops[i], frame, (const double[]){height_of(axes, values[i])});
    }
}
