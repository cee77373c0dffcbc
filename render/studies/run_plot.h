/* A plot with a point for each run: measures against a swept param. */
#ifndef MOONPHYS_RENDER_RUN_PLOT_H
#define MOONPHYS_RENDER_RUN_PLOT_H

#include "plots/plot_scales.h"

/* The sweep along which its points are joined, or SCENE_NONE if it is no such plot. */
int run_plot_sweep(const Figure *figure, int plot);

/* Sets the ranges to those of all the points, and names x as its sweep is named. */
void run_plot_widen(const Figure *figure, int plot, PlotScale *scale);

/* Whether the runs of a sheet lie on several lines, each of which then has its run's hue. */
bool run_plot_has_hues(const Figure *sheet, int sweep);

/* Whether those hues are an overlay's, and the panels lie on lines of their own too. */
bool run_plot_has_dashes(const Figure *sheet, int sweep);

/* Draws the lines through a sheet's runs, and rings those. */
void run_plot_draw(const Figure *sheet, int plot, int sweep, const Axes *axes, Node *parent);

#endif
