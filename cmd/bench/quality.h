/* How well an engine ran a scene, so that faster cannot mean wrong. Smaller is better. */
#ifndef MOONPHYS_BENCH_QUALITY_H
#define MOONPHYS_BENCH_QUALITY_H

#include "engine.h"

typedef struct Quality {
    const char *unit; /* with what it measures */
    bool every_step;  /* the worst of all steps counts, and not just the last */
    double (*measure)(const Stage *stage, const Engine *engine, void *simulation);
} Quality;

/* The figure that suits what the scene holds, or NULL. */
const Quality *quality_for(const Stage *stage);

#endif
