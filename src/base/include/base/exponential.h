/* Exponentials and logarithms from exact operations alone: the same bits everywhere. Each takes a
 * finite number, and is not finite where there is no answer or it is too large. */
#ifndef MOONPHYS_EXPONENTIAL_H
#define MOONPHYS_EXPONENTIAL_H

double exponential(double x);
double natural_logarithm(double x);

/* Exact at the powers of ten. */
double decimal_logarithm(double x);

double hyperbolic_sine(double x);
double hyperbolic_cosine(double x);
double hyperbolic_tangent(double x);

#endif
