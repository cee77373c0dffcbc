/* The first part of a job: the scene's file, and the flags that name things in it. */
#include "buffer.h"
#include "job.h"
#include "progress.h"
#include "snapshots/snapshots.h"

#include <base/format.h>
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

static Status read_text(Job *job, const char *path, const char *name, Buffer *text) {
    FILE *stream = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (stream == NULL) {
        return complain_of_reading(name, errno);
    }
    Status status = STATUS_DONE;
    if (holds_snapshots(stream, name)) {
        status = snapshots_read(stream, name, job->options, text, &job->snapshots);
    } else {
        int error = buffer_read(text, stream, SCENE_MAX_BYTES);
        status = error == 0 ? STATUS_DONE : complain_of_reading(name, error);
    }
    if (stream != stdin) {
        fclose(stream);
    }
    return status;
}

static Status load_file(Job *job, const char *path) {
    const Options *options = job->options;
    const char *name = is_standard_stream(path) ? STANDARD_INPUT_NAME : path;
    Buffer file = {0};
    Status status = read_text(job, path, name, &file);
    job->arena = file.arena;
    job->input = (SceneInput){
        .file_name = name,
        .bytes = file.bytes,
        .size = file.length,
        .settings = options->settings.items,
        .setting_count = options->settings.count,
        .duration = options->duration,
        .frames = options->frames,
        .fps = options->fps,
        .sweeps = options->sweeps.items,
        .sweep_count = options->sweeps.count,
    };
    if (status != STATUS_DONE) {
        return status;
    }
    job->loaded = scene_load(&job->input);
    return job->loaded != NULL ? STATUS_DONE : complain_of_memory();
}

static Status refuse_scene(const Job *job) {
    if (scene_is_out_of_memory(job->loaded)) {
        return complain_of_memory();
    }
    if (job->written != NULL) {
        complain(STATUS_BAD_INPUT, (Place){job->input.file_name, 0}, "the scene does not load");
    }
    fputs(scene_errors(job->loaded), message_stream());
    return STATUS_BAD_INPUT;
}

Status job_read_columns(Job *job, const char *source) {
    const char *list = job->options->column_list;
    return list == NULL || scene_read_quantities(job->loaded, source, list, &job->columns)
               ? STATUS_DONE
               : refuse_scene(job);
}

static Status read_at(Job *job) {
    const char *at = job->options->at;
    double end = scene_end(job->scene);
    job->at = end;
    if (at != NULL && strcasecmp(at, "end") != 0 &&
        !scene_read_time(job->loaded, "--at", at, &job->at)) {
        return refuse_scene(job);
    }
    /* A solve may yet change the duration; and in a picture of many runs, one that has ended stays.
     */
    const SceneStudy *study = &job->scene->study;
    const Format *format = job->options->format;
    bool may_have_ended = job->written == NULL
                              ? study->solve_count > 0 && study->sweep_count == 0
                              : job->swept_count > 0 && format != NULL && format->is_picture;
    if (job->at > end * (1 + END_PRECISION) && !may_have_ended) {
        return complain(STATUS_BAD_INPUT, THE_COMMAND,
                        "--at %s is past the end of the run, at %g s; add --duration %g", at, end,
                        job->at);
    }
    job->at = job->at < end ? job->at : end;
    return STATUS_DONE;
}

static Status read_against_scene(Job *job) {
    job->scene = scene_description(job->loaded);
    if (job->scene == NULL) {
        return refuse_scene(job);
    }
    Status status = job_read_columns(job, "--columns");
    return status == STATUS_DONE ? read_at(job) : status;
}

Status job_load(Job *job, const Options *options, const char *path) {
    *job = (Job){.options = options, .lap_start = clock_seconds()};
    Status status = load_file(job, path);
    if (status == STATUS_DONE) {
        status = read_against_scene(job);
    }
    if (status == STATUS_DONE && job->snapshots != NULL) {
        status = snapshots_check(job->snapshots, job->scene);
    }
    if (status == STATUS_DONE && !options->quiet) {
        fputs(scene_warnings(job->loaded), stderr);
    }
    job_lap(job, STAGE_LOAD);
    return status;
}

Status job_reload(Job *job) {
    scene_free(job->loaded);
    job->loaded = study_load(&job->input, &job->pins);
    Status status = job->loaded != NULL ? read_against_scene(job) : complain_of_memory();
    job_lap(job, STAGE_LOAD);
    return status;
}

/* Those of the scene as written have been given. */
static void give_new_warnings(const Job *job) {
    const char *warnings = scene_warnings(job->loaded);
    if (!job->options->quiet && strstr(scene_warnings(job->written->loaded), warnings) == NULL) {
        give_note((Place){job->input.file_name, 0}, "the scene has these warnings");
        fputs(warnings, message_stream());
    }
}

Status job_open(Job *job, const Job *written, Pins pins) {
    *job = *written;
    job->arena = (Arena){0};
    job->loaded = NULL;
    job->written = written;
    job->pins = pins;
    job->swept_count = pins.count;
    job->lap_start = clock_seconds();
    for (int i = 0; i < pins.count; i++) {
        job->params = arena_format(&job->arena, "%s%s%s = %.10g", i > 0 ? job->params : "",
                                   i > 0 ? ", " : "", pins.items[i].name, pins.items[i].value);
    }
    messages_name_run(job->params);
    if (pins.count == 0 || job->arena.exhausted) {
        return job->arena.exhausted ? complain_of_memory() : STATUS_DONE;
    }
    Status status = job_reload(job);
    if (status == STATUS_DONE) {
        give_new_warnings(job);
    }
    return status;
}
