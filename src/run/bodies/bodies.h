/* Turns a description's bodies into the builder's calls, and into the cast. */
#ifndef MOONPHYS_RUN_BODIES_H
#define MOONPHYS_RUN_BODIES_H

#include "state.h"

/* Sets the handle in the run. */
bool assemble_body(Run *run, mp_builder *builder, int body);

bool cast_body(Run *run, mp_builder *builder, int body, CastBody *cast);
void cast_shapes(Run *run, CastBody *bodies);

/* For a watch that looks so many times in each second of the replay. */
static inline int64_t ticks_between_looks(const Run *run, int looks) {
    return (int64_t)max_of(
        (double)run->cast.rate * run->scene->fps / run->scene->frame_rate / looks, 1);
}

#endif
