/* What a plot's axis says of its quantities, and how far it must range. */
#ifndef MOONPHYS_RENDER_QUANTITIES_H
#define MOONPHYS_RENDER_QUANTITIES_H

#include "axes.h"

/* The quantities of one axis, and the range that each has in the run. */
typedef struct Quantities {
    const SceneQuantity *items;
    const Interval *ranges;
    int count;
} Quantities;

Axis quantities_axis(const Figure *figure, Quantities quantities);

/* One quantity's name in a legend: with its unit, if the axis cannot give that. */
const char *quantities_name(const Figure *figure, Quantities quantities, int index);

/* SCENE_NONE unless it is a body's. */
int quantity_body(const SceneQuantity *quantity);

/* Whether it counts, or is a yes or no. */
bool quantity_is_whole(const Description *scene, const SceneQuantity *quantity);

/* The y of one of a run's plots, and its x. */
Quantities quantities_of_plot(const Figure *figure, int plot);
Quantities quantities_across_plot(const Figure *figure, int plot);

/* Whether it is a direction, which jumps by a whole turn at ±180°. */
bool quantity_wraps(const Description *scene, const SceneQuantity *quantity);

#endif
