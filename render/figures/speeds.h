/* The speeds that a page tells when a body is pointed at. The drawn motion gives them badly at an
 * impact, and not at all for a body that takes many frames to cross a pixel. */
#ifndef MOONPHYS_RENDER_SPEEDS_H
#define MOONPHYS_RENDER_SPEEDS_H

#include "figure.h"

void speeds_start(const Figure *figure);
void speeds_add_frame(const Figure *figure, const Frame *frame);

/* After the bodies are finished. Drops the speeds that would swell the page. */
void speeds_finish(const Figure *figure);

#endif
