/* Labels, texts, arrows and fittings stick out from the action by so many pixels, whatever the
 * scale. The view must leave room for them. */
#ifndef MOONPHYS_RENDER_OVERHANGS_H
#define MOONPHYS_RENDER_OVERHANGS_H

#include "figure.h"

typedef struct Overhang {
    Box base;   /* in the world */
    Box pixels; /* added to its corners; y points up */
} Overhang;

typedef struct Overhangs {
    Overhang *items;
    int count;
} Overhangs;

/* Adds those of what lies in `shown`, which will be drawn at about `scale`. With arrows in the
 * scene it reads the whole recording. */
void overhangs_add(Overhangs *overhangs, const Figure *figure, Box shown, double scale);

Box overhangs_around(const Overhangs *overhangs, Box shown, double scale);

#endif
