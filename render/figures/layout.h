/* Shares out the picture between the panels, the heading over them and the plots. */
#ifndef MOONPHYS_RENDER_LAYOUT_H
#define MOONPHYS_RENDER_LAYOUT_H

#include "figure.h"
#include "framing.h"

typedef struct Layout {
    Vec2 size; /* of the picture, before it is zoomed */
    double zoom;
    Box scene, plots; /* their shares of that */
    int panel_count, columns;
    Vec2 stage;      /* the size of each */
    double heading;  /* the height of that over several panels */
    double headroom; /* that the headings take at the top of each stage */
} Layout;

/* With no room yet for headings. */
Layout layout_choose(const Figure *figure, const Framing *framing);

/* Fits several panels beneath a heading. */
void layout_make_room(Layout *layout, const Figure *figure, const Framing *framing, double heading);

/* Its top left corner in the picture. */
Vec2 layout_panel(const Layout *layout, int panel);

/* The top of the heading over several panels. */
double layout_top(const Layout *layout);

#endif
