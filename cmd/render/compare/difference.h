/* Finds the first frame number, body or field in which two snapshots differ. */
#ifndef MOONPHYS_COMMAND_DIFFERENCE_H
#define MOONPHYS_COMMAND_DIFFERENCE_H

#include "comparison.h"

/* Both must have the fields that every snapshot has. Bodies are matched by name. Any further field
 * counts only if both have it, so that a later version may add some. */
Finding find_difference(Comparison *comparison, const JsonNode *ours, const JsonNode *theirs);

/* Adds to the comparison's message, as far as there is room, and returns `finding`. */
__attribute__((format(printf, 3, 4))) Finding
comparison_say(Comparison *comparison, Finding finding, const char *format, ...);

#endif
