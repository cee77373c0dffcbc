/* The playground's WebAssembly module: one running scene, and what the visitor does to it.
 *
 * Only 32-bit integers and doubles cross to the page. Bodies are numbered from 0: first the
 * scene's, then the dropped ones. A number out of range reads as zeros. */
#ifndef MOONPHYS_PLAYGROUND_H
#define MOONPHYS_PLAYGROUND_H

#include <run/run.h>

/* Declares and begins the definition of a function that the page may call. In C its name has the
 * prefix export_, which keeps it apart from the engine's. */
#ifdef __wasm__
#define EXPORT(type, name, parameters)                                                             \
    __attribute__((export_name(#name))) type export_##name parameters;                             \
    type export_##name parameters
#else
#define EXPORT(type, name, parameters)                                                             \
    type export_##name parameters;                                                                 \
    type export_##name parameters
#endif

/* One more takes the place of the oldest. */
#define MAX_DROPS 100
#define BOX_CORNERS 4

typedef struct Drop {
    mp_body body;
    CastShape shape;
    mp_vec2 points[BOX_CORNERS];
} Drop;

/* A held body hangs by a soft hinge from a kinematic grip, which chases the pointer. */
typedef struct Hand {
    mp_body grip;
    mp_joint hinge;
    mp_vec2 target;
} Hand;

/* A body's fill, outline and trail, each for the light theme and then the dark. */
#define BODY_COLORS 6

typedef struct Playground {
    const Description *scene;
    const uint32_t *colors;
    Run *run;
    const Cast *cast;
    mp_world *world;
    Hand hand;
    Drop drops[MAX_DROPS];
    int dropped;
} Playground;

extern Playground playground;

/* Written by playground-tables. */
extern const Description gallery[];
extern const uint32_t *const gallery_colors[]; /* 0xRRGGBBAA, of each body and then of drops */
extern const int gallery_count;

/* Aims the grip for the next step. */
void hand_steer(void);

static inline bool is_within(int index, int count) {
    return index >= 0 && index < count;
}

static inline double coordinate(mp_vec2 point, int axis) {
    return axis == 0 ? point.x : point.y;
}

#endif
