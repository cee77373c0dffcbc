/* Rows of coloured marks with their names: for arrows, and for the curves of a plot. */
#ifndef MOONPHYS_RENDER_LEGEND_H
#define MOONPHYS_RENDER_LEGEND_H

#include "figures/figure.h"

/* Entries run from left to right, and wrap. */
typedef struct Legend {
    const Figure *figure;
    Node *parent;
    double left, right;
    Vec2 pen; /* the top left of the next entry */
    Box taken;
} Legend;

/* Starts at the top left of `room`. */
Legend legend_start(const Figure *figure, Node *parent, Box room);

/* Writes an entry's words, and returns where the middle of the left end of its mark goes. */
Vec2 legend_add_entry(Legend *legend, const char *words, double mark_width);

/* A short stroke with its name. A width of 0 is a curve's. */
Node *legend_add_stroke(Legend *legend, const char *words, Paint paint, double width);

/* Names the overlaid runs and the kinds of arrow, with one of a round value for each scale. Returns
 * the box that it took, which may be empty. */
Box legend_of_stage(const Figure *figure, Node *parent, double width);

#endif
