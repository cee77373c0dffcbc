/* One run's frames: surveyed as they arrive, spooled, and played back on any clock. */
#ifndef MOONPHYS_RENDER_RECORDING_H
#define MOONPHYS_RENDER_RECORDING_H

#include "spool.h"
#include "survey.h"
#include "viewpoint.h"

typedef struct Footage {
    Spool *spool;
    Survey *survey;
} Footage;

/* Bodies and joints are drawn from `world`, and all else from `seen`. */
typedef struct Shot {
    Frame world, seen;
} Shot;

struct Recording {
    Arena arena;
    FrameStore store;
    Footage world, seen;  /* the same, unless there is a viewpoint */
    Viewpoint *viewpoint; /* NULL if the scene needs none */
    double start_time;
    int read_count;
    Shot shot;
};

void recording_rewind(Recording *recording);

/* Each frame in turn, as it is seen. NULL past the last, or after a failure. */
const Frame *recording_next(Recording *recording);

/* The frame nearest to the `index`th of a clock with that many frames a second, with that
 * index. Indices ascend, and past the end the last frame holds. NULL after a failure. */
const Shot *recording_shot(Recording *recording, double frame_rate, int index);

RenderStatus recording_status(const Recording *recording);

#endif
