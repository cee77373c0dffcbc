/* Our engine, through the run layer, as moonphys-render steps it. */
#include "engine.h"

static void *open_run(const Stage *stage) {
    Run *run = run_create(stage->description, &(RunOptions){0});
    if (!run) {
        give_up(stage->description->file_name, "out of memory");
    }
    return run;
}

static void step(void *run) {
    if (!run_tick(run)) {
        give_up("a step failed", mp_status_describe(run_failure(run)->status));
    }
}

static Pose pose(void *run, int body) {
    mp_body_state state;
    if (mp_body_get_state(run_world(run), run_body_handle(run, body), &state, sizeof state)) {
        give_up("a quality figure", "its body is absent");
    }
    return (Pose){state.position, state.angle};
}

static uint64_t hash(void *run) {
    return run_hash(run);
}

static void close_run(void *run) {
    run_free(run);
}

const Engine MOONPHYS_ENGINE = {"moonphys", open_run, step, pose, hash, close_run};
