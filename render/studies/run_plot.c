#include "run_plot.h"

#include "plots/curves.h"

#define POINT_RADIUS 3.2
#define RING_RADIUS 7.0
#define RING_WIDTH 2.0

/* Whether a quantity has one value for a whole run. */
static bool is_of_run(const Description *scene, int index) {
    const SceneQuantity *quantity = &scene->quantities[index];
    bool is_fixed = quantity->kind == QUANTITY_MEASURE || quantity->kind == QUANTITY_FORMULA;
    for (int i = 0; is_fixed && i < quantity->parts.count; i++) {
        is_fixed = is_of_run(scene, quantity->parts.first + i);
    }
    return is_fixed;
}

/* Its x, and then each y. */
static const double *samples_of(const Series *series, int run, int plot) {
    const Survey *survey = series->runs[run].recording->seen.survey;
    return survey->last_samples + first_sample_of(survey->scene, plot);
}

static bool share_a_line(const Album *album, int sweep, int a, int b) {
    int count = album->series->sweep_count;
    for (int i = 0; i < count; i++) {
        if (i != sweep && album->steps[a * count + i] != album->steps[b * count + i]) {
            return false;
        }
    }
    return true;
}

static int run_of(const Figure *figure) {
    return (int)(figure->run - figure->album->series->runs);
}

int run_plot_sweep(const Figure *figure, int plot) {
    const Series *series = figure->album->series;
    const ScenePlot *written = &figure->scene->plots[plot];
    bool is_of_runs = series->sweep_count > 0 && written->type == SCENE_PLOT_LINE &&
                      is_of_run(figure->scene, written->x);
    for (int i = 0; i < written->y.count; i++) {
        is_of_runs = is_of_runs && is_of_run(figure->scene, written->y.first + i);
    }
    for (int sweep = 0; is_of_runs && sweep < series->sweep_count; sweep++) {
        for (int run = 1; run < series->run_count; run++) {
            if (share_a_line(figure->album, sweep, 0, run) &&
                *samples_of(series, run, plot) != *samples_of(series, 0, plot)) {
                return sweep;
            }
        }
    }
    return is_of_runs ? 0 : SCENE_NONE;
}

void run_plot_widen(const Figure *figure, int plot, PlotScale *scale) {
    const Series *series = figure->album->series;
    const SeriesSweep *sweep = &series->sweeps[scale->sweep];
    bool is_of_param = true;
    scale->x.range = EMPTY_INTERVAL;
    scale->y.range = EMPTY_INTERVAL;
    for (int run = 0; run < series->run_count + series->extra_count; run++) {
        const double *samples = samples_of(series, run, plot);
        is_of_param = is_of_param && *samples == series->runs[run].values[scale->sweep];
        for (int i = 0; i <= figure->scene->plots[plot].y.count; i++) {
            Interval *range = i == 0 ? &scale->x.range : &scale->y.range;
            *range = isfinite(samples[i]) ? interval_with(*range, samples[i]) : *range;
        }
    }
    scale->x.title = is_of_param && sweep->label ? sweep->label : scale->x.title;
}

bool run_plot_has_hues(const Figure *sheet, int sweep) {
    const Figure *last = &sheet[album_sheet_size(sheet->album) - 1];
    return !share_a_line(sheet->album, sweep, run_of(sheet), run_of(last));
}

bool run_plot_has_dashes(const Figure *sheet, int sweep) {
    const Figure *in_last_panel = &sheet[album_sheet_size(sheet->album) - sheet->album->hue_count];
    return sheet->is_overlaid &&
           !share_a_line(sheet->album, sweep, run_of(sheet), run_of(in_last_panel));
}

/* The run on a figure's line with the least value of the sweep above `after`, or SCENE_NONE. */
static int next_on_line(const Figure *figure, int sweep, double after) {
    const Series *series = figure->album->series;
    int next = SCENE_NONE;
    for (int run = 0; run < series->run_count; run++) {
        double value = series->runs[run].values[sweep];
        if (value > after && share_a_line(figure->album, sweep, run_of(figure), run) &&
            (next == SCENE_NONE || value < series->runs[next].values[sweep])) {
            next = run;
        }
    }
    return next;
}

typedef struct Line {
    const Figure *figure;
    int plot, sweep, y;
    CurveLook look;
} Line;

static void draw_line(Line line, const Axes *axes, Node *parent) {
    const Figure *figure = line.figure;
    const Album *album = figure->album;
    Node *group = node_add_group(parent, "mp-runs");
    Curve curve = curve_create(figure, group, quantities_across_plot(figure, line.plot).items,
                               &quantities_of_plot(figure, line.plot).items[line.y], line.look);
    Node *points = node_add(group, "g");
    node_fill(points, line.look.paint);
    for (int run = next_on_line(figure, line.sweep, -INFINITY); run != SCENE_NONE;
         run = next_on_line(figure, line.sweep, album->series->runs[run].values[line.sweep])) {
        const double *samples = samples_of(album->series, run, line.plot);
        curve_add_frame(&curve, axes, 0, (Vec2){*samples, samples[1 + line.y]});
        Vec2 at = axes_locate(axes, *samples, samples[1 + line.y]);
        if (axes_hold(axes, at)) {
            Node *point = node_add_circle(points, at, POINT_RADIUS);
            if (album->settings.slider_count > 0) {
                NODE_SET(point, "data-setting", "$", album->sheets_of_runs[run]);
            }
        }
    }
    curve_finish(&curve);
}

void run_plot_draw(const Figure *sheet, int plot, int sweep, const Axes *axes, Node *parent) {
    Quantities ys = quantities_of_plot(sheet, plot);
    int size = album_sheet_size(sheet->album);
    for (const Figure *figure = sheet; figure < sheet + size; figure++) {
        bool is_new = true;
        for (const Figure *earlier = sheet; earlier < figure; earlier++) {
            is_new = is_new && !share_a_line(sheet->album, sweep, run_of(earlier), run_of(figure));
        }
        const double *samples = samples_of(sheet->album->series, run_of(figure), plot);
        for (int y = 0; y < ys.count; y++) {
            CurveLook look = run_plot_has_hues(sheet, sweep) ? (CurveLook){figure->hue, y}
                                                             : curve_look(sheet, ys, y);
            look.repeats += run_plot_has_dashes(sheet, sweep) ? figure->panel * ys.count : 0;
            if (is_new) {
                draw_line((Line){figure, plot, sweep, y, look}, axes, parent);
            }
            Vec2 at = axes_locate(axes, *samples, samples[1 + y]);
            if (axes_hold(axes, at)) {
                node_stroke(node_add_circle(parent, at, RING_RADIUS),
                            size > 1 ? figure->hue : look.paint, RING_WIDTH);
            }
        }
    }
}
