/* A drawing as an svg: a file of its own, animated or still, or an element of a page. */
#ifndef MOONPHYS_RENDER_SVG_H
#define MOONPHYS_RENDER_SVG_H

#include "drawing/drawing.h"
#include "xml.h"

/* With sliders, a template of the other settings follows. */
void svg_write_for_player(Xml *xml, const Drawing *drawing);

const char *theme_name(SceneTheme theme);

#endif
