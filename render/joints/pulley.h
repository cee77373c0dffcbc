/* A pulley: a wheel in the corner at each fixed point, and a cord that runs over them. */
#ifndef MOONPHYS_RENDER_PULLEY_H
#define MOONPHYS_RENDER_PULLEY_H

#include "figures/figure.h"

typedef struct Pulley Pulley;

/* NULL when the arena is exhausted. */
Pulley *pulley_create(const Figure *figure, Node *parent, int joint, Paint paint);
void pulley_add_frame(Pulley *pulley, const Frame *frame);

/* In the world, the room for one wheel between the fixed points, which a pulley may get if they are
 * close at that scale; otherwise empty. */
Box pulley_shared_wheel(const SceneJoint *joint, double scale);

#endif
