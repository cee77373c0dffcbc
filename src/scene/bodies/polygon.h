/* Vertices as people type them, to a strictly convex polygon. */
#ifndef MOONPHYS_SCENE_POLYGON_H
#define MOONPHYS_SCENE_POLYGON_H

#include <base/vector.h>

/* Room for the corners that turn out, once the outline is closed, to be none. */
enum { POLYGON_ROOM = MP_MAX_POLYGON_VERTICES + 4 };

typedef enum PolygonFault {
    POLYGON_GOOD,
    POLYGON_TOO_MANY,
    POLYGON_FLAT,
    POLYGON_CROSSING,
    POLYGON_CONCAVE
} PolygonFault;

typedef struct Corner {
    Vec2 point;
    int typed; /* its index among the vertices that were added */
} Corner;

typedef struct Polygon {
    Corner corners[POLYGON_ROOM];
    int count, added;
    bool overflowed;
    int culprit; /* the index, as added, of the vertex that a fault is about */
} Polygon;

/* Start with all zeros. Repeated vertices, and those in the middle of an edge, are left out. */
void polygon_add(Polygon *polygon, Vec2 vertex);

/* A good polygon is left counter-clockwise from its lowest, then leftmost, corner: the same however
 * it was typed. */
PolygonFault polygon_finish(Polygon *polygon);

#endif
