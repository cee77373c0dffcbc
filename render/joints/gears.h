/* What ties the two joints of a gear, judged from their places and its ratio: teeth, a rack, a
 * belt, or failing those nothing that can be drawn. */
#ifndef MOONPHYS_RENDER_GEARS_H
#define MOONPHYS_RENDER_GEARS_H

#include "figures/figure.h"

typedef enum GearingKind { GEARING_UNSEEN, GEARING_TEETH, GEARING_BELT } GearingKind;

/* In the world, as the scene is written. */
typedef struct Gearing {
    GearingKind kind;
    Vec2 centers[2];
    double radii[2]; /* of each wheel; 0 for a rack, whose centre is where the pinion meets it */
    Vec2 along;      /* a rack */
} Gearing;

Gearing gearing_of(const Figure *figure, const SceneJoint *gear);

/* Draws one side's teeth within the outline of its body, which is an element. */
Node *gearing_add_teeth(const Figure *figure, const Gearing *gearing, int side, int body,
                        Paint paint);

#endif
