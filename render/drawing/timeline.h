/* When a drawn thing is hidden, shown or dimmed. */
#ifndef MOONPHYS_RENDER_TIMELINE_H
#define MOONPHYS_RENDER_TIMELINE_H

#include <base/arena.h>

typedef enum Showing { HIDDEN, SHOWN, DIMMED } Showing;

#define DIMMED_OPACITY 0.65

static inline double opacity_of(Showing showing) {
    return showing == DIMMED ? DIMMED_OPACITY : showing == SHOWN;
}

typedef struct Change {
    int frame;
    Showing showing;
} Change;

/* It is hidden in every frame that is not marked. */
typedef struct Timeline {
    Arena *arena;
    Change *changes;
    int change_count;
    Showing latest;
    int unmarked; /* the frame after the last that was marked */
} Timeline;

/* NULL when the arena is exhausted; marking that does nothing. */
Timeline *timeline_create(Arena *arena);

/* Marks the frames from `first` to `last`. Frames ascend from call to call. */
void timeline_mark_span(Timeline *timeline, int first, int last, Showing showing);
void timeline_mark(Timeline *timeline, int frame, Showing showing);

/* Call before reading. */
void timeline_finish(Timeline *timeline, int last_frame);

Showing timeline_at(const Timeline *timeline, double frame);
bool timeline_is_constant(const Timeline *timeline);

#endif
