/* Draws one picture: the panels and plots of the runs that are seen together. */
#ifndef MOONPHYS_RENDER_SHEET_H
#define MOONPHYS_RENDER_SHEET_H

#include "layout.h"
#include "plots/plots.h"
#include "view.h"

/* The figures are those of the sheet's members. Their drawings have all but their nodes. */
void sheet_draw(Figure *figures, const Layout *layout, const View *view, const PlotScale *scales);

#endif
