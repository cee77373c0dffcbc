/* Ghosts that a body leaves behind at equal times, as in a multiple-flash photograph. */
#ifndef MOONPHYS_RENDER_STROBES_H
#define MOONPHYS_RENDER_STROBES_H

#include "figures/figure.h"

typedef struct Strobes {
    const Figure *figure;
    struct Strobe *strobes;
    int count, ghost_count;
} Strobes;

Strobes strobes_create(const Figure *figure);
void strobes_add_frame(Strobes *strobes, const Frame *frame);

#endif
