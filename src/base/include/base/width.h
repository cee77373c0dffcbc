/* How thick a convex shape is. */
#ifndef MOONPHYS_WIDTH_H
#define MOONPHYS_WIDTH_H

#include <base/vector.h>

/* Across the narrowest direction of a convex core, counter-clockwise, that is grown by a radius. */
double convex_width(const Vec2 *points, int count, double radius);

#endif
