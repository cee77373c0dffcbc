/* Sine, cosine and arctangent from + - * / alone, because libm's differ between machines. */
#ifndef MOONPHYS_TRIG_H
#define MOONPHYS_TRIG_H

#include "vector.h"

#define PI 3.14159265358979323846

Rotation rotation_from_angle(double radians);

/* The direction of (x, y), from -π to π; 0 for the zero vector. */
double arctangent(double y, double x);

#endif
