/* Several runs in one view, a hue each. */
#ifndef MOONPHYS_RENDER_OVERLAY_H
#define MOONPHYS_RENDER_OVERLAY_H

#include "figures/figure.h"

/* Gives an overlaid run's hue to all its bodies but the static ones that are the same in all of
 * `figures`. In a panel it goes to a lone dynamic body, to match its curves. */
void overlay_choose_coats(const Figure *figure, const Figure *figures);

/* Hides the ground that an earlier run shows at the same times, before the layer is finished. */
void overlay_hide_repeats(Node *ground, Text *scratch);

#endif
