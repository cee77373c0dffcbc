/* The strokes of [line], [arrow], [dimension] and [angle]. */
#ifndef MOONPHYS_RENDER_MARKS_H
#define MOONPHYS_RENDER_MARKS_H

#include "lettering/placer.h"

typedef struct Marks {
    const Figure *figure;
    struct DrawnMark *drawn;
} Marks;

/* `figures` are those of its panel, here and below. */
Marks marks_create(const Figure *figure, const Figure *figures);
void marks_add_frame(const Marks *marks, const Frame *frame, Placer *placer);

/* Whether a mark lies alike in all the runs of a panel, so that one of them can label it. */
bool mark_is_common(const Figure *figures, int mark);

Paint mark_paint(const Figure *figure, const SceneMark *mark, bool is_common);

/* Of an angle's arc. */
#define ARC_RADIUS 44.0

#endif
