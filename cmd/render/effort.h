/* Tells of the engine's work, and of the accuracy that it gave up to bound it. */
#ifndef MOONPHYS_RENDER_EFFORT_H
#define MOONPHYS_RENDER_EFFORT_H

#include <scene/description.h>

/* One warning for each kind that was taken. */
void warn_of_shortcuts(const Description *scene, const mp_world *world);

/* The lines of --stats. */
void print_effort(const mp_world *world);

#endif
