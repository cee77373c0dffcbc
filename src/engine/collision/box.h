/* Boxes that lie along the axes. */
#ifndef MOONPHYS_BOX_H
#define MOONPHYS_BOX_H

#include "math/pair.h"

typedef struct Box {
    Vec2 lower, upper;
} Box;

static inline Box box_around(Vec2 middle, Vec2 half_extent) {
    return (Box){vec_sub(middle, half_extent), vec_add(middle, half_extent)};
}

static inline Box box_union(Box a, Box b) {
    return (Box){{min_of(a.lower.x, b.lower.x), min_of(a.lower.y, b.lower.y)},
                 {max_of(a.upper.x, b.upper.x), max_of(a.upper.y, b.upper.y)}};
}

static inline Box box_moved(Box box, Vec2 by) {
    return (Box){vec_add(box.lower, by), vec_add(box.upper, by)};
}

static inline Box box_swept(Box box, Vec2 along) {
    return box_union(box, box_moved(box, along));
}

static inline Box box_grown(Box box, double by) {
    return (Box){vec_sub(box.lower, (Vec2){by, by}), vec_add(box.upper, (Vec2){by, by})};
}

/* Without branches, since the answer is hard to foresee. */
static inline bool boxes_overlap(const Box *a, const Box *b) {
    return (LANES_WHERE(pair_load(&a->lower) <= pair_load(&b->upper)) &
            LANES_WHERE(pair_load(&b->lower) <= pair_load(&a->upper))) == BOTH_LANES;
}

/* How far the inner box can move any way and stay inside; negative if it is not inside. */
static inline double box_room(Box outer, Box inner) {
    return min_of(min_of(inner.lower.x - outer.lower.x, inner.lower.y - outer.lower.y),
                  min_of(outer.upper.x - inner.upper.x, outer.upper.y - inner.upper.y));
}

/* Width plus height. */
static inline double box_span(Box box) {
    return (box.upper.x - box.lower.x) + (box.upper.y - box.lower.y);
}

#endif
