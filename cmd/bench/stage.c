#include "stage.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_CAPACITY = 4096, EXIT_GAVE_UP = 2, PEER_MOST_VERTICES = 8 };

static const double DEFAULT_FRICTION = 0.5;

_Noreturn void give_up(const char *subject, const char *reason) {
    fprintf(stderr, "moonphys-bench: %s: %s\n", subject, reason);
    exit(EXIT_GAVE_UP);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory) {
        give_up("calloc", "out of memory");
    }
    return memory;
}

static Scene *load(const char *path, const char *const *settings) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        give_up(path, strerror(errno));
    }
    char *bytes = allocate(SCENE_MAX_BYTES + 1, 1);
    SceneInput input = {.file_name = path, .bytes = bytes, .settings = settings};
    input.size = fread(bytes, 1, SCENE_MAX_BYTES + 1, file);
    fclose(file);
    while (settings[input.setting_count]) {
        input.setting_count++;
    }
    Scene *scene = scene_load(&input);
    free(bytes);
    if (!scene || !scene_description(scene)) {
        fputs(scene ? scene_errors(scene) : "", stderr);
        give_up(path, "the scene did not load");
    }
    return scene;
}

Stage stage_open(const char *name, const char *const *settings) {
    char path[PATH_CAPACITY];
    const char *extension = strrchr(name, '.');
    bool is_path = extension && strcmp(extension, ".ini") == 0;
    snprintf(path, sizeof path, "%s/%s.ini", BENCH_SCENES, name);

    Stage stage = {.scene = load(is_path ? name : path, settings)};
    stage.description = scene_description(stage.scene);
    stage.run = run_create(stage.description, &(RunOptions){0});
    const Frame *first = stage.run ? run_frame(stage.run, 0) : NULL;
    if (!first) {
        give_up(name, "the scene could not be set up");
    }
    stage.cast = run_cast(stage.run);
    stage.start = first->bodies;
    int64_t fps = stage.description->fps;
    stage.steps =
        (int)(((int64_t)stage.description->frames * (int64_t)stage.cast->rate + fps - 1) / fps);
    if (stage.steps <= 0) {
        give_up(name, "the scene has no steps to time");
    }
    return stage;
}

void stage_close(Stage *stage) {
    run_free(stage->run);
    scene_free(stage->scene);
}

static bool is_plain_body(const SceneBody *body) {
    return body->appear == 0 && body->vanish == SCENE_FOREVER && !body->fixed_rotation &&
           body->linear_damping == 0 && body->angular_damping == 0 && body->drag == 0 &&
           body->gravity_scale == 1 &&
           (body->collides_with == UINT64_MAX || body->collides_with == 0);
}

/* Chipmunk multiplies restitutions where the others take the larger, so all must be alike. */
static bool is_plain_shape(const SceneShape *shape, const SceneShape *first) {
    bool fits = shape->kind == MP_SHAPE_POLYLINE
                    ? !shape->closed && shape->radius == 0
                    : shape->kind != MP_SHAPE_CURVE && shape->points.count <= PEER_MOST_VERTICES;
    return fits && shape->restitution == first->restitution && shape->rolling_resistance == 0 &&
           shape->surface_speed == 0;
}

static bool is_plain_joint(const SceneJoint *joint) {
    return (joint->type == MP_JOINT_REVOLUTE || joint->type == MP_JOINT_DISTANCE) &&
           joint->live_length.formula == SCENE_NONE && !joint->limited && !joint->motor &&
           joint->stiffness == 0 && joint->damping == 0 && joint->friction_torque == 0 &&
           joint->frequency == 0 && joint->break_force == MP_UNLIMITED &&
           joint->vanish == SCENE_FOREVER;
}

bool stage_suits_peers(const Stage *stage) {
    const Description *scene = stage->description;
    bool plain = scene->event_count == 0 && scene->force_count == 0 && scene->world.attraction == 0;
    for (int i = 0; i < scene->body_count; i++) {
        plain = plain && is_plain_body(&scene->bodies[i]);
    }
    for (int i = 0; i < scene->shape_count; i++) {
        plain = plain && is_plain_shape(&scene->shapes[i], scene->shapes);
    }
    for (int i = 0; i < scene->joint_count; i++) {
        plain = plain && is_plain_joint(&scene->joints[i]);
    }
    return plain;
}

double shape_friction(const SceneShape *shape) {
    return shape->friction == MP_UNSET ? DEFAULT_FRICTION : shape->friction;
}
