/* Static bodies, hatched as textbooks hatch what cannot move. */
#ifndef MOONPHYS_RENDER_GROUND_H
#define MOONPHYS_RENDER_GROUND_H

#include "outline.h"

/* One shape of a static body on the stage. A polygon is cut off far outside the view, where its
 * coordinates would outgrow a rasteriser's. */
Outline ground_outline(const Figure *figure, int body, int shape);

/* Hatches the static bodies that have no colour of their own. The actors must exist. */
void ground_hatch(const Figure *figure);

#endif
