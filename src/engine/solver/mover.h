/* A body as the solvers see it: one cache line, as two vectors of four. */
#ifndef MOONPHYS_MOVER_H
#define MOONPHYS_MOVER_H

#include "math/twist.h"

typedef struct Mover {
    Twist velocity;
    double inverse_mass;
    Twist shift; /* since the stride began */
    double inverse_inertia;
} Mover;

#endif
