/* An attribute whose numbers follow tracks. All that moves in a drawing is a drive. */
#ifndef MOONPHYS_RENDER_DRIVE_H
#define MOONPHYS_RENDER_DRIVE_H

#include "track.h"
#include <base/vector.h>

typedef struct DriveForm {
    const char *attribute;
    const char *function; /* of a transform, such as "rotate"; otherwise NULL */
    const char *pattern;  /* each `$` is one number */
} DriveForm;

#define DRIVE_TRANSLATE ((DriveForm){"transform", "translate", "$ $"})
#define DRIVE_ROTATE ((DriveForm){"transform", "rotate", "$"})
#define DRIVE_STRETCH ((DriveForm){"transform", "scale", "$ 1"})
#define DRIVE_PATH(pattern) ((DriveForm){"d", NULL, pattern})

typedef struct Drive {
    DriveForm form;
    int track_count; /* one for all the numbers, or one for each */
    Track *tracks;
    struct Drive *next; /* of the same node */
} Drive;

/* SMIL needs the numbers of an attribute to share their keys. The player does not, and separate
 * keys are fewer. */
Drive *drive_create(Pool *pool, DriveForm form, double tolerance, bool shared_keys);

void drive_add(Drive *drive, int frame, const double *values);
void drive_add_point(Drive *drive, int frame, Vec2 point);
void drive_finish(Drive *drive);
bool drive_is_constant(const Drive *drive);

/* In a node's list, the transforms together make one attribute, and any other drive makes its own.
 */
bool drive_ends_attribute(const Drive *drive);
const Drive *drive_next_attribute(const Drive *first);
bool drive_attribute_moves(const Drive *first);

/* Adds the attribute's value at a frame. */
void drive_write_value(Drive *drive, double frame, Text *text);

#endif
