/* The line that a moving point draws. */
#ifndef MOONPHYS_RENDER_TRACE_H
#define MOONPHYS_RENDER_TRACE_H

#include "drawing/node.h"

/* Draws a track of x and y through its keys, and finishes it. */
void trace_draw(Node *path, Track *points);

#endif
