/* Spells out a loop of names for a message: "a -> b -> a". */
#ifndef MOONPHYS_SCENE_LOOP_H
#define MOONPHYS_SCENE_LOOP_H

#include <base/format.h>

enum { MOST_LOOP_NAMES_SHOWN = 8 };

typedef struct Loop {
    Span first;
    const char *text;
    int count;
} Loop;

static inline void loop_add(Arena *arena, Loop *loop, Span name) {
    loop->first = loop->count ? loop->first : name;
    loop->text = arena_format(arena, "%s%.*s -> ", loop->count ? loop->text : "", SHOWN(name));
    loop->count++;
}

static inline bool loop_is_full(const Loop *loop) {
    return loop->count == MOST_LOOP_NAMES_SHOWN;
}

static inline const char *loop_text(Arena *arena, const Loop *loop, bool is_complete) {
    return arena_format(arena, "%s%s%.*s", loop->text, is_complete ? "" : "... -> ",
                        SHOWN(loop->first));
}

#endif
