/* Turns the sections that say how a scene is shown into the description. */
#ifndef MOONPHYS_SCENE_FIGURE_SECTIONS_H
#define MOONPHYS_SCENE_FIGURE_SECTIONS_H

#include "values/fields.h"

void build_view(Fields *fields);
void build_text(Fields *fields);
void build_plot(Fields *fields);

#endif
