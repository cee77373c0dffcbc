/* Characters that come along from web pages and word processors, and cannot be seen. */
#ifndef MOONPHYS_SCENE_INVISIBLE_H
#define MOONPHYS_SCENE_INVISIBLE_H

#include "support/messages.h"

/* Whether a character is a tab, or a space that is no-break, thin or of no width. */
bool is_unusual_space(uint32_t code);

void blank_unusual_spaces(Origin *origin);

/* Takes soft hyphens, direction marks and their kin out of a part of the clean text that is no
 * title or label. It closes up, and spaces fill its end. A space of no width parts the items of a
 * list, so goes only from what `is_one_item`. */
void drop_invisibles(const Origin *origin, Span part, bool is_one_item);

#endif
