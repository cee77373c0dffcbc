/* All the lettering of a figure, with its grid and plots: what must be laid out again to be read at
 * another size. A page has a second, compact edition over the same bodies. */
#ifndef MOONPHYS_RENDER_EDITION_H
#define MOONPHYS_RENDER_EDITION_H

#include "labels.h"
#include "plots.h"
#include "symbols.h"
#include "texts.h"

typedef struct Edition {
    Figure *figure;
    Placer placer;
    Texts texts;
    Labels labels;
    Symbols symbols;
    Plots plots;
} Edition;

/* Once the view is fitted, the bodies have their coats, and `figure` and `texts` are set. */
void edition_start(Edition *edition, Node *parent_of_plots);

/* The placer must have started the frame, and know the lines to avoid. */
void edition_add_frame(Edition *edition, const Frame *frame);

void edition_finish(Edition *edition);

#endif
