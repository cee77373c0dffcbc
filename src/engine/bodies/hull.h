/* The engine's geometry, besides curves: a convex core, grown by a radius. A circle's core
 * is one point, a capsule's or a segment's two, and a polygon's three or more. */
#ifndef MOONPHYS_HULL_H
#define MOONPHYS_HULL_H

#include "math/pair.h"
#include <base/polyarc.h>

typedef struct Hull {
    const Vec2 *points;  /* counter-clockwise */
    const Vec2 *normals; /* outward, of the face from each point to the next; none for a circle */
    int count;
    double radius;
} Hull;

typedef struct HullStorage {
    Vec2 points[MP_MAX_POLYGON_VERTICES], normals[MP_MAX_POLYGON_VERTICES];
} HullStorage;

/* For a density of 1. */
typedef struct HullMass {
    double area, inertia; /* about the centroid */
    Vec2 centroid;
} HullMass;

static inline int hull_next(const Hull *hull, int index) {
    return index + 1 == hull->count ? 0 : index + 1;
}

static inline int hull_face_count(const Hull *hull) {
    return hull->count > 1 ? hull->count : 0;
}

/* A copy that is turned and then moved. */
static inline Hull hull_place(const Hull *hull, Vec2 offset, Rotation turn, HullStorage *storage) {
    const Vec2 *points = hull->points;
    const Vec2 *normals = hull->normals;
    int count = hull->count;
    for (int i = 0; i < count; i++) {
        pair_store(&storage->points[i], pair_load(&offset) + pair_rotate(turn, &points[i]));
        if (count > 1) {
            pair_store(&storage->normals[i], pair_rotate(turn, &normals[i]));
        }
    }
    return (Hull){storage->points, storage->normals, hull->count, hull->radius};
}

/* 1 for a strictly convex polygon that runs counter-clockwise, -1 for one that runs clockwise, and
 * 0 for anything else. */
int polygon_winding(const Vec2 *points, int count);

void hull_find_normals(const Vec2 *points, int count, Vec2 *normals);
HullMass hull_mass(const Hull *hull);

/* Of a band along an arc of at most 45°, which reaches `radius` to each side, with square ends. */
HullMass wire_mass(const Arc *arc, double radius);

#endif
