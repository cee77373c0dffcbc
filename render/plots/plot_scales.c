#include "plot_scales.h"

#include "studies/run_plot.h"
#include "support/rounding.h"
#include "ticks.h"

/* Left to choose, a histogram has about twice the cube root of its copies in bins: Rice's rule. */
enum { FEWEST_BINS = 6, MOST_BINS = 40 };

/* A histogram with a given number of bins ends on a multiple of about this share of its span. */
#define END_SHARE 0.1

static Axis with_axis(Axis axis, Axis other) {
    axis.range = (Interval){min_of(axis.range.low, other.range.low),
                            max_of(axis.range.high, other.range.high)};
    axis.least_span = max_of(axis.least_span, other.least_span);
    return axis;
}

static Axis as_written(Axis axis, SceneAxis written) {
    if (written.label) {
        axis.title = written.label;
        axis.unit = 1;
    }
    if (written.has_range) {
        axis.range = (Interval){written.low, written.high};
        axis.is_exact = true;
        axis.is_given = true;
    }
    return axis;
}

void histogram_count(const PlotScale *scale, const double *values, int count, double *bins) {
    Interval range = scale->x.range;
    for (int i = 0; i < scale->bins; i++) {
        bins[i] = 0;
    }
    for (int i = 0; i < count; i++) {
        if (values[i] >= range.low && values[i] <= range.high) {
            double bin = (values[i] - range.low) / (range.high - range.low) * scale->bins;
            bins[(int)min_of(bin, scale->bins - 1)]++;
        }
    }
}

static void choose_bins(PlotScale *scale, const ScenePlot *plot) {
    int wanted = FEWEST_BINS;
    while (wanted < MOST_BINS && wanted * wanted * wanted < 8 * plot->y.count) {
        wanted++;
    }
    scale->bins = plot->bins > 0 ? plot->bins : wanted;
    if (scale->x.is_given) {
        return;
    }
    Interval range = scale->x.range.low <= scale->x.range.high ? scale->x.range : (Interval){0, 1};
    double span = max_of(range.high - range.low, scale->x.least_span);
    span = span > 0 ? span : 1;
    double step = plot->bins > 0 ? ticks_step(END_SHARE * span) : round_step_below(span / wanted);
    double first = floor(range.low / step);
    double steps = max_of(whole_above(range.high / step) - first, 1);
    scale->bins = plot->bins > 0 ? plot->bins : (int)min_of(steps, 3 * MOST_BINS);
    scale->x.range = (Interval){first * step, (first + steps) * step};
    scale->x.is_exact = true;
    scale->x.is_given = true;
}

static double tallest_bin(const Figure *figure, int plot, const PlotScale *scale) {
    Recording *recording = figure->run->recording;
    double *bins = ARENA_NEW(figure->arena, double, scale->bins);
    double tallest = 1;
    recording_rewind(recording);
    for (const Frame *frame; bins && (frame = recording_next(recording));) {
        histogram_count(scale, frame->samples + first_sample_of(figure->scene, plot) + 1,
                        figure->scene->plots[plot].y.count, bins);
        for (int i = 0; i < scale->bins; i++) {
            tallest = max_of(tallest, bins[i]);
        }
    }
    return tallest;
}

static PlotScale find_scale(const Figure *figures, int count, int index) {
    const ScenePlot *plot = &figures->scene->plots[index];
    PlotScale scale = {quantities_axis(figures, quantities_across_plot(figures, index)),
                       quantities_axis(figures, quantities_of_plot(figures, index)),
                       .sweep = run_plot_sweep(figures, index)};
    for (const Figure *figure = figures + 1; figure < figures + count; figure++) {
        scale.x =
            with_axis(scale.x, quantities_axis(figure, quantities_across_plot(figure, index)));
        scale.y = with_axis(scale.y, quantities_axis(figure, quantities_of_plot(figure, index)));
    }
    if (scale.sweep != SCENE_NONE) {
        run_plot_widen(figures, index, &scale);
    } else if (plot->type == SCENE_PLOT_BARS) {
        scale.y.range = interval_with(scale.y.range, 0);
        scale.y.least_span = 0;
    } else if (plot->type == SCENE_PLOT_HISTOGRAM) {
        scale.x = as_written(scale.y, plot->x_axis);
        scale.y = (Axis){"number", {0, 1}, .counts = true, .unit = 1};
        choose_bins(&scale, plot);
        for (int i = 0; i < count; i++) {
            scale.y.range = interval_with(scale.y.range, tallest_bin(&figures[i], index, &scale));
        }
    }
    scale.x = as_written(scale.x, plot->x_axis);
    scale.y = as_written(scale.y, plot->y_axis);
    return scale;
}

const PlotScale *plot_scales_find(const Figure *figures, int count) {
    PlotScale *scales = ARENA_NEW(figures->arena, PlotScale, figures->scene->plot_count);
    for (int i = 0; scales && i < figures->scene->plot_count; i++) {
        scales[i] = find_scale(figures, count, i);
    }
    return scales;
}
