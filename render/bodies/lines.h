/* Curves and wires as path data. */
#ifndef MOONPHYS_RENDER_LINES_H
#define MOONPHYS_RENDER_LINES_H

#include "outline.h"

/* Replaces a curve's arcs by as few as look the same. */
void line_simplify(Outline *curve);

/* A curve with no thickness is one stroke, and a wire is the outline around it. */
void line_write(Text *path, Outline curve);

/* The curve as straight segments, a few pixels long where it bends. */
Outline line_flattened(Arena *arena, Outline curve);

#endif
