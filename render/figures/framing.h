/* Decides what part of the world is worth showing. */
#ifndef MOONPHYS_RENDER_FRAMING_H
#define MOONPHYS_RENDER_FRAMING_H

#include "recording/survey.h"

/* In metres; when the view follows a body, relative to that body. */
typedef struct Framing {
    Box shown;
    bool stands_on_ground; /* so spare height belongs above it */
} Framing;

Framing framing_choose(Arena *arena, const Survey *survey);

/* The pixels a metre at which a box just fits in a room. */
double framing_scale(Box shown, Vec2 room);

#endif
