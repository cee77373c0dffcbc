/* On a phone, a page sets panels that stood side by side one beneath another, each enlarged, so
 * that their lettering can be read. */
#ifndef MOONPHYS_RENDER_STACKING_H
#define MOONPHYS_RENDER_STACKING_H

#include "figure.h"

/* `node` has no transform of its own, and draws within `box`. */
void stacking_add_panel(Figure *figure, Node *node, Box box);

/* Sets the panels' narrow transforms, and the drawing's narrow height, if stacking enlarges any.
 * `size` is the picture's. `background` may be NULL. */
void stacking_arrange(const Figure *figure, Vec2 size, Node *background);

#endif
