/* Vectors and rotations as values, and the few scalar helpers that every layer shares. */
#ifndef MOONPHYS_VECTOR_H
#define MOONPHYS_VECTOR_H

#include <math.h>
#include <moonphys/moonphys.h>

typedef mp_vec2 Vec2;

typedef struct Rotation {
    double cosine, sine;
} Rotation;

/* By compare and select: fmin and fmax treat zeros and NaNs differently from machine to machine. */
static inline double min_of(double a, double b) {
    return a < b ? a : b;
}

static inline double max_of(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double lowest, double highest) {
    return min_of(max_of(value, lowest), highest);
}

static inline double lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

static inline bool is_finite_and_at_least(double value, double lowest) {
    return isfinite(value) && value >= lowest;
}

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_negate(Vec2 v) {
    return (Vec2){-v.x, -v.y};
}

static inline Vec2 vec_scale(Vec2 v, double factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

/* start + direction · amount */
static inline Vec2 vec_advance(Vec2 start, Vec2 direction, double amount) {
    return (Vec2){start.x + direction.x * amount, start.y + direction.y * amount};
}

static inline Vec2 vec_lerp(Vec2 from, Vec2 to, double fraction) {
    return vec_advance(from, vec_sub(to, from), fraction);
}

static inline double vec_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn counter-clockwise. */
static inline Vec2 vec_left(Vec2 v) {
    return (Vec2){-v.y, v.x};
}

static inline double vec_length(Vec2 v) {
    return sqrt(vec_dot(v, v));
}

static inline Vec2 vec_unit_or(Vec2 v, Vec2 when_zero) {
    double length = vec_length(v);
    return length > 0 ? (Vec2){v.x / length, v.y / length} : when_zero;
}

static inline bool vec_is_zero(Vec2 v) {
    return v.x == 0 && v.y == 0;
}

static inline bool vec_is_finite(Vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

static inline Vec2 vec_rotate(Rotation by, Vec2 v) {
    return (Vec2){by.cosine * v.x - by.sine * v.y, by.sine * v.x + by.cosine * v.y};
}

static inline Vec2 vec_unrotate(Rotation by, Vec2 v) {
    return (Vec2){by.cosine * v.x + by.sine * v.y, by.cosine * v.y - by.sine * v.x};
}

static inline Rotation rotation_compose(Rotation first, Rotation second) {
    Vec2 turned = vec_rotate(second, (Vec2){first.cosine, first.sine});
    return (Rotation){turned.x, turned.y};
}

/* The rotation `of`, as seen from axes that are turned by `frame`. */
static inline Rotation rotation_relative(Rotation frame, Rotation of) {
    Vec2 turned = vec_unrotate(frame, (Vec2){of.cosine, of.sine});
    return (Rotation){turned.x, turned.y};
}

#endif
