/* Draws the bodies, and keys their poses. */
#ifndef MOONPHYS_RENDER_BODIES_H
#define MOONPHYS_RENDER_BODIES_H

#include "crowd.h"

typedef struct Bodies {
    Figure *figure;
    Crowd crowd;

    /* Neighbours with the same paints share a group that holds them. */
    Node *group;
    double group_width;
} Bodies;

/* Fills the drawing's actors, and makes their costumes. */
Bodies bodies_create(Figure *figure);

void bodies_add_frame(Bodies *bodies, const Frame *frame);
void bodies_finish(Bodies *bodies);

#endif
