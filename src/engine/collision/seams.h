/* Keeps a sliding body from catching where two surfaces meet, flush or at an angle.
 *
 * A body rests a little way into its support, so it meets the corner of the next one, which is not
 * really there to be felt. But then some other face parts the two to within that depth. Of faces
 * that tie so, the one that the body nears most slowly is the one that it is sliding on. */
#ifndef MOONPHYS_SEAMS_H
#define MOONPHYS_SEAMS_H

#include "collision/collide.h"

typedef struct Passage {
    Vec2 travel;   /* of B relative to A, over the rest of the stride */
    double wobble; /* the most that turning adds to it */
    double depth;  /* an overlap up to this is only a graze */
    double sag;    /* about how far a body rests in its support */
    double creep;  /* a shorter travel says nothing of the way that it is going */
} Passage;

/* A polyline's inner point can only push in directions that both its segments lean away from. Makes
 * any other manifold that of the segment's face, and returns whether it could. The segment is on
 * `side`, and `beyond` has the next point past each of its ends. */
bool pass_inner_point(const Hull *a, const Hull *b, int side, const Vec2 beyond[2], double depth,
                      Manifold *manifold);

/* Empties a manifold that would only graze, and turns one that meets a corner to the face that it
 * is really about to ride on. Returns whether it did either. */
bool pass_corner(const Hull *a, const Hull *b, const Passage *passage, Manifold *manifold);

/* Of two faces that nearly lie on each other, makes the manifold that of the one slid along. */
void choose_face(const Hull *a, const Hull *b, const Passage *passage, Manifold *manifold);

#endif
