/* Separating axes, then clipping (after Dirk Gregorius and Erin Catto). */
#include "collision/collide.h"

typedef struct Face {
    int index;
    double separation;
} Face;

/* As face_separation, for two faces at once. */
static inline Pair two_separations(const Hull *hull, int first, int second, const Hull *other) {
    Pair x = {hull->normals[first].x, hull->normals[second].x};
    Pair y = {hull->normals[first].y, hull->normals[second].y};
    Pair least = x * other->points[0].x + y * other->points[0].y;
    for (int i = 1; i < other->count; i++) {
        least = pair_min(least, x * other->points[i].x + y * other->points[i].y);
    }
    return least - (x * (Pair){hull->points[first].x, hull->points[second].x} +
                    y * (Pair){hull->points[first].y, hull->points[second].y});
}

static inline Face search_faces(const Hull *hull, const Hull *other) {
    Face best = {0, -INFINITY};
    for (int face = 0; face < hull->count; face += 2) {
        Pair separations =
            two_separations(hull, face, face + 1 < hull->count ? face + 1 : face, other);
        for (int lane = 0; lane < 2; lane++) {
            best.index = separations[lane] > best.separation ? face + lane : best.index;
            best.separation = max_of(separations[lane], best.separation);
        }
    }
    return best;
}

static Face most_separating_face(const Hull *hull, const Hull *other) {
    enum { BOX = 4 };
    if (hull->count == BOX && other->count == BOX) { /* known counts let the loops unroll */
        return search_faces(&(Hull){hull->points, hull->normals, BOX, 0},
                            &(Hull){other->points, NULL, BOX, 0});
    }
    return search_faces(hull, other);
}

static Manifold collide_with_circle(const Hull *a, const Hull *b, Face face) {
    Vec2 center = b->points[0];
    Vec2 normal = a->normals[face.index];
    Vec2 start = a->points[face.index];
    Vec2 end = a->points[hull_next(a, face.index)];
    double past_start = vec_cross(normal, vec_sub(center, start));
    double inset = min_of(past_start, vec_cross(normal, vec_sub(end, center)));
    bool is_inside = face.separation < 0 && a->count > 2;
    if (inset < 0 && !is_inside) {
        return collide_points(past_start < 0 ? start : end, a->radius, center, b->radius, normal);
    }
    double gap = face.separation - (a->radius + b->radius);
    Vec2 on_a = vec_advance(center, normal, a->radius - face.separation);
    return (Manifold){normal, gap, inset, {INFINITY, b->radius}, 1, {{on_a, gap}}};
}

int most_opposed_face(const Hull *hull, Vec2 normal) {
    int best = 0;
    double least = vec_dot(normal, hull->normals[0]);
    for (int face = 1; face < hull->count; face++) {
        double alignment = vec_dot(normal, hull->normals[face]);
        best = alignment < least ? face : best;
        least = min_of(alignment, least);
    }
    return best;
}

static Vec2 nearest_on_segment(Vec2 start, Vec2 end, Vec2 point) {
    Vec2 edge = vec_sub(end, start);
    double along = vec_dot(vec_sub(point, start), edge);
    return along <= 0 ? start : vec_lerp(start, end, min_of(along / vec_dot(edge, edge), 1));
}

/* Clips the edge of B that faces a face of A to that face's span. */
static Manifold collide_on_face(const Hull *a, const Hull *b, Face face, double tolerance) {
    Vec2 normal = a->normals[face.index];
    Vec2 start = a->points[face.index];
    Vec2 end = a->points[hull_next(a, face.index)];
    int edge = most_opposed_face(b, normal);
    Vec2 edge_low = b->points[hull_next(b, edge)];
    Vec2 edge_high = b->points[edge];

    /* In the face's axes: x runs along it from its start, and y is the height above it. */
    double span = vec_cross(normal, vec_sub(end, start));
    Vec2 low = {vec_cross(normal, vec_sub(edge_low, start)),
                vec_dot(normal, vec_sub(edge_low, start))};
    Vec2 high = {vec_cross(normal, vec_sub(edge_high, start)),
                 vec_dot(normal, vec_sub(edge_high, start))};
    if (high.x < 0 || low.x > span) {
        Vec2 corner = high.x < 0 ? start : end;
        return collide_points(corner, a->radius, nearest_on_segment(edge_low, edge_high, corner),
                              b->radius, normal);
    }
    double slope = high.x > low.x ? (high.y - low.y) / (high.x - low.x) : 0;
    Vec2 clipped[MAX_MANIFOLD_POINTS] = {
        low.x < 0 ? (Vec2){0, low.y - slope * low.x} : low,
        high.x > span ? (Vec2){span, high.y - slope * (high.x - span)} : high,
    };
    double height = min_of(clipped[0].y, clipped[1].y);

    /* If clipping cut off the nearest vertex, the cores may be nearer than the points say. */
    if (face.separation > 0 && height > face.separation + tolerance) {
        Vec2 corner = low.y < high.y ? start : end;
        Vec2 nearest = nearest_on_segment(edge_low, edge_high, corner);
        if (vec_length(vec_sub(nearest, corner)) + tolerance < height) {
            return collide_points(corner, a->radius, nearest, b->radius, normal);
        }
    }
    double radii = a->radius + b->radius;
    double along = clipped[clipped[1].y < clipped[0].y].x;
    Manifold manifold = {normal,
                         height - radii,
                         min_of(along, span - along),
                         {INFINITY, b->radius},
                         .count = MAX_MANIFOLD_POINTS};
    Vec2 surface = vec_advance(start, normal, a->radius);
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        Vec2 on_a = vec_advance(surface, vec_left(normal), clipped[i].x);
        manifold.points[i] = (ManifoldPoint){on_a, clipped[i].y - radii};
    }
    return manifold;
}

Manifold manifold_swapped(const Manifold *manifold) {
    Manifold swapped = *manifold;
    swapped.normal = vec_negate(manifold->normal);
    swapped.radii[SIDE_A] = manifold->radii[SIDE_B];
    swapped.radii[SIDE_B] = manifold->radii[SIDE_A];
    for (int i = 0; i < manifold->count; i++) {
        ManifoldPoint point = manifold->points[manifold->count - 1 - i];
        swapped.points[i].on_a = vec_advance(point.on_a, manifold->normal, point.gap);
        swapped.points[i].gap = point.gap;
    }
    return swapped;
}

Manifold collide_at_face(const Hull *a, const Hull *b, int side, int face) {
    if (side == SIDE_A) {
        return collide_on_face(a, b, (Face){face, 0}, 0);
    }
    Manifold from_b = collide_on_face(b, a, (Face){face, 0}, 0);
    return manifold_swapped(&from_b);
}

Manifold collide(const Hull *a, const Hull *b, double reach, double tolerance) {
    if (a->count == 1) {
        return collide_points(a->points[0], a->radius, b->points[0], b->radius, (Vec2){0, 1});
    }
    double radii = a->radius + b->radius;
    Face of_a = most_separating_face(a, b);
    if (of_a.separation - radii > reach) {
        return (Manifold){.gap = of_a.separation - radii};
    }
    if (b->count == 1) {
        return collide_with_circle(a, b, of_a);
    }
    Face of_b = most_separating_face(b, a);
    if (of_b.separation - radii > reach) {
        return (Manifold){.gap = of_b.separation - radii};
    }
    if (of_b.separation <= of_a.separation + tolerance) {
        return collide_on_face(a, b, of_a, tolerance);
    }
    Manifold from_b = collide_on_face(b, a, of_b, tolerance);
    return manifold_swapped(&from_b);
}
