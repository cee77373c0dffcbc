/* Rows of coloured marks with their names: for arrows, and for the curves of a plot. */
#ifndef MOONPHYS_RENDER_LEGEND_H
#define MOONPHYS_RENDER_LEGEND_H

#include "figure.h"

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

/* Names the kinds of arrow at the top of the stage, with one of a round value for each scale.
 * Returns the box that it took, which is empty when there are no arrows. */
Box legend_of_arrows(const Figure *figure, Node *parent, double width);

#endif
