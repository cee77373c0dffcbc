/* In a page with many bodies, all those of one colour are one path, which browsers draw several
 * times as fast as an element for each. */
#ifndef MOONPHYS_RENDER_CROWD_H
#define MOONPHYS_RENDER_CROWD_H

#include "figures/figure.h"

typedef struct Crowd {
    Figure *figure;
    int size;
    struct Batch *batches;
    int batch_count;
} Crowd;

Crowd crowd_create(Figure *figure);

/* Whether a body is drawn in the crowd. In a small scene none is. */
bool crowd_takes(const Crowd *crowd, int body);

/* Adds `costume` to the drawing, with the body's parts, once for each tint. */
void crowd_add_costumes(Crowd *crowd, int body, Costume costume);

/* Which of those costumes is the body's. */
int crowd_tint_of(const Crowd *crowd, int body);

/* Gives the paths the outlines that they have before the player starts. */
void crowd_draw(Crowd *crowd, const Frame *frame);

#endif
