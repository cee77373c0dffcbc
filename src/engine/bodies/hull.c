#include "bodies/hull.h"

#include <base/trig.h>

int polygon_winding(const Vec2 *points, int count) {
    bool all_left = true;
    bool all_right = true;
    for (int i = 0; i < count; i++) {
        Vec2 edge = vec_sub(points[(i + 1) % count], points[i]);
        for (int ahead = 2; ahead < count; ahead++) {
            double side = vec_cross(edge, vec_sub(points[(i + ahead) % count], points[i]));
            all_left = all_left && side > 0;
            all_right = all_right && side < 0;
        }
    }
    return (int)all_left - (int)all_right;
}

void hull_find_normals(const Vec2 *points, int count, Vec2 *normals) {
    for (int i = 0; i < count; i++) {
        Vec2 backward = vec_sub(points[i], points[(i + 1) % count]);
        normals[i] = vec_unit_or(vec_left(backward), (Vec2){0, i == 0 ? -1 : 1});
    }
}

/* A rectangle between two half discs; a circle is the case of no length. */
static HullMass capsule_mass(Vec2 start, Vec2 end, double radius) {
    double length = vec_length(vec_sub(end, start));
    double rectangle = 2 * radius * length;
    double disc = PI * radius * radius;
    double half_disc_centroid = 4 * radius / (3 * PI);
    double rectangle_spread = (length * length + 4 * radius * radius) / 12;
    double disc_spread = radius * radius / 2 + length * length / 4 + length * half_disc_centroid;
    return (HullMass){.area = rectangle + disc,
                      .inertia = rectangle * rectangle_spread + disc * disc_spread,
                      .centroid = vec_lerp(start, end, 0.5)};
}

/* Sums triangles from the mean of the points, which keeps a symmetric shape's centroid exact. */
static HullMass polygon_mass(const Hull *hull) {
    Vec2 apex = {0, 0};
    for (int i = 0; i < hull->count; i++) {
        apex = vec_add(apex, hull->points[i]);
    }
    apex = (Vec2){apex.x / hull->count, apex.y / hull->count};

    double area = 0;
    double inertia = 0;
    Vec2 moment = {0, 0};
    for (int i = 0; i < hull->count; i++) {
        Vec2 first = vec_sub(hull->points[i], apex);
        Vec2 second = vec_sub(hull->points[hull_next(hull, i)], apex);
        double triangle = vec_cross(first, second) / 2;
        double spread = vec_dot(first, first) + vec_dot(first, second) + vec_dot(second, second);
        area += triangle;
        moment = vec_advance(moment, vec_add(first, second), triangle / 3);
        inertia += triangle * spread / 6;
    }
    Vec2 offset = vec_scale(moment, 1 / area);
    return (HullMass){area, inertia - area * vec_dot(offset, offset), vec_add(apex, offset)};
}

HullMass hull_mass(const Hull *hull) {
    if (hull->count > 2) {
        return polygon_mass(hull);
    }
    return capsule_mass(hull->points[0], hull->points[hull->count - 1], hull->radius);
}

/* Across the band in closed form, and along it by Gauss and Legendre's rule of five points. */
HullMass wire_mass(const Arc *arc, double radius) {
    static const double NODES[] = {-0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831,
                                   0.906179845938664};
    static const double WEIGHTS[] = {0.23692688505618908, 0.47862867049936647, 0.5688888888888889,
                                     0.47862867049936647, 0.23692688505618908};
    double length = arc_length(arc);
    double across = radius * radius / 3;
    Vec2 middle = {0, 0};
    double spread = across;
    for (size_t i = 0; i < sizeof NODES / sizeof *NODES; i++) {
        ArcFoot at = arc_at(arc, length * (1 + NODES[i]) / 2);
        Vec2 place = vec_sub(at.place, arc->start);
        Vec2 outward = vec_scale(vec_left(at.tangent), -arc->curvature * across);
        middle = vec_advance(middle, vec_add(place, outward), WEIGHTS[i] / 2);
        spread += vec_dot(place, vec_advance(place, outward, 2)) * WEIGHTS[i] / 2;
    }
    double area = 2 * radius * length;
    return (HullMass){area, area * (spread - vec_dot(middle, middle)), vec_add(arc->start, middle)};
}
