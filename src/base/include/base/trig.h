/* Sine, cosine and arctangent from + - * / alone, because libm's differ between machines. */
#ifndef MOONPHYS_TRIG_H
#define MOONPHYS_TRIG_H

#include <base/vector.h>

#define PI 3.14159265358979323846

Rotation rotation_from_angle(double radians);

/* Turns a rotation further; quick for the small angles within a step. */
static inline Rotation rotation_advance(Rotation start, double radians) {
    static const double SMALL = 0.125; /* below it, the series is right to 1e-15 */
    if (!(fabs(radians) < SMALL)) {
        return rotation_compose(start, rotation_from_angle(radians));
    }
    double square = radians * radians;
    double fourth = square * square;
    double sine = (1 - square * (1.0 / 6)) +
                  fourth * ((1.0 / 120 - square * (1.0 / 5040)) + fourth * (1.0 / 362880));
    double cosine =
        (1 - square * 0.5) + fourth * ((1.0 / 24 - square * (1.0 / 720)) + fourth * (1.0 / 40320));
    return rotation_compose(start, (Rotation){cosine, radians * sine});
}

/* The direction of (x, y), from -π to π; 0 for the zero vector. */
double arctangent(double y, double x);

#endif
