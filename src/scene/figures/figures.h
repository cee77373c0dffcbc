/* Turns the sections that say how a scene is shown into the description. */
#ifndef MOONPHYS_SCENE_FIGURE_SECTIONS_H
#define MOONPHYS_SCENE_FIGURE_SECTIONS_H

#include "values/fields.h"

void build_view(Fields *fields);
void build_text(Fields *fields);
void build_plot(Fields *fields);
void build_mark(Fields *fields);

/* The times between which a text or a mark is shown. */
void read_showing(Fields *fields, double *appear, double *vanish);

/* Has a quantity sampled in every frame. Gives its place among those, or after an error SCENE_NONE.
 */
int sample_for_figure(Reading *reading, int quantity);

#endif
