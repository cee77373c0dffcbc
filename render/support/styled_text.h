/* Text in stretches of one style, with its mathematics set. */
#ifndef MOONPHYS_RENDER_STYLED_TEXT_H
#define MOONPHYS_RENDER_STYLED_TEXT_H

#include "text.h"
#include <base/mathematics.h>

typedef struct Stretch {
    Text characters;
    MathStyle style;
} Stretch;

typedef struct StyledText {
    Arena *arena;
    Stretch *items;
    int count;
} StyledText;

/* `part` is a part of `words`, and cuts no mathematics. */
StyledText styled_text_of(Arena *arena, Span words, Span part);

bool style_is_plain(MathStyle style);

/* For a place that has no styles, such as a window's title. */
const char *without_styles(Arena *arena, const char *words);

#endif
