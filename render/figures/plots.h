/* A scene's plots. Each curve is drawn whole, with a dot on it and a cursor that follow the time.
 */
#ifndef MOONPHYS_RENDER_PLOTS_H
#define MOONPHYS_RENDER_PLOTS_H

#include "figure.h"

typedef struct Plots {
    struct Plot *plots;
    int count;
} Plots;

Plots plots_create(const Figure *figure, Node *parent);
void plots_add_frame(Plots *plots, const Frame *frame);
void plots_finish(Plots *plots);

#endif
