#include "edition.h"

#include "grid.h"

void edition_start(Edition *edition, Node *parent_of_plots) {
    const Figure *figure = edition->figure;
    edition->placer.figure = figure;
    if (figure->scene->view.grid) {
        texts_reserve(&edition->texts, grid_draw(figure, texts_headroom(&edition->texts)));
    }
    texts_add_notes(&edition->texts);
    edition->symbols = symbols_create(figure, &edition->placer);
    edition->labels = labels_create(figure);
    edition->plots = plots_create(figure, parent_of_plots);
}

void edition_add_frame(Edition *edition, const Frame *frame) {
    texts_add_frame(&edition->texts, frame, &edition->placer);
    labels_add_frame(&edition->labels, frame, &edition->placer);
    symbols_add_frame(&edition->symbols, frame);
    plots_add_frame(&edition->plots, frame);
}

void edition_finish(Edition *edition) {
    symbols_finish(&edition->symbols);
    plots_finish(&edition->plots);
}
