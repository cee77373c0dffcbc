/* The cells of a table as a spreadsheet may have saved them. */
#ifndef MOONPHYS_COMMAND_CELLS_H
#define MOONPHYS_COMMAND_CELLS_H

#include "comparison.h"

#include <stdbool.h>

/* Without the apostrophe that keeps text from being run as a formula. */
static inline const char *cell_text(const char *cell) {
    return cell + (*cell == '\'');
}

/* Numbers agree within the tolerance, or if theirs is ours to the 15 figures that a spreadsheet
 * keeps. All else must be the same text. */
bool cells_agree(Comparison *comparison, const char *ours, const char *theirs);

/* Adds " is ... but was ...", and the likely cause if that is how the file was saved. */
Finding say_how_cells_differ(Comparison *comparison, const char *ours, const char *theirs);

#endif
