/* Keeps a sliding body from catching where two surfaces meet flush.
 *
 * A body rests a little way into its support, so it meets the corner of the next one head on. But
 * then some other face shows that the two only graze, and the corner can be ignored. */
#ifndef MOONPHYS_SEAMS_H
#define MOONPHYS_SEAMS_H

#include "collision/collide.h"

typedef struct Passage {
    Vec2 travel;   /* of B relative to A, over the rest of the step */
    double wobble; /* the most that turning adds to it */
    double depth;  /* an overlap up to this is only a graze */
} Passage;

/* Empties a manifold that would only graze, and turns one that meets a corner head on to the face
 * that it is really about to ride on. */
void smooth_seam(const Hull *a, const Hull *b, const Passage *passage, Manifold *manifold);

#endif
