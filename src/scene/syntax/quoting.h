/* Where a value starts and ends: quotes and comments. */
#ifndef MOONPHYS_SCENE_QUOTING_H
#define MOONPHYS_SCENE_QUOTING_H

#include "loader.h"

/* The `;` or `#` that starts the comment after a value, or the end. The byte before `text` is
 * looked at. */
const char *find_comment(Span text);

/* Trimmed, also of the `;` that ends a statement in other languages. */
Span without_semicolon(Span value);

/* Fills in an entry's value from all that follows its `=`, and returns the comment that was left
 * out. A flag's value has no comment. */
Span entry_set_value(Loader *loader, Entry *entry, const Origin *origin, Span written);

/* No value but a text holds `;`, `//`, a later `#` or a full-width character. Says what was meant.
 */
void check_for_stray_marks(Loader *loader, Entry *entry);

#endif
