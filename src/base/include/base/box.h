/* Intervals and upright rectangles, in metres or in pixels. */
#ifndef MOONPHYS_BASE_BOX_H
#define MOONPHYS_BASE_BOX_H

#include <base/vector.h>

/* Empty while `low` is above `high`. */
typedef struct Interval {
    double low, high;
} Interval;

#define EMPTY_INTERVAL ((Interval){INFINITY, -INFINITY})

static inline Interval interval_with(Interval interval, double value) {
    return (Interval){min_of(interval.low, value), max_of(interval.high, value)};
}

typedef struct Box {
    Vec2 low, high;
} Box;

/* Holds nothing, and adds nothing to a union. */
#define EMPTY_BOX ((Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline bool box_is_empty(Box box) {
    return box.low.x > box.high.x || box.low.y > box.high.y;
}

static inline Box box_around(Vec2 center, Vec2 half_size) {
    return (Box){vec_sub(center, half_size), vec_add(center, half_size)};
}

static inline Box box_of_disc(Vec2 center, double radius) {
    return box_around(center, (Vec2){radius, radius});
}

static inline Vec2 box_size(Box box) {
    return vec_sub(box.high, box.low);
}

static inline double box_longer_side(Box box) {
    return max_of(box_size(box).x, box_size(box).y);
}

static inline Vec2 box_center(Box box) {
    return vec_lerp(box.low, box.high, 0.5);
}

static inline Box box_union(Box a, Box b) {
    return (Box){{min_of(a.low.x, b.low.x), min_of(a.low.y, b.low.y)},
                 {max_of(a.high.x, b.high.x), max_of(a.high.y, b.high.y)}};
}

static inline Box box_intersection(Box a, Box b) {
    return (Box){{max_of(a.low.x, b.low.x), max_of(a.low.y, b.low.y)},
                 {min_of(a.high.x, b.high.x), min_of(a.high.y, b.high.y)}};
}

static inline Box box_with_point(Box box, Vec2 point) {
    return box_union(box, (Box){point, point});
}

static inline Box box_padded(Box box, Vec2 padding) {
    return (Box){vec_sub(box.low, padding), vec_add(box.high, padding)};
}

static inline Box box_grown(Box box, double margin) {
    return box_padded(box, (Vec2){margin, margin});
}

static inline Box box_moved(Box box, Vec2 shift) {
    return (Box){vec_add(box.low, shift), vec_add(box.high, shift)};
}

static inline Vec2 box_nearest_point(Box box, Vec2 point) {
    return (Vec2){clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y)};
}

static inline bool box_holds(Box outer, Box inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y;
}

static inline bool boxes_meet(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && !box_is_empty(a) && !box_is_empty(b);
}

static inline double box_area(Box box) {
    return box_is_empty(box) ? 0 : box_size(box).x * box_size(box).y;
}

#endif
