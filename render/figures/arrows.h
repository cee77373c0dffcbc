/* Arrows for velocities, accelerations and the forces of a free-body diagram. */
#ifndef MOONPHYS_RENDER_ARROWS_H
#define MOONPHYS_RENDER_ARROWS_H

#include "placer.h"

typedef struct Arrows Arrows;

Arrows *arrows_create(const Figure *figure);
void arrows_add_frame(Arrows *arrows, const Frame *frame, Placer *placer);

/* Letters the tips of this frame's arrows, once the labels have had their pick of places. */
void arrows_add_symbols(Arrows *arrows, const Frame *frame, Placer *placer);

#endif
