/* What stands above the action. A sheet with one panel has both headings in that panel's stage.
 * `sheet` is the figures of all its runs, and `figures` those of one panel, in any edition. */
#ifndef MOONPHYS_RENDER_HEADINGS_H
#define MOONPHYS_RENDER_HEADINGS_H

#include "texts.h"

/* The legend, and the captions that all runs share. `figure` is any of them. */
void heading_of_sheet(Texts *texts, const Figure *sheet, const Figure *figure, Node *parent,
                      double width);

/* The panel's name, and the captions of its runs. */
void heading_of_panel(Texts *texts, const Figure *sheet, const Figure *figures, Node *parent,
                      double width);

#endif
