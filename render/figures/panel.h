/* One stage, with the runs that are overlaid on it and their lettering. */
#ifndef MOONPHYS_RENDER_PANEL_H
#define MOONPHYS_RENDER_PANEL_H

#include "layout.h"
#include "lettering/edition.h"
#include "view.h"

typedef struct Panel {
    Figure *figures;
    struct Performer *performers;
    int count;
    Node *ground;
    Camera camera;
    Edition full, compact; /* the second may have no runs */
} Panel;

/* `sheet` is the figures of all the panels' runs. The panel must stay where it is. */
void panel_start(Panel *panel, Figure *sheet, int index, const Layout *layout, const View *view);

/* Takes a shot for each of its runs. */
void panel_add_shots(Panel *panel, const Shot *const *shots);

void panel_finish(Panel *panel);

#endif
