/* A few numbers that change from frame to frame, kept as the keys of a broken line that stays
 * within a tolerance of them all. Keys are chosen as frames arrive, with constant state. */
#ifndef MOONPHYS_RENDER_TRACK_H
#define MOONPHYS_RENDER_TRACK_H

#include "support/text.h"
#include <base/box.h>

/* The most numbers in a track: the three points of a curve. */
#define TRACK_MOST_WIDTH 6

/* Values are in the track's units, and whole. */
typedef struct Key {
    double frame;
    double values[TRACK_MOST_WIDTH];
} Key;

/* Walks through a finished track's keys. */
typedef struct KeyReader {
    const struct Track *track;
    size_t offset, count;
    Key before, key;
} KeyReader;

/* The state of one number while keys are chosen. */
typedef struct Cone {
    double before, anchor; /* at the last two keys */
    Interval slopes;       /* from the anchor, that fit every frame since */
    double latest;         /* at the last frame, in units but not whole */
} Cone;

typedef struct Track {
    int width;
    double unit, per_unit;
    double tolerance; /* in units, and over a half, so that some whole number always fits */
    double before_frame, anchor_frame, latest_frame;
    Cone *cones;
    size_t key_count;
    Text keys;         /* as in render/protocol.md, with `width` residuals after each gap */
    KeyReader *cursor; /* where the last sample was found */
} Track;

/* Picks a round unit near the tolerance, so that values print with few digits. */
void track_init(Track *track, Arena *arena, int width, double tolerance);

/* Frames ascend. Those that are left out are not held to the tolerance. */
void track_add(Track *track, int frame, const double *values);

/* Call before reading, once or more. A track with no frames becomes a constant zero. */
void track_finish(Track *track);

/* The values at any frame, whole or not. It is quick when frames ascend. */
void track_sample(Track *track, double frame, double *values);

KeyReader track_read(const Track *track);

/* Moves to the next key, or returns false. An exhausted arena may have dropped some, so it has
 * none. */
bool key_reader_next(KeyReader *reader);

#endif
