/* What ties a gear's bodies, judged from their places and its ratio: teeth, a rack, a belt, or
 * failing those a dashed line. */
#ifndef MOONPHYS_RENDER_GEARS_H
#define MOONPHYS_RENDER_GEARS_H

#include "pieces.h"

/* `toothed` has a place for each body, zero at first, so that an idler gets one set of teeth. */
void gear_draw(const Figure *figure, DrawnJoint *joint, double *toothed);

#endif
