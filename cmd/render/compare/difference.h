/* Finds the first frame number, body or field in which two snapshots differ. */
#ifndef MOONPHYS_COMMAND_DIFFERENCE_H
#define MOONPHYS_COMMAND_DIFFERENCE_H

#include "comparison.h"

#include <jansson.h>

static inline double number_in(const json_t *object, const char *key) {
    return json_real_value(json_object_get(object, key));
}

/* Both must have the fields that every snapshot has. Bodies are matched by name. Any further field
 * counts only if both have it, so that a later version may add some. */
Finding find_difference(Comparison *comparison, json_t *ours, json_t *theirs);

/* Adds to the comparison's message, as far as there is room, and returns `finding`. A control
 * character becomes "?", so that the message is safe to print. */
__attribute__((format(printf, 3, 4))) Finding
comparison_say(Comparison *comparison, Finding finding, const char *format, ...);

#endif
