/* The frame of a plot: its rules, ticks and the titles of its axes. */
#ifndef MOONPHYS_RENDER_AXES_H
#define MOONPHYS_RENDER_AXES_H

#include "figure.h"

typedef struct Axis {
    const char *title;
    Interval range;
    double least_span;
    bool is_exact; /* whether the range must not be widened to round values */
} Axis;

typedef struct Axes {
    Box area; /* in which the curves lie */
    Interval x, y;
} Axes;

Axes axes_draw(const Figure *figure, Node *parent, Box room, Axis x, Axis y);

/* Where a pair of values lies in the picture. */
Vec2 axes_locate(const Axes *axes, double x, double y);

#endif
