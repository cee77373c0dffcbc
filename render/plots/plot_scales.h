/* The axes of each plot, which all the runs of a figure share. */
#ifndef MOONPHYS_RENDER_PLOT_SCALES_H
#define MOONPHYS_RENDER_PLOT_SCALES_H

#include "quantities.h"

typedef struct PlotScale {
    Axis x, y;
    int bins;  /* of a histogram */
    int sweep; /* along which a plot of runs joins its points; SCENE_NONE for any other */
} PlotScale;

/* One for each plot. With a histogram it reads every recording. NULL if the arena is exhausted. */
const PlotScale *plot_scales_find(const Figure *figures, int count);

/* Counts a frame's copies into a histogram's bins. */
void histogram_count(const PlotScale *scale, const double *values, int count, double *bins);

#endif
