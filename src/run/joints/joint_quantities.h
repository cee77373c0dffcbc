/* Measures the quantities of a joint. */
#ifndef MOONPHYS_RUN_JOINT_QUANTITIES_H
#define MOONPHYS_RUN_JOINT_QUANTITIES_H

#include "subject.h"

#define AS_DECLARATION(kind, function, ...) double function(const Subject *it);
JOINT_QUANTITIES(AS_DECLARATION)
#undef AS_DECLARATION

#endif
