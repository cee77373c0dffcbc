/* Holds a force to its closed form at every frame, within 0.5% of its peak. */
#ifndef MOONPHYS_TESTS_LOADS_H
#define MOONPHYS_TESTS_LOADS_H

#include "playback.h"

#define SHOWN " | arrows = forces"

typedef struct Watch {
    const char *body;
    ForceKind kind;
    const char *source;
    double peak, miss;
    int frames, worst_frame;
} Watch;

static inline Watch watch(const char *body, ForceKind kind, const char *source) {
    return (Watch){.body = body, .kind = kind, .source = source};
}

void compare(Watch *watched, int frame, mp_vec2 expected);

/* With MOONPHYS_SHOW_ERRORS set, it prints the error. */
void judge(const Watch *watched);

static inline mp_vec2 along(mp_vec2 direction, double size) {
    return (mp_vec2){direction.x * size, direction.y * size};
}

#endif
