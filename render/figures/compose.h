/* Works out a whole drawing from a recorded run: the one place where figures are made. */
#ifndef MOONPHYS_RENDER_COMPOSE_H
#define MOONPHYS_RENDER_COMPOSE_H

#include "drawing/drawing.h"
#include "recording/spool.h"
#include "recording/survey.h"

/* The drawing is of no use if the arena or the spool has failed. */
Drawing *compose_drawing(Arena *arena, const Survey *survey, Spool *spool, Medium medium);

#endif
