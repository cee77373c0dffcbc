/* Reads the scene, and settles what it leaves to be solved. */
#include "buffer.h"
#include "live.h"
#include "progress.h"

#include <stdio.h>
#include <study/study.h>

static SceneInput input = {.file_name = "scene.ini"};
static SceneStudy study;
static Pins solved;

static void open_to_drops(Description *scene) {
    SceneBody *bodies = ARENA_NEW(&live.arena, SceneBody, scene->body_count);
    for (int i = 0; bodies != NULL && i < scene->body_count; i++) {
        SceneBody body = scene->bodies[i];
        bool is_marker = !body.looks.visible && body.collides_with == 0;
        body.layers = (body.layers & ~DROP_LAYER) | SCENE_LAYER;
        body.collides_with = (body.collides_with & ~SCENE_LAYER) | (is_marker ? 0 : DROP_LAYER);
        bodies[i] = body;
    }
    scene->bodies = bodies;
}

static bool adopt(const Scene *loaded) {
    if (loaded == NULL || scene_description(loaded) == NULL) {
        fputs(loaded != NULL ? scene_errors(loaded) : "", stderr);
        return false;
    }
    fputs(scene_warnings(loaded), stderr);
    live.written = *scene_description(loaded);
    live.written.plot_count = 0;
    live.written.view.frame = SCENE_FRAME_WORLD;
    live.scene = live.written;
    live.scene.fps = LIVE_FPS;
    live.scene.frame_rate *= LIVE_FPS / (live.written.fps * live.written.view.speed);
    open_to_drops(&live.scene);
    return !live.arena.exhausted;
}

/* Returns whether it could. Standard error has the scene's errors and warnings. */
EXPORT(int, scene_read, (void)) {
    static Buffer file;
    if (file.length > 0 || buffer_read_file(&file, "-", SCENE_MAX_BYTES) != 0) {
        return false;
    }
    input.bytes = file.bytes;
    input.size = file.length;
    bool is_loaded = adopt(scene_load(&input));
    study = live.written.study;
    return is_loaded;
}

EXPORT(int, solve_count, (void)) {
    return study.solve_count;
}

static void show_progress(double share) {
    progress_show("solving", share);
}

/* This may take long, so the page leaves it to an instance in a worker. Returns whether it could.
 */
EXPORT(int, solve_all, (void)) {
    Solution solution =
        study_solve(&(Question){&input, &study, .progress = show_progress}, study.solves);
    solved = solution.pins;
    return solution.outcome == SOLVE_FOUND;
}

EXPORT(double, solve_value, (int solve)) {
    return is_within(solve, solved.count) ? solved.items[solve].value : 0;
}

/* Loads the scene again with those values, before it is rehearsed. Returns whether it could. */
EXPORT(int, solve_pin, (double first, double second, double third)) {
    const double values[SCENE_MAX_SOLVES] = {first, second, third};
    Pins pins = {.count = study.solve_count};
    for (int i = 0; i < pins.count; i++) {
        pins.items[i] = (ScenePin){study.solves[i].param, values[i]};
    }
    return pins.count > 0 && adopt(study_load(&input, &pins));
}
