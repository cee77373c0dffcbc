/* Starts, steps and hashes the scene. */
#include "playground.h"

static const Description no_scene;
static const Cast no_cast;

Playground playground = {.scene = &no_scene, .cast = &no_cast};

/* Returns whether it could. */
EXPORT(int, scene_start, (int index)) {
    run_free(playground.run);
    playground = (Playground){.scene = &no_scene, .cast = &no_cast};
    if (!is_within(index, gallery_count)) {
        return false;
    }
    Run *run = run_create(&gallery[index], &(RunOptions){.is_live = true});
    if (run == NULL || run_failure(run)->status != MP_OK) {
        run_free(run);
        return false;
    }
    playground.scene = &gallery[index];
    playground.colors = gallery_colors[index];
    playground.run = run;
    playground.cast = run_cast(run);
    playground.world = run_world(run);
    return true;
}

/* Returns whether the run is still sound. */
EXPORT(int, scene_step, (void)) {
    hand_steer();
    return playground.run != NULL && run_tick(playground.run);
}

/* Steps to the scene's last frame, as the command does. */
EXPORT(int, scene_finish, (void)) {
    return playground.run != NULL && run_advance_to_frame(playground.run, playground.scene->frames);
}

/* Half 0 is the low 32 bits, and half 1 the high. */
EXPORT(uint32_t, scene_hash, (int half)) {
    uint64_t hash = playground.run != NULL ? run_hash(playground.run) : 0;
    return (uint32_t)(half == 0 ? hash : hash >> 32);
}

EXPORT(int, scene_rate, (void)) {
    return playground.cast->rate;
}

EXPORT(double, scene_time, (void)) {
    return playground.run != NULL ? run_time(playground.run) : 0;
}

/* As the scene is written. */
EXPORT(double, scene_gravity, (int axis)) {
    return coordinate(playground.scene->world.gravity, axis);
}

EXPORT(void, scene_set_gravity, (double x, double y)) {
    mp_world_set_gravity(playground.world, (mp_vec2){x, y});
}

/* The body that the view follows, or -1. */
EXPORT(int, scene_followed, (void)) {
    return playground.scene->view.follow;
}
