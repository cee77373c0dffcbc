/* Arrows for velocities, accelerations, momenta and the forces of a free-body diagram. */
#ifndef MOONPHYS_RENDER_ARROWS_H
#define MOONPHYS_RENDER_ARROWS_H

#include "arrow_styles.h"
#include "lettering/placer.h"

typedef struct Arrows {
    const Figure *figure;
    Placer *placer;
    int frame;
    ArrowStyle styles[ARROW_KIND_COUNT];
    Node *groups[ARROW_KIND_COUNT], *components;
    struct Arrow **of_body; /* lists */
} Arrows;

Arrows arrows_create(const Figure *figure, Placer *placer);
void arrows_add_frame(Arrows *arrows, const Frame *frame);

#endif
