/* Writes a drawing's nodes as SVG elements, as they stand in one frame. */
#ifndef MOONPHYS_RENDER_ELEMENTS_H
#define MOONPHYS_RENDER_ELEMENTS_H

#include "drawing/drawing.h"
#include "xml.h"

typedef struct Elements {
    Xml *xml;
    const Drawing *drawing;
    Medium medium; /* stills leave out what is hidden, and SMIL adds the animation */
    double frame;
    bool has_dark_theme;
    Text *scratch;
} Elements;

void elements_write(Elements *elements, const Node *node);

/* The rules that switch the elements to their dark paints. */
void elements_write_dark_style(Xml *xml);

#endif
