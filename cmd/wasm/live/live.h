/* Live play: one running scene, what the visitor does to it, and pictures of it.
 *
 * Only 32-bit integers and doubles cross to the page. The scene is read from standard input, and
 * pictures go to standard output. Bodies are numbered from 0: first the scene's, then the dropped
 * ones. A number out of range reads as zeros, and an axis is 0 for x and 1 for y. */
#ifndef MOONPHYS_WASM_LIVE_H
#define MOONPHYS_WASM_LIVE_H

#include "host.h"

#include <base/arena.h>
#include <render/render.h>
#include <run/run.h>
#include <scene/load.h>

#define LIVE_FPS 60

/* Two layers that no scene names, so that drops meet bodies which meet nothing else. */
#define SCENE_LAYER (UINT64_C(1) << 62)
#define DROP_LAYER (UINT64_C(1) << 63)

/* One more takes the place of the oldest. */
#define MAX_DROPS 100

/* A held body hangs by a soft hinge from a kinematic grip, which chases the pointer. */
typedef struct Hand {
    mp_body grip;
    mp_joint hinge;
    mp_vec2 target;
} Hand;

typedef struct Drops {
    mp_body bodies[MAX_DROPS];
    bool is_round[MAX_DROPS];
    int count; /* of all that there have been */
    double size;
} Drops;

/* What starts afresh with each run. */
typedef struct Play {
    Run *run;
    mp_world *world;
    const Frame *frame; /* the latest; NULL while the run is between two */
    int frame_count;
    Hand hand;
    Drops drops;
} Play;

/* An instance of the module plays one scene. */
typedef struct Live {
    Arena arena;
    Description written; /* less its plots and any moving frame */
    Description scene;   /* as it is played */
    Play play;
} Live;

extern Live live;

typedef enum Progress { FAILED, FRAME_DONE, PART_WAY } Progress;

/* A store in memory, which starts as all zeros. */
typedef struct Reel {
    Arena arena;
    char *bytes;
    size_t length, position;
} Reel;

FrameStore reel_store(Reel *reel);

/* The recording whose scales the pictures take; NULL until the rehearsal is over. */
const Recording *rehearsal_model(void);

/* Notes the latest frame, as far as trails, ghosts and labels need it later. */
bool history_note(void);
void history_forget(void);

/* Gives a recording the frames that were noted. Returns the index of the last. */
int history_replay(Recording *recording, bool dims_sleepers);

/* Draws a recording's frame onto standard output. */
bool write_picture(Recording *recording, int frame);

/* Draws the dropped bodies alone, on nothing. */
bool drops_draw(SceneView view, bool dims_sleepers);

/* Aims the grip for the next frame. */
void hand_steer(void);

/* The scene's seconds in one of the visitor's. */
static inline double live_pace(void) {
    return LIVE_FPS / live.scene.frame_rate;
}

static inline bool is_within(int index, int count) {
    return index >= 0 && index < count;
}

static inline double coordinate(mp_vec2 point, int axis) {
    return axis == 0 ? point.x : point.y;
}

#endif
