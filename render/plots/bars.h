/* The bars of a plot of this moment, or of a histogram. Several runs stand side by side. */
#ifndef MOONPHYS_RENDER_BARS_H
#define MOONPHYS_RENDER_BARS_H

#include "plot_scales.h"

typedef struct Bars {
    Drive **tops;
    double *bins; /* of a histogram; otherwise NULL */
    int count;
} Bars;

/* Those of one member of a sheet. */
Bars bars_create(const Figure *sheet, int member, int plot, const PlotScale *scale,
                 const Axes *axes, Node *parent);

/* `values` are the plot's y. */
void bars_add_frame(const Bars *bars, const PlotScale *scale, const Axes *axes, int frame,
                    const double *values, int count);

/* That of one of `ys`, when their run is shown alone. */
Paint bar_paint(const Figure *figure, Quantities ys, int index);

#endif
