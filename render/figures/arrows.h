/* Arrows for velocities, accelerations and the forces of a free-body diagram. */
#ifndef MOONPHYS_RENDER_ARROWS_H
#define MOONPHYS_RENDER_ARROWS_H

#include "placer.h"

typedef struct Arrows Arrows;

Arrows *arrows_create(const Figure *figure, Placer *placer);
void arrows_add_frame(Arrows *arrows, const Frame *frame);

/* Letters the tips of this frame's arrows, once the labels have had their pick of places. */
void arrows_add_symbols(Arrows *arrows);

#endif
