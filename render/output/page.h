/* An html page of replays, from the template page.html, with the player inside it. */
#ifndef MOONPHYS_RENDER_PAGE_H
#define MOONPHYS_RENDER_PAGE_H

#include "drawing/drawing.h"
#include <stdio.h>

/* Writes replay `index` of `count`, with the page's start before the first and its end after the
 * last. Returns false if memory ran out. */
bool page_write_replay(const Drawing *drawing, size_t index, size_t count, FILE *stream);

#endif
