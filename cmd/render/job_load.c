/* The first part of a job: the scene's file, and the flags that name things in it. */
#include "buffer.h"
#include "job.h"
#include "progress.h"

#include <errno.h>
#include <stdio.h>
#include <strings.h>

/* Of the run's length: lets --at 0.666667 name the end of a run of two thirds of a second. */
static const double END_PRECISION = 1e-6;

static Status complain_of_reading(const char *name, int error) {
    Place file = {name, 0};
    if (error == ENOMEM) {
        return complain_of_memory();
    }
    if (error == EISDIR) {
        return complain(STATUS_BAD_INPUT, file, "this is a directory; name a scene file in it");
    }
    return complain(STATUS_BAD_INPUT, file, "cannot read this scene: %s", strerror(error));
}

static Status load_file(Job *job, const char *path) {
    const Options *options = job->options;
    SceneInput input = {
        .file_name = is_standard_stream(path) ? STANDARD_INPUT_NAME : path,
        .settings = options->settings.items,
        .setting_count = options->settings.count,
        .duration = options->duration,
        .frames = options->frames,
        .fps = options->fps,
    };
    Buffer file = {0};
    int error = buffer_read_file(&file, path, SCENE_MAX_BYTES);
    input.bytes = file.bytes;
    input.size = file.length;
    job->loaded = error == 0 ? scene_load(&input) : NULL;
    arena_free(&file.arena);
    if (error != 0) {
        return complain_of_reading(input.file_name, error);
    }
    return job->loaded != NULL ? STATUS_DONE : complain_of_memory();
}

static bool read_columns(Job *job) {
    const char *list = job->options->column_list;
    return list == NULL || scene_read_quantities(job->loaded, "--columns", list, &job->columns);
}

static bool read_at(Job *job, double end) {
    const char *at = job->options->at;
    job->at = end;
    return at == NULL || strcasecmp(at, "end") == 0 ||
           scene_read_time(job->loaded, "--at", at, &job->at);
}

static Status refuse_scene(const Job *job) {
    if (scene_is_out_of_memory(job->loaded)) {
        return complain_of_memory();
    }
    fputs(scene_errors(job->loaded), stderr);
    return STATUS_BAD_INPUT;
}

static Status read_against_scene(Job *job) {
    if (scene_description(job->loaded) == NULL || !read_columns(job)) {
        return refuse_scene(job);
    }
    job->scene = scene_description(job->loaded);
    double end = (double)job->scene->frames / job->scene->fps;
    if (!read_at(job, end)) {
        return refuse_scene(job);
    }
    if (job->at > end * (1 + END_PRECISION)) {
        return complain(STATUS_BAD_INPUT, THE_COMMAND,
                        "--at %s is past the end of the run, at %g s; add --duration %g",
                        job->options->at, end, job->at);
    }
    job->at = job->at < end ? job->at : end;
    if (!job->options->quiet) {
        fputs(scene_warnings(job->loaded), stderr);
    }
    return STATUS_DONE;
}

Status job_load(Job *job, const Options *options, const char *path) {
    *job = (Job){.options = options, .lap_start = clock_seconds()};
    Status status = load_file(job, path);
    if (status == STATUS_DONE) {
        status = read_against_scene(job);
    }
    job_lap(job, STAGE_LOAD);
    return status;
}
