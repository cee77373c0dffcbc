#include "casting.h"

#include "assembly.h"
#include "time_scale.h"

bool casting_make(Run *run) {
    const Description *scene = run->scene;
    CastBody *bodies = run_allocate(run, (size_t)scene->body_count, sizeof *bodies);
    CastJoint *joints = run_allocate(run, (size_t)scene->joint_count, sizeof *joints);
    mp_builder *builder = NULL;
    if (!assemble_world(run) ||
        !run_note(run, mp_builder_create(run->world, &builder), SCENE_NONE, SCENE_NONE)) {
        return false;
    }
    bool is_well = true;
    for (int i = 0; i < scene->body_count && is_well; i++) {
        is_well = cast_body(run, builder, i, &bodies[i]);
    }
    for (int i = 0; i < scene->joint_count && is_well; i++) {
        is_well = cast_joint(run, builder, i, &joints[i]);
    }
    mp_builder_finish(builder);
    cast_shapes(run, bodies);
    run->cast = (Cast){bodies, scene->body_count, joints, scene->joint_count, 1};
    if (run_is_well(run)) {
        run->time_scale = choose_time_scale(scene, &run->cast);
        double tick_scale = choose_tick_scale(scene, run->time_scale);
        run->usual_ticks = (int64_t)(run->time_scale / tick_scale);
        run->cast.rate =
            run->fineness * (scene->world.rate > 0 ? scene->world.rate : AUTO_RATE / tick_scale);
    }
    return run_is_well(run);
}
