/* A contact with a sensor never has points. It notes whether its pieces overlap in a step. */
#ifndef MOONPHYS_SENSING_H
#define MOONPHYS_SENSING_H

#include "collision/contact.h"
#include "collision/sweep.h"

/* Follows the pair from the sweep's start. Returns how far they may move before they overlap. */
double contact_sense(const mp_world *world, Contact *contact, const Sweep *sweep);

#endif
