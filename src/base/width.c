#include <base/width.h>

double convex_width(const Vec2 *points, int count, double radius) {
    double least = count > 2 ? INFINITY : 0;
    for (int face = 0; count > 2 && face < count; face++) {
        Vec2 along = vec_unit_or(vec_sub(points[(face + 1) % count], points[face]), (Vec2){1, 0});
        double width = 0;
        for (int i = 0; i < count; i++) {
            width = max_of(width, vec_cross(along, vec_sub(points[i], points[face])));
        }
        least = min_of(least, width);
    }
    return least + 2 * radius;
}
