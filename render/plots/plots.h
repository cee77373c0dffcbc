/* A sheet's plots. Each curve is drawn whole, and a dot and a cursor follow the time. */
#ifndef MOONPHYS_RENDER_PLOTS_H
#define MOONPHYS_RENDER_PLOTS_H

#include "plot_scales.h"

typedef struct Plots {
    const Figure *sheet;
    struct Plot *plots;
    int count;
} Plots;

/* They share `room`. If that is empty each is a piece of the compact edition. */
Plots plots_create(const Figure *sheet, const PlotScale *scales, Node *parent, Box room);

void plots_add_frame(Plots *plots, int member, const Frame *frame);
void plots_finish(Plots *plots);

#endif
