#include "timeline.h"

Timeline *timeline_create(Arena *arena) {
    Timeline *timeline = ARENA_NEW(arena, Timeline, 1);
    if (timeline) {
        timeline->arena = arena;
    }
    return timeline;
}

static void change_to(Timeline *timeline, int frame, Showing showing) {
    if (showing != timeline->latest) {
        timeline->latest = showing;
        Change change = {frame, showing};
        ARENA_APPEND(timeline->arena, timeline->changes, timeline->change_count, change);
    }
}

void timeline_mark_span(Timeline *timeline, int first, int last, Showing showing) {
    if (!timeline) {
        return;
    }
    if (first > timeline->unmarked) {
        change_to(timeline, timeline->unmarked, HIDDEN);
    }
    change_to(timeline, first, showing);
    timeline->unmarked = last + 1;
}

void timeline_mark(Timeline *timeline, int frame, Showing showing) {
    timeline_mark_span(timeline, frame, frame, showing);
}

void timeline_finish(Timeline *timeline, int last_frame) {
    if (timeline->unmarked <= last_frame) {
        timeline_mark_span(timeline, timeline->unmarked, last_frame, HIDDEN);
    }
}

Showing timeline_at(const Timeline *timeline, double frame) {
    int passed = 0;
    int ahead = timeline->change_count;
    while (passed < ahead) {
        int middle = passed + (ahead - passed) / 2;
        if (timeline->changes[middle].frame <= frame) {
            passed = middle + 1;
        } else {
            ahead = middle;
        }
    }
    return passed > 0 ? timeline->changes[passed - 1].showing : HIDDEN;
}

bool timeline_is_constant(const Timeline *timeline) {
    return timeline->change_count == 0 ||
           (timeline->change_count == 1 && timeline->changes[0].frame == 0);
}
