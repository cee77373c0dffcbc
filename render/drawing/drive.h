/* An attribute whose numbers follow tracks. All that moves in a drawing is a drive. */
#ifndef MOONPHYS_RENDER_DRIVE_H
#define MOONPHYS_RENDER_DRIVE_H

#include "track.h"
#include <base/vector.h>

/* How a drive's numbers are written. */
typedef struct Notation {
    const char *attribute;
    const char *function; /* of a transform, such as "rotate"; otherwise NULL */
    const char *pattern;  /* each `$` is one number */
} Notation;

#define DRIVE_TRANSLATE ((Notation){"transform", "translate", "$ $"})
#define DRIVE_ROTATE ((Notation){"transform", "rotate", "$"})
#define DRIVE_STRETCH ((Notation){"transform", "scale", "$ 1"})
#define DRIVE_PATH(pattern) ((Notation){"d", NULL, pattern})

typedef struct Drive {
    Notation notation;
    int track_count; /* one for all the numbers, or one for each */
    Track *tracks;
    struct Drive *next; /* of the same node */
} Drive;

/* SMIL needs the numbers of an attribute to share their keys. The player does not, and separate
 * keys are fewer. NULL when the arena is exhausted; adding to that does nothing. */
Drive *drive_create(Arena *arena, Notation notation, double tolerance, bool shared_keys);

void drive_add(Drive *drive, int frame, const double *values);
void drive_add_point(Drive *drive, int frame, Vec2 point);
void drive_finish(Drive *drive);
bool drive_is_constant(const Drive *drive);

/* A node's transforms together make one attribute, and any other drive makes its own. */
bool drive_ends_attribute(const Drive *drive);
const Drive *drive_next_attribute(const Drive *first);
bool drive_attribute_moves(const Drive *first);

/* Adds the attribute's value at a frame. */
void drive_write_value(Drive *drive, double frame, Text *text);

#endif
