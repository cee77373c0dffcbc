#ifndef MOONPHYS_PLAYGROUND_COLORS_H
#define MOONPHYS_PLAYGROUND_COLORS_H

#include <scene/description.h>

/* Prints a row of gallery_colors: those that the renderer gives the scene's bodies. */
bool print_colors(const Description *scene);

#endif
