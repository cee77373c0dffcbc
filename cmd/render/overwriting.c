/* Keeps a result from taking the place of an input, or of any scene. */
#include "buffer.h"
#include "results.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* A path of NULL or "-" stands for the standard stream. */
static bool find_ordinary_file(const char *path, int stream, struct stat *file) {
    bool is_stream = path == NULL || is_standard_stream(path);
    return (is_stream ? fstat(stream, file) : stat(path, file)) == 0 && S_ISREG(file->st_mode);
}

static bool is_read_from(const char *path, const struct stat *file) {
    struct stat input;
    return path != NULL && find_ordinary_file(path, STDIN_FILENO, &input) &&
           input.st_dev == file->st_dev && input.st_ino == file->st_ino;
}

static Status refuse(const char *path, const char *victim) {
    bool is_named = path != NULL && !is_standard_stream(path);
    return complain(STATUS_BAD_INPUT, THE_COMMAND, "%s%s would overwrite %s; name another file",
                    is_named ? "-o " : "standard output", is_named ? path : "", victim);
}

static bool has_extension(const char *path, const char *wanted) {
    return extension_of(path) != NULL && strcasecmp(extension_of(path), wanted) == 0;
}

static Status refuse_if_it_loads(const char *path, const Buffer *file) {
    Scene *scene =
        scene_load(&(SceneInput){.file_name = path, .bytes = file->bytes, .size = file->length});
    Status status = scene == NULL ? complain_of_memory() : STATUS_DONE;
    if (scene != NULL && scene_description(scene) != NULL) {
        status = refuse(path, "a scene");
    }
    scene_free(scene);
    return status;
}

/* A scene is a file that is named as one, or that loads as one and is not named as a result. One
 * example may replace another, which loses nothing. */
static Status refuse_if_scene(const Options *options) {
    const char *path = options->output;
    char target[PATH_MAX];
    if (realpath(path, target) == NULL) {
        return errno == ENOMEM ? complain_of_memory() : STATUS_DONE;
    }
    bool is_named_so = has_extension(path, "ini") || has_extension(target, "ini");
    if (!is_named_so && extension_of(target) != NULL && format_named(extension_of(target))) {
        return STATUS_DONE;
    }
    Buffer file = {0};
    Status status = STATUS_DONE;
    if (buffer_read_file(&file, target, SCENE_MAX_BYTES) == ENOMEM) {
        status = complain_of_memory();
    } else if (options->example == NULL || !is_example(file.bytes, file.length)) {
        status = is_named_so ? refuse(path, "a scene") : refuse_if_it_loads(path, &file);
    }
    arena_free(&file.arena);
    return status;
}

Status refuse_overwriting(const Options *options) {
    const char *path = options->output;
    struct stat output;
    if (!find_ordinary_file(path, STDOUT_FILENO, &output)) {
        return STATUS_DONE;
    }
    for (size_t i = 0; i < options->scenes.count; i++) {
        if (is_read_from(options->scenes.items[i], &output)) {
            return refuse(path, "the scene");
        }
    }
    if (is_read_from(options->compare, &output)) {
        return refuse(path, "the file to compare with");
    }
    bool could_be_scene = path != NULL && !is_standard_stream(path) && output.st_size > 0;
    return could_be_scene ? refuse_if_scene(options) : STATUS_DONE;
}
