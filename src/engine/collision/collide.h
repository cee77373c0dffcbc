/* Where two hulls, given in the same axes, touch or come nearest: a pure function. */
#ifndef MOONPHYS_COLLIDE_H
#define MOONPHYS_COLLIDE_H

#include "bodies/hull.h"
#include "core/edges.h"

enum { MAX_MANIFOLD_POINTS = 2 };

typedef struct ManifoldPoint {
    Vec2 on_a;  /* B's surface is `gap` further along the normal */
    double gap; /* negative where they overlap */
} ManifoldPoint;

typedef struct Manifold {
    Vec2 normal;  /* from A toward B */
    double gap;   /* the least of the points'; with no points, no more than the true gap */
    double inset; /* how far from the ends of its face the nearest point lies */
    /* Of each surface's curvature there: infinite for a face, and 0 for a sharp corner. */
    double radii[SIDES];
    int count;
    ManifoldPoint points[MAX_MANIFOLD_POINTS]; /* in order toward the normal's left */
} Manifold;

static inline bool is_corner(const Manifold *manifold) {
    return manifold->radii[SIDE_A] + manifold->radii[SIDE_B] < INFINITY;
}

/* Between one point of each core. */
static inline Manifold collide_points(Vec2 a, double radius_a, Vec2 b, double radius_b,
                                      Vec2 normal_if_together) {
    Vec2 apart = vec_sub(b, a);
    double distance = vec_length(apart);
    Vec2 normal = distance > 0 ? vec_scale(apart, 1 / distance) : normal_if_together;
    double gap = distance - (radius_a + radius_b);
    return (Manifold){
        normal, gap, 0, {radius_a, radius_b}, 1, {{vec_advance(a, normal, radius_a), gap}}};
}

/* A has at least as many points as B. Hulls further apart than `reach` may get no points. Within
 * `tolerance` of a tie, A's face is preferred to B's and a face to a corner, so that a resting pair
 * keeps its normal. */
Manifold collide(const Hull *a, const Hull *b, double reach, double tolerance);

/* The part of one hull that lies over a given face of the other, or a corner if none does. */
Manifold collide_at_face(const Hull *a, const Hull *b, int side, int face);

/* As seen with A and B exchanged. */
Manifold manifold_swapped(const Manifold *manifold);

int most_opposed_face(const Hull *hull, Vec2 normal);

/* How far the core of `other` lies in front of one face of a core. */
static inline double face_separation(const Hull *hull, int face, const Hull *other) {
    Vec2 normal = hull->normals[face];
    double least = vec_dot(normal, other->points[0]);
    for (int i = 1; i < other->count; i++) {
        least = min_of(least, vec_dot(normal, other->points[i]));
    }
    return least - vec_dot(normal, hull->points[face]);
}

#endif
