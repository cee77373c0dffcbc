/* A node's drives and timeline as SMIL, which plays without a script and inside <img>. */
#ifndef MOONPHYS_RENDER_SMIL_H
#define MOONPHYS_RENDER_SMIL_H

#include "drawing/drawing.h"
#include "xml.h"

/* Writes the animation elements that go inside the node's own. `scratch` is left empty. */
void smil_write(Xml *xml, const Drawing *drawing, const Node *node, Text *scratch);

/* SMIL cannot change text, so this writes each value that a number takes, to be shown in turn. */
void smil_write_readout(Xml *xml, const Drawing *drawing, Drive *readout, Text *scratch);

#endif
