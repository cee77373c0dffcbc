/* Draws the bodies, and keys their poses. */
#ifndef MOONPHYS_RENDER_BODIES_H
#define MOONPHYS_RENDER_BODIES_H

#include "figure.h"

typedef struct Bodies Bodies;

/* Sets the figure's coats. */
void bodies_choose_coats(Figure *figure);

/* Makes the drawing's actors and forms. */
Bodies *bodies_create(Figure *figure);

void bodies_add_frame(Bodies *bodies, const Frame *frame);
void bodies_finish(Bodies *bodies);

/* The coat of one of a body's shapes. */
Coat coat_of_shape(const Figure *figure, int body, int shape);

#endif
