/* Text in stretches of one style, with its mathematics set. */
#ifndef MOONPHYS_RENDER_RUNS_H
#define MOONPHYS_RENDER_RUNS_H

#include "text.h"
#include <base/mathematics.h>

typedef struct TextRun {
    Text characters;
    MathStyle style;
} TextRun;

typedef struct TextRuns {
    Arena *arena;
    TextRun *items;
    int count;
} TextRuns;

/* `part` is a part of `words`, and cuts no mathematics. */
TextRuns runs_of(Arena *arena, Span words, Span part);

bool style_is_plain(MathStyle style);

/* For a place that has no styles, such as a window's title. */
const char *without_styles(Arena *arena, const char *words);

#endif
