#include "bodies/polygon.h"

#include "bounds.h"
#include <string.h>

/* The sine of a turn so slight that it is taken for rounding. */
#define STRAIGHT 1e-9

static Corner corner_at(const Polygon *polygon, int index) {
    return polygon->corners[(index + polygon->count) % polygon->count];
}

/* 1 for a turn to the left at b, -1 to the right, 0 for none. */
static int turn(Vec2 a, Vec2 b, Vec2 c) {
    Vec2 in = vec_sub(b, a);
    Vec2 out = vec_sub(c, b);
    double cross = vec_cross(in, out);
    double margin = STRAIGHT * vec_length(in) * vec_length(out);
    return (cross > margin) - (cross < -margin);
}

static bool is_repeated(Vec2 a, Vec2 b) {
    return vec_length(vec_sub(a, b)) < SMALLEST_SIZE / 2;
}

static bool is_on_the_way(Vec2 a, Vec2 b, Vec2 c) {
    return is_repeated(b, c) || (turn(a, b, c) == 0 && vec_dot(vec_sub(b, a), vec_sub(c, b)) > 0);
}

static int turn_at(const Polygon *polygon, int index) {
    return turn(corner_at(polygon, index - 1).point, corner_at(polygon, index).point,
                corner_at(polygon, index + 1).point);
}

void polygon_add(Polygon *polygon, Vec2 vertex) {
    Corner corner = {vertex, polygon->added++};
    if (polygon->count > 0 && is_repeated(corner_at(polygon, -1).point, vertex)) {
        return;
    }
    while (polygon->count > 1 &&
           is_on_the_way(corner_at(polygon, -2).point, corner_at(polygon, -1).point, vertex)) {
        polygon->count--;
    }
    polygon->overflowed |= polygon->count == POLYGON_ROOM;
    if (!polygon->overflowed) {
        polygon->corners[polygon->count++] = corner;
    }
}

static void close_outline(Polygon *polygon) {
    while (polygon->count > 2) {
        Vec2 last = corner_at(polygon, -1).point;
        Vec2 first = corner_at(polygon, 0).point;
        if (is_on_the_way(corner_at(polygon, -2).point, last, first)) {
            polygon->count--;
        } else if (is_on_the_way(last, first, corner_at(polygon, 1).point)) {
            polygon->count--;
            memmove(polygon->corners, polygon->corners + 1,
                    (size_t)polygon->count * sizeof(Corner));
        } else {
            return;
        }
    }
}

static bool edges_cross(const Polygon *polygon, int first, int second) {
    Vec2 a = corner_at(polygon, first).point;
    Vec2 b = corner_at(polygon, first + 1).point;
    Vec2 c = corner_at(polygon, second).point;
    Vec2 d = corner_at(polygon, second + 1).point;
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

static int lowest_corner(const Polygon *polygon) {
    int lowest = 0;
    for (int i = 1; i < polygon->count; i++) {
        Vec2 point = polygon->corners[i].point;
        Vec2 best = polygon->corners[lowest].point;
        if (point.y < best.y || (point.y == best.y && point.x < best.x)) {
            lowest = i;
        }
    }
    return lowest;
}

/* Every turn goes one way, and the outline goes round once: up, then down. */
static bool is_convex(const Polygon *polygon, int lowest, int winding) {
    bool has_fallen = false;
    for (int i = lowest; i < lowest + polygon->count; i++) {
        double rise = corner_at(polygon, i + 1).point.y - corner_at(polygon, i).point.y;
        if (winding == 0 || turn_at(polygon, i) != winding || (has_fallen && rise > 0)) {
            return false;
        }
        has_fallen |= rise < 0;
    }
    return true;
}

static PolygonFault find_fault(Polygon *polygon, int winding) {
    bool is_flat = true;
    for (int i = 0; i < polygon->count; i++) {
        is_flat &= turn_at(polygon, i) == 0;
        for (int other = 0; other < i; other++) {
            if (edges_cross(polygon, other, i)) {
                polygon->culprit = polygon->corners[i].typed;
                return POLYGON_CROSSING;
            }
        }
    }
    if (is_flat) {
        return POLYGON_FLAT;
    }
    for (int i = 0; i < polygon->count; i++) {
        polygon->culprit = polygon->corners[i].typed;
        if (turn_at(polygon, i) == 0) {
            return POLYGON_CROSSING;
        }
        if (turn_at(polygon, i) == -winding) {
            return POLYGON_CONCAVE;
        }
    }
    return POLYGON_CROSSING;
}

PolygonFault polygon_finish(Polygon *polygon) {
    close_outline(polygon);
    if (polygon->overflowed || polygon->count > MP_MAX_POLYGON_VERTICES) {
        return POLYGON_TOO_MANY;
    }
    polygon->culprit = polygon->added > 1;
    if (polygon->count < 3) {
        return POLYGON_FLAT;
    }
    int lowest = lowest_corner(polygon);
    int winding = turn_at(polygon, lowest);
    if (!is_convex(polygon, lowest, winding)) {
        return find_fault(polygon, winding);
    }
    Corner ordered[POLYGON_ROOM];
    for (int i = 0; i < polygon->count; i++) {
        ordered[i] = corner_at(polygon, lowest + winding * i);
    }
    memcpy(polygon->corners, ordered, (size_t)polygon->count * sizeof(Corner));
    return POLYGON_GOOD;
}
