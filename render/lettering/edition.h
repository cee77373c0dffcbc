/* All the lettering of a panel, with its grid: what must be laid out again to be read at another
 * size. A page has a second, compact edition over the same bodies. */
#ifndef MOONPHYS_RENDER_EDITION_H
#define MOONPHYS_RENDER_EDITION_H

#include "texts.h"

typedef struct Edition {
    double reduction; /* its pixels in one of the stage's */
    Placer placer;
    Texts texts;
    Figure *figures; /* for each of the panel's runs, at its size */
    struct Lettered *runs;
    int count;
} Edition;

/* Copies a panel's figures, and gives them groups of their own for lettering, with a class if there
 * is one. The view is fitted and the bodies have their coats. The headings are for the caller. */
Edition edition_create(const Figure *figures, double reduction, const char *class_name);

/* Once the headings are in `texts`. The edition must stay where it is. */
void edition_start(Edition *edition, const Figure *sheet);

/* Then the placer may be told of lines to avoid. `window` is in the stage's pixels. */
void edition_start_frame(Edition *edition, const Frame *frame, Box window);

void edition_add_frame(Edition *edition, int run, const Frame *frame);

#endif
