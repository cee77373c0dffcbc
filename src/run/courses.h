/* What a body does by formulas of time: a kinematic body's motion, and a changing mass. */
#ifndef MOONPHYS_RUN_COURSES_H
#define MOONPHYS_RUN_COURSES_H

#include "state.h"

bool courses_start(Run *run);

/* Of a body that has just been made. */
void courses_admit(Run *run, int body);

/* Gives each changing mass its value at a time. A step is taken with those of its middle. */
void courses_set_masses(Run *run, double seconds);

#endif
