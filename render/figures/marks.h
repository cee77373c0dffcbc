/* [line], [arrow], [dimension] and [angle]: their strokes, and their labels in each edition. */
#ifndef MOONPHYS_RENDER_MARKS_H
#define MOONPHYS_RENDER_MARKS_H

#include "placer.h"

typedef struct Marks {
    const Figure *figure;
    struct DrawnMark *drawn;
} Marks;

Marks marks_create(const Figure *figure);
void marks_add_frame(const Marks *marks, const Frame *frame, Placer *placer);

typedef struct MarkLabels {
    const Figure *figure;
    double reduction; /* the edition's pixels in one of those that the strokes are drawn in */
    Tag *tags;        /* without a node for a mark that has none */
} MarkLabels;

MarkLabels mark_labels_create(const Figure *figure, double reduction);
void mark_labels_add_frame(const MarkLabels *labels, const Frame *frame, Placer *placer);

/* Whether a mark goes where its run takes it, and is not the same in every run. */
bool mark_moves(const SceneMark *mark);

Paint mark_paint(const Figure *figure, const SceneMark *mark);

/* Of an angle's arc. */
#define ARC_RADIUS 44.0

#endif
