/* A linear and an angular part together: a velocity, a displacement, a force with its torque, or
 * one body's share of a constraint's direction. */
#ifndef MOONPHYS_TWIST_H
#define MOONPHYS_TWIST_H

#include <base/vector.h>

typedef struct Twist {
    Vec2 linear;
    double angular;
} Twist;

static inline Twist twist_add(Twist a, Twist b) {
    return (Twist){vec_add(a.linear, b.linear), a.angular + b.angular};
}

static inline Twist twist_sub(Twist a, Twist b) {
    return (Twist){vec_sub(a.linear, b.linear), a.angular - b.angular};
}

static inline Twist twist_scale(Twist twist, double factor) {
    return (Twist){vec_scale(twist.linear, factor), twist.angular * factor};
}

/* start + direction · amount */
static inline Twist twist_advance(Twist start, Twist direction, double amount) {
    return twist_add(start, twist_scale(direction, amount));
}

static inline double twist_dot(Twist a, Twist b) {
    return vec_dot(a.linear, b.linear) + a.angular * b.angular;
}

/* A push along `direction` at the end of `arm`. */
static inline Twist twist_at(Vec2 arm, Vec2 direction) {
    return (Twist){direction, vec_cross(arm, direction)};
}

/* No point within `radius` of the centre moves by more than this. */
static inline double twist_bound(Twist twist, double radius) {
    return fabs(twist.linear.x) + fabs(twist.linear.y) + fabs(twist.angular) * radius;
}

static inline bool twist_is_zero(Twist twist) {
    return vec_is_zero(twist.linear) && twist.angular == 0;
}

static inline bool twist_is_finite(Twist twist) {
    return vec_is_finite(twist.linear) && isfinite(twist.angular);
}

#endif
