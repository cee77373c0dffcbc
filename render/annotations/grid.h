/* Squares of a round size behind the world, with a bar that gives that size. A view that stays
 * still also has coordinates along its edges. */
#ifndef MOONPHYS_RENDER_GRID_H
#define MOONPHYS_RENDER_GRID_H

#include "figures/figure.h"

/* Keeps coordinates out of the top `headroom` pixels. Returns the box taken at the bottom. */
Box grid_draw(const Figure *figure, double headroom);

#endif
