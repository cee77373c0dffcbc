/* The frame of a plot: its rules, ticks and the titles of its axes. */
#ifndef MOONPHYS_RENDER_AXES_H
#define MOONPHYS_RENDER_AXES_H

#include "figures/figure.h"

typedef struct Axis {
    const char *title;
    Interval range;
    double least_span;
    bool is_exact;   /* whether the range must not be widened to round values */
    bool is_given;   /* by the author, so that it is kept as it is */
    bool is_of_bars; /* it has no ticks, but this many lines of room for their names */
    int name_lines;
    bool counts; /* in whole numbers */
    double unit; /* in which its ticks count, as a year does in seconds */
} Axis;

typedef struct Axes {
    Box area;      /* in which the curves lie */
    Interval x, y; /* in their units */
    Vec2 units;
} Axes;

Axes axes_draw(const Figure *figure, Node *parent, Box room, Axis x, Axis y);

/* Where a pair of values lies in the picture. */
Vec2 axes_locate(const Axes *axes, double x, double y);

/* Whether a point of the picture is in the area, give or take rounding. */
static inline bool axes_hold(const Axes *axes, Vec2 point) {
    return vec_is_finite(point) && box_holds(box_grown(axes->area, 0.01), box_of_disc(point, 0));
}

#endif
