/* Writes a drawing's nodes as SVG elements, as they stand in one frame. */
#ifndef MOONPHYS_RENDER_ELEMENTS_H
#define MOONPHYS_RENDER_ELEMENTS_H

#include "drawing/drawing.h"
#include "support/fingerprints.h"
#include "xml.h"

/* The elements of all a page's settings, counted in order. Start with `{.seen.arena = ...}`. */
typedef struct Repeats {
    Fingerprints seen;
    size_t count;
    bool are_named; /* whether one that was written before is now only named */
} Repeats;

typedef struct Elements {
    Xml *xml;
    const Drawing *drawing;
    Medium medium; /* stills leave out what is hidden, and SMIL adds the animation */
    double frame;
    bool has_dark_theme;
    Text *scratch;
    Repeats *repeats; /* NULL without sliders */
} Elements;

void elements_write(Elements *elements, Node *node);

void elements_write_number(Elements *elements, const char *attribute, double number);

/* The rules that switch the elements to their dark paints. */
void elements_write_dark_style(Xml *xml);

#endif
