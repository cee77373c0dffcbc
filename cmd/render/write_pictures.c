#include "progress.h"
#include "results.h"

#include <stdlib.h>

static void pass_on_error(void *context, const char *message) {
    (void)context;
    complain(STATUS_FAILED, THE_COMMAND, "%s", message);
}

static void pass_on_warning(void *context, const char *message) {
    Job *const *job = context;
    give_warning((Place){(*job)->scene->file_name, 0}, "%s", message);
}

static void pass_on_progress(void *context, size_t done, size_t total) {
    (void)context;
    progress_show("encoding", (double)done / (double)total);
}

static Status add_frame(void *renderer, const Frame *frame) {
    return renderer_add_frame(renderer, frame) ? STATUS_DONE : STATUS_FAILED;
}

static Status draw_scene(Job *job, Renderer *renderer) {
    if (!renderer_begin_scene(renderer, job->scene, run_cast(job->run))) {
        return STATUS_FAILED;
    }
    Status status = job_play(job, add_frame, renderer);
    if (status != STATUS_DONE) {
        return status;
    }
    if (job->options->at != NULL) {
        renderer_set_still(renderer, job->at);
    }
    return renderer_end_scene(renderer) ? STATUS_DONE : STATUS_FAILED;
}

static Status draw_scenes(Job *jobs, size_t job_count, FILE *stream) {
    const Options *options = jobs->options;
    Job *job = jobs;
    RenderListener listener = {pass_on_error, options->quiet ? NULL : pass_on_warning,
                               pass_on_progress, &job};
    Renderer *renderer = renderer_create(options->format->picture, job_count, stream, listener);
    Status status = renderer != NULL ? STATUS_DONE : STATUS_FAILED;
    for (; job < jobs + job_count && status == STATUS_DONE; job++) {
        status = job_start(job);
        if (status == STATUS_DONE) {
            status = draw_scene(job, renderer);
        }
        job_finish(job);
    }
    renderer_destroy(renderer);
    return status;
}

/* Half a picture is of no use, so it is held back until it is whole. */
Status write_pictures(Job *jobs, size_t job_count, Output *output) {
    const Format *format = jobs->options->format;
    if (format->is_binary && output_is_terminal(output)) {
        return complain(STATUS_BAD_INPUT, THE_COMMAND,
                        "a terminal cannot show %s; add -o replay.%s", format->name, format->name);
    }
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    if (stream == NULL) {
        return complain_of_memory();
    }
    Status status = draw_scenes(jobs, job_count, stream);
    bool is_whole = !ferror(stream);
    if ((fclose(stream) != 0 || !is_whole) && status == STATUS_DONE) {
        status = complain_of_memory();
    }
    if (status == STATUS_DONE) {
        progress_clear();
        output_write(output, bytes, size);
    }
    free(bytes);
    return status;
}
