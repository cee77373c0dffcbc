/* The labels of marks, in one edition. */
#ifndef MOONPHYS_RENDER_MARK_LABELS_H
#define MOONPHYS_RENDER_MARK_LABELS_H

#include "placer.h"

typedef struct MarkLabels {
    const Figure *figure;
    double reduction; /* the edition's pixels in one of those that the strokes are drawn in */
    Tag *tags;        /* without a node for a mark that has none */
} MarkLabels;

/* `figures` are those of its panel. */
MarkLabels mark_labels_create(const Figure *figure, const Figure *figures, double reduction);
void mark_labels_add_frame(const MarkLabels *labels, const Frame *frame, Placer *placer);

#endif
