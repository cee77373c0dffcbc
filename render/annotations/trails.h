/* A trail is a body's whole path, drawn once, of which a moving dash shows a part. */
#ifndef MOONPHYS_RENDER_TRAILS_H
#define MOONPHYS_RENDER_TRAILS_H

#include "lettering/placer.h"

typedef struct Trails {
    const Figure *figure;
    Box bounds;
    struct Trail *trails;
    int count;
} Trails;

Trails trails_create(const Figure *figure);
void trails_add_frame(Trails *trails, const Frame *frame, Placer *placer);
void trails_finish(Trails *trails);

#endif
