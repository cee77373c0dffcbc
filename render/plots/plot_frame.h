/* What surrounds a plot's curves or bars: its title, its legend and its axes. */
#ifndef MOONPHYS_RENDER_PLOT_FRAME_H
#define MOONPHYS_RENDER_PLOT_FRAME_H

#include "curves.h"
#include "plot_scales.h"

/* If it `grows`, the bottom of `room` moves down by the height of its title and legend. */
Axes plot_frame_draw(const Figure *sheet, int plot, const PlotScale *scale, Node *parent, Box *room,
                     bool grows);

/* That of one curve of a sheet's member, as the legend has it. */
CurveLook plot_look(const Figure *sheet, int member, int plot, int y);

#endif
