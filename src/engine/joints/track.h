/* A polyline or curve as a bead follows it. Each corner is rounded by a tiny arc, so that the bead
 * keeps its speed, as on a bent wire. One that doubles back is an end. */
#ifndef MOONPHYS_TRACK_H
#define MOONPHYS_TRACK_H

#include <base/polyarc.h>

/* A cut as a share of the size of the whole line. */
#define CUT_SHARE 1e-3

typedef struct Track {
    Polyarc line;
    double cut; /* the most that rounding takes from each side of a corner */
} Track;

/* One of the line's arcs, less what its corners take, or else the corner that follows it. */
typedef struct Stretch {
    Arc arc;
    double start, length; /* along the track */
    int index;
    bool is_corner;
} Stretch;

double track_cut(const Polyarc *line);

/* Its start is 0. */
Stretch track_stretch(const Track *track, int index);

/* Goes to the next stretch, or with a `way` of -1 the one before. False at an end. */
bool track_advance(const Track *track, Stretch *stretch, int way);

/* Goes along the track until the stretch is beside the point, and returns how far along that is. */
double track_follow(const Track *track, Stretch *stretch, Vec2 point);

#endif
