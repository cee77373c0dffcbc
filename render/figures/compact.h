/* The edition that a page shows on a phone or in a small frame. It is in panels, which the player
 * arranges: the legend and captions, the stage, and each plot. */
#ifndef MOONPHYS_RENDER_COMPACT_H
#define MOONPHYS_RENDER_COMPACT_H

#include "edition.h"

/* The groups that the two editions share. */
typedef struct Scaffold {
    Node *stage_panel;
    Node *layers[LAYER_COUNT]; /* the parents of the figure's own */
    Node *overlay, *plots;     /* the parent of the figure's overlay; the group of its plots */
} Scaffold;

typedef struct Compact {
    const Edition *full; /* NULL if the figure needs no compact edition */
    double reduction;    /* its pixels in one of the full edition's */
    Drawing drawing;
    Figure figure;
    Edition edition;
} Compact;

/* `size` is that of the full edition, which has been started. `compact` must stay where it is. */
void compact_start(Compact *compact, const Edition *full, const Scaffold *scaffold, Vec2 size);

/* After the full edition has had the frame. */
void compact_add_frame(Compact *compact, const Frame *frame);

#endif
