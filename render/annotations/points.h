/* The dots of [point] sections. In all else the seen scene makes bodies of them. */
#ifndef MOONPHYS_RENDER_POINTS_H
#define MOONPHYS_RENDER_POINTS_H

#include "figures/figure.h"

#define POINT_RADIUS 4.0

typedef struct Points {
    const Figure *figure;
    Node **dots; /* NULL for one that is not visible */
} Points;

/* Also gives them their coats. */
Points points_create(const Figure *figure);
void points_add_frame(const Points *points, const Frame *frame);

/* Adds a dot's outline to path data. */
void point_write_dot(Text *path, Vec2 center);

#endif
