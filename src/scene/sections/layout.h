/* How many copies a section has, and where a layout puts them. */
#ifndef MOONPHYS_SCENE_LAYOUT_H
#define MOONPHYS_SCENE_LAYOUT_H

#include "values/fields.h"

typedef struct Copies {
    Layout layout;
    int columns, rows; /* of a pyramid, both are the length of its lowest row */
    int64_t count;     /* 0 after an error */
} Copies;

Copies read_copies(Fields *fields);

/* Moves each of the section's bodies from `position` to its place. */
void lay_out(Fields *fields, Copies copies, SceneBody *bodies);

#endif
