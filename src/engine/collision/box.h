/* What the broad phase asks of boxes. */
#ifndef MOONPHYS_BOX_H
#define MOONPHYS_BOX_H

#include "math/pair.h"
#include <base/box.h>

static inline Box box_swept(Box box, Vec2 along) {
    return box_union(box, box_moved(box, along));
}

/* Without branches, since the answer is hard to foresee. */
static inline bool boxes_overlap(const Box *a, const Box *b) {
    return (LANES_WHERE(pair_load(&a->low) <= pair_load(&b->high)) &
            LANES_WHERE(pair_load(&b->low) <= pair_load(&a->high))) == BOTH_LANES;
}

/* How far the inner box can move any way and stay inside; negative if it is not inside. */
static inline double box_room(Box outer, Box inner) {
    return min_of(min_of(inner.low.x - outer.low.x, inner.low.y - outer.low.y),
                  min_of(outer.high.x - inner.high.x, outer.high.y - inner.high.y));
}

/* Width plus height. */
static inline double box_span(Box box) {
    return (box.high.x - box.low.x) + (box.high.y - box.low.y);
}

#endif
