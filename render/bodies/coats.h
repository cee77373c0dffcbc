/* The colours of the bodies. */
#ifndef MOONPHYS_RENDER_COATS_H
#define MOONPHYS_RENDER_COATS_H

#include "figures/figure.h"

/* Fills the figure's coats. */
void coats_choose(const Figure *figure);

/* The coat of one of a body's shapes. */
Coat coat_of_shape(const Figure *figure, int body, int shape);

#endif
