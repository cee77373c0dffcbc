#include "casting.h"
#include "courses.h"
#include "energy.h"
#include "events.h"
#include "expectations.h"
#include "history.h"
#include "joints/joints.h"
#include "measures.h"
#include "meetings.h"
#include "overlaps.h"
#include "passing.h"
#include "pushes.h"
#include "quantities.h"
#include "roster.h"
#include "stepping.h"

#include <base/state_hash.h>
#include <stdlib.h>

static bool start(Run *run) {
    run->bodies = run_allocate(run, (size_t)run->scene->body_count, sizeof(LiveBody));
    run->joints = run_allocate(run, (size_t)run->scene->joint_count, sizeof(LiveJoint));
    run->keeps_ledger = scene_names(run->scene, QUANTITY_WORLD_WORK) ||
                        scene_names(run->scene, QUANTITY_WORLD_HEAT) ||
                        scene_names(run->scene, QUANTITY_JOINT_WORK) ||
                        scene_names(run->scene, QUANTITY_JOINT_POWER);
    return run_is_well(run) && meetings_start(run) && casting_make(run) && index_joints(run) &&
           energy_start(run) && quantities_start(run) && courses_start(run) && pushes_start(run) &&
           roster_start(run) && measures_start(run) && joints_start(run) && history_start(run) &&
           events_start(run) && expectations_start(run) && overlaps_start(run) &&
           passing_start(run) && pushes_begin_gravity(run) && step_end(run);
}

Run *run_create(const Description *scene, const RunOptions *options) {
    Run *run = calloc(1, sizeof *run);
    if (run == NULL) {
        return NULL;
    }
    *run = (Run){.scene = scene, .options = *options, .time_scale = 1};
    run->fineness = ldexp(1, options->finer);
    run->failure = (RunFailure){MP_OK, 0, SCENE_NONE, SCENE_NONE, SCENE_NONE};
    if (!start(run)) {
        mp_world_destroy(run->world);
        run->world = NULL;
        run->cast = (Cast){.rate = 1};
    }
    return run;
}

void run_free(Run *run) {
    if (run != NULL) {
        mp_world_destroy(run->world);
        arena_free(&run->arena);
        free(run);
    }
}

const RunFailure *run_failure(const Run *run) {
    return &run->failure;
}

const Cast *run_cast(const Run *run) {
    return &run->cast;
}

double run_time(const Run *run) {
    return run->self ? run->foreseen_time : time_of_tick(run, run->tick);
}

double run_usual_step(const Run *run) {
    return time_of_tick(run, run->usual_ticks);
}

uint64_t run_hash(Run *run) {
    IndexList present = roster_present(run);
    uint64_t hash = STATE_HASH_START;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        hash = state_hash_add(hash, &state);
    }
    return hash;
}

mp_world *run_world(Run *run) {
    return run->world;
}

mp_body run_body_handle(const Run *run, int body) {
    return body_is_present(run, body) ? run->bodies[body].handle : (mp_body){0, 0};
}

mp_joint run_joint_handle(const Run *run, int joint) {
    return joint_is_present(run, joint) ? run->joints[joint].handle : (mp_joint){0, 0};
}
