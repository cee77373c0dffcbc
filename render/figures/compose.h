/* Works out a whole drawing from a recorded run: the one place where figures are made. */
#ifndef MOONPHYS_RENDER_COMPOSE_H
#define MOONPHYS_RENDER_COMPOSE_H

#include "drawing/drawing.h"
#include "recording/spool.h"
#include "recording/survey.h"

/* Returns NULL, with errno set, when the spool cannot be read. */
Drawing *compose_drawing(Pool *pool, const Survey *survey, Spool *spool, Medium medium);

#endif
