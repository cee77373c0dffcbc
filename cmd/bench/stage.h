/* A scene made ready for any engine to run. */
#ifndef MOONPHYS_BENCH_STAGE_H
#define MOONPHYS_BENCH_STAGE_H

#include <run/run.h>
#include <scene/load.h>

typedef struct Stage {
    Scene *scene;
    const Description *description;
    Run *run; /* never stepped: it owns the cast and the start */
    const Cast *cast;
    const FrameBody *start;
    int steps;
} Stage;

/* `name` is a path that ends in .ini, or a scene under scenes/bench. `settings` are as for --set,
 * and end with NULL. */
Stage stage_open(const char *name, const char *const *settings);
void stage_close(Stage *stage);

/* Whether it keeps to what the peers' drivers set up: plain bodies, and plain hinges and rods. */
bool stage_suits_peers(const Stage *stage);

/* A shape's friction, where the scene leaves it to the engine too. */
double shape_friction(const SceneShape *shape);

/* Each ends the program with a message when it cannot go on. */
_Noreturn void give_up(const char *subject, const char *reason);
void *allocate(size_t count, size_t size);

#endif
