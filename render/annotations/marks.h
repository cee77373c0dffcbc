/* The strokes of [line], [arrow], [dimension] and [angle]. */
#ifndef MOONPHYS_RENDER_MARKS_H
#define MOONPHYS_RENDER_MARKS_H

#include "lettering/placer.h"

typedef struct Marks {
    const Figure *figure;
    struct DrawnMark *drawn;
} Marks;

Marks marks_create(const Figure *figure);
void marks_add_frame(const Marks *marks, const Frame *frame, Placer *placer);

/* Whether a mark goes where its run takes it, and is not the same in every run. */
bool mark_moves(const SceneMark *mark);

Paint mark_paint(const Figure *figure, const SceneMark *mark);

/* Of an angle's arc. */
#define ARC_RADIUS 44.0

#endif
