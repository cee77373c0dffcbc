/* What the benchmark asks of an engine. Each peer runs on one thread with its manual's settings. */
#ifndef MOONPHYS_BENCH_ENGINE_H
#define MOONPHYS_BENCH_ENGINE_H

#include "stage.h"

/* Of the centre of mass. */
typedef struct Pose {
    mp_vec2 position;
    double angle;
} Pose;

typedef struct Engine {
    const char *name;
    void *(*open)(const Stage *stage);
    void (*step)(void *simulation);
    Pose (*pose)(void *simulation, int body);
    uint64_t (*hash)(void *simulation); /* NULL for a peer */
    void (*close)(void *simulation);
} Engine;

extern const Engine MOONPHYS_ENGINE, BOX2D_ENGINE, CHIPMUNK_ENGINE;

#endif
