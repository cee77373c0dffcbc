/* The edition that a page shows on a phone or in a small frame. It is in pieces, which the player
 * arranges: the heading over several panels, each stage with its own heading, and each plot. */
#ifndef MOONPHYS_RENDER_COMPACT_H
#define MOONPHYS_RENDER_COMPACT_H

#include "edition.h"

/* Two of these side by side still have lettering of 11 pixels in a frame that is 560 wide. */
#define COMPACT_WIDTH 350.0

/* `width` is that of the full edition. */
bool compact_is_needed(const Figure *figure, double width);

/* Starts a panel's edition, in `group`, which holds its stage. `headroom` is what the full edition
 * keeps clear at the top of that. */
void compact_start(Edition *edition, const Figure *sheet, const Figure *figures, Node *group,
                   double headroom);

/* The piece that goes over several panels. `figure` is one of a compact edition. */
void compact_add_heading(const Figure *sheet, const Figure *figure, Node *parent);

#endif
