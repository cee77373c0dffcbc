/* Bodies' labels: on the body where they fit, and otherwise beside it. */
#ifndef MOONPHYS_RENDER_LABELS_H
#define MOONPHYS_RENDER_LABELS_H

#include "placer.h"

typedef struct Labels {
    const Figure *figure;
    struct Label *labels;
    int count;
} Labels;

/* `first` is that of the first run in its panel. */
Labels labels_create(const Figure *figure, const Figure *first);
void labels_add_frame(Labels *labels, const Frame *frame, Placer *placer);

#endif
