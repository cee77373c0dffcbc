/* A polyline or curve as a bead follows it. Each corner is rounded by a tiny arc, so that the bead
 * keeps its speed, as on a bent wire. One that doubles back is an end. */
#ifndef MOONPHYS_TRACK_H
#define MOONPHYS_TRACK_H

#include <base/polyarc.h>

typedef struct Track {
    Polyarc line;
    double size;
    double radius; /* the least that is wanted of a corner */
} Track;

/* One of the line's arcs, less what its corners take, or else the corner that follows it. */
typedef struct Stretch {
    Arc arc;
    double start, length; /* along the track */
    int index;
    bool is_corner;
} Stretch;

double line_size(const Polyarc *line);

/* Its start is 0. */
Stretch track_stretch(const Track *track, int index);

/* Goes to the next stretch, or with a `way` of -1 the one before. False at an end. */
bool track_advance(const Track *track, Stretch *stretch, int way);

/* How far from its start a point is beside it. */
double stretch_along(const Stretch *stretch, Vec2 point);

/* Goes along the track until the stretch is beside the point, and returns how far along that is. */
double track_follow(const Track *track, Stretch *stretch, Vec2 point);

#endif
