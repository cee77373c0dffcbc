#include "assembly.h"

bool assemble_world(Run *run) {
    const SceneWorld *written = &run->scene->world;
    mp_world_def def;
    mp_world_def_init(&def, sizeof def);
    def.gravity = written->gravity;
    def.attraction = written->attraction;
    def.sleep = written->sleep;
    def.substeps = written->substeps;
    def.iterations = written->iterations;
    def.refine = written->rate == 0;
    def.time_scale = run->time_scale;
    def.fineness = run->fineness;
    def.ledger = run->keeps_ledger;
    def.contact_events = run->meetings != NULL;
    mp_world_destroy(run->world);
    run->world = NULL;
    run->gravity = written->gravity;
    return run_note(run, mp_world_create(&def, &run->world), SCENE_NONE, SCENE_NONE);
}
