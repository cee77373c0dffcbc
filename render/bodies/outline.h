/* Shapes as points on the stage, and as path data. */
#ifndef MOONPHYS_RENDER_OUTLINE_H
#define MOONPHYS_RENDER_OUTLINE_H

#include "figures/figure.h"

#define POLYLINE_WIDTH 2.5

/* In pixels. A polygon runs clockwise on the screen. It is empty if the arena was exhausted. */
typedef struct Outline {
    Vec2 *points;
    int point_count;
    double radius;
    bool closed;
    bool is_hoop;
    double *bulges; /* of a curve, as in base/polyarc.h; otherwise NULL */
} Outline;

/* About the body's centre, unturned. */
Outline outline_of_shape(const Figure *figure, const CastShape *shape);

/* Where a shape lies on the stage. */
Outline outline_placed(const Figure *figure, const CastShape *shape, Placement placement);

/* A spoke shows the spin of a body that is one circle, large enough for it to be seen. A bob that
 * hangs from a joint and never turns has none. */
bool outline_has_spoke(const Figure *figure, int body);

/* Without points if there is none. */
Outline outline_of_spoke(const Figure *figure, int body);

void outline_write(Text *path, Outline outline);

/* Writes a dot instead, and returns true, for one of few bodies that is far under a pixel. */
bool outline_write_speck(Text *path, const Figure *figure, int body);

/* The width of the line around a body. */
double outline_width(const Figure *figure, int body);

#endif
