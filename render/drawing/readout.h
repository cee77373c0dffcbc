/* A number in text that changes. It is a drive of the text itself, whose track holds a code for the
 * number's three figures; render/protocol.md has the code. */
#ifndef MOONPHYS_RENDER_READOUT_H
#define MOONPHYS_RENDER_READOUT_H

#include "drive.h"

/* A count is written without a point. NULL when the arena is exhausted. */
Drive *readout_create(Arena *arena, bool is_count);

/* Whether a drive, which may be NULL, is one. */
bool is_readout(const Drive *drive);

void readout_add(Drive *readout, int frame, double number);

/* The code in a frame, which holds until the next. */
int readout_code(Drive *readout, double frame);

void readout_write_code(const Drive *readout, int code, Text *text);

#endif
