/* The line that a moving point draws. */
#ifndef MOONPHYS_RENDER_TRACE_H
#define MOONPHYS_RENDER_TRACE_H

#include "drawing/track.h"

/* Adds a line through the keys of a track of x and y to path data, and finishes it. */
void trace_write(Text *outline, Track *points);

#endif
