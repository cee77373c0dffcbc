/* Powers, and trigonometry in degrees, from exact operations alone: the same bits everywhere. */
#ifndef MOONPHYS_ELEMENTARY_H
#define MOONPHYS_ELEMENTARY_H

#include <base/trig.h>

#define RADIANS_PER_DEGREE (PI / 180)
#define DEGREES_PER_RADIAN (180 / PI)

/* Divides first, so that a half or a quarter turn comes out whole. */
static inline double to_degrees(double radians) {
    return radians / PI * 180;
}

/* Exact at multiples of 90°, and where the sine or cosine is a half. */
Rotation rotation_from_degrees(double degrees);

/* Takes the sign of the divisor. */
double floored_remainder(double dividend, double divisor);

/* Not finite where there is no real answer, or it is too large. */
double power(double base, double exponent);

#endif
