/* The straight part of a rope that runs from one circle to another. */
#ifndef MOONPHYS_TANGENT_H
#define MOONPHYS_TANGENT_H

#include <base/vector.h>

typedef struct Tangent {
    Vec2 direction;
    double length;
    Vec2 arms[2]; /* from each centre to where the rope touches */
} Tangent;

/* The second centre is `apart` from the first. A radius is positive if turning counter-clockwise
 * pays rope out, and 0 for a point. Circles that leave no room for a rope give a length of 0. */
static inline Tangent tangent_between(Vec2 apart, double first_radius, double second_radius) {
    double aside = first_radius + second_radius;
    double length = sqrt(max_of(vec_dot(apart, apart) - aside * aside, 0));
    Vec2 direction =
        vec_unit_or(vec_advance(vec_scale(apart, length), vec_left(apart), aside), (Vec2){0, -1});
    Vec2 across = vec_left(direction);
    return (Tangent){
        direction, length, {vec_scale(across, -first_radius), vec_scale(across, second_radius)}};
}

#endif
