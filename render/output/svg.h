/* A drawing as an svg: a file of its own, animated or still, or an element of a page. */
#ifndef MOONPHYS_RENDER_SVG_H
#define MOONPHYS_RENDER_SVG_H

#include "drawing/drawing.h"
#include "xml.h"

/* Those that return a bool return false if memory ran out. */

/* Sets `bytes` to the size of the file. */
bool svg_write_animation(const Drawing *drawing, FILE *stream, size_t *bytes);

/* A picture that will be rasterised has no use for a dark theme. */
bool svg_write_still(const Drawing *drawing, double frame, bool for_raster, FILE *stream);

void svg_write_for_player(Xml *xml, const Drawing *drawing);

const char *theme_name(SceneTheme theme);

#endif
