/* Turns a description's bodies into the builder's calls, and into the cast. */
#ifndef MOONPHYS_RUN_BODIES_H
#define MOONPHYS_RUN_BODIES_H

#include "state.h"

/* Sets the handle in the run. */
bool assemble_body(Run *run, mp_builder *builder, int body);

bool cast_body(Run *run, mp_builder *builder, int body, CastBody *cast);
void cast_shapes(Run *run, CastBody *bodies);

#endif
