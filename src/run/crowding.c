#include "crowding.h"

enum { MANY_PAIRS = 200000, MANY_FOR_A_BODY = 50 };

void crowding_after_step(Run *run) {
    if (run->warned_of_crowd) {
        return;
    }
    mp_effort effort = {0};
    mp_world_get_effort(run->world, &effort, sizeof effort);
    if (effort.most_pairs > MANY_PAIRS &&
        effort.most_pairs > MANY_FOR_A_BODY * (uint64_t)run->arrivals.count) {
        run->warned_of_crowd = true;
        RunWarning warning = {RUN_CROWDED,   SCENE_NONE,          SCENE_NONE,
                              run_time(run), .joint = SCENE_NONE, .pairs = effort.most_pairs};
        run->options.warn(run->options.warn_context, &warning);
    }
}
