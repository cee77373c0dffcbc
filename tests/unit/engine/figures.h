/* Convex figures, with slow and plain geometry that shares nothing with the engine's. */
#ifndef MOONPHYS_TESTS_FIGURES_H
#define MOONPHYS_TESTS_FIGURES_H

#include "checks.h"

/* All that lies within `radius` of the hull of the points, which run counter-clockwise. */
typedef struct Figure {
    mp_vec2 points[MP_MAX_POLYGON_VERTICES];
    int count;
    double radius;
} Figure;

Figure circle(double radius);
Figure capsule(double length, double radius);
Figure box(double width, double height);
Figure regular_polygon(int sides, double radius);

/* One of any kind and angle, between a third of `reach` and `reach` from its origin to its far end.
 */
Figure random_figure(double reach);

Figure placed(Figure figure, mp_vec2 position, double angle);

/* Negative inside. */
double distance_to_point(const Figure *figure, mp_vec2 point);

/* Where they overlap, minus the shortest move that parts them. */
double distance_to_figure(const Figure *a, const Figure *b);

/* The fraction of the way at which a ray enters, or INFINITY if it misses or starts inside. */
double ray_entry(const Figure *figure, mp_vec2 from, mp_vec2 to);

#endif
