#include "pictures/ffmpeg.h"
#include "pictures/shoot.h"
#include "pictures/video.h"
#include "results.h"

#include <stdlib.h>

/* An animated svg with more than this slows the page that shows it. */
enum { MOST_SMIL_BODIES = 300, MOST_SMIL_BYTES = 1000000 };

enum { MOST_SERIES_MEGABYTES = 50, MEGABYTE = 1000000 };

/* The whole output. Half a picture is of no use, so it is held back until it is whole. */
typedef struct Picture {
    Buffer held;
    Sink sink;
    size_t scenes_written, scene_count;
} Picture;

static Medium medium_of(const Job *job) {
    FormatKind format = job->options->format->kind;
    if (format == FORMAT_HTML) {
        return MEDIUM_PLAYER;
    }
    bool moves = job->options->at == NULL && job->scene->frames > 0;
    return format == FORMAT_SVG && moves ? MEDIUM_SMIL : MEDIUM_STILLS;
}

static bool write_animation(const Job *job, const Drawing *drawing, Picture *picture) {
    bool written = drawing_write_animation(drawing, &picture->sink) && sink_flush(&picture->sink);
    int moving = drawing_moving_count(drawing);
    size_t bytes = picture->held.length;
    if (written && !job->options->quiet && (moving > MOST_SMIL_BODIES || bytes > MOST_SMIL_BYTES)) {
        give_warning((Place){job->scene->file_name, 0},
                     "an animated svg of %d moving bodies and %zu kB will slow the page that "
                     "shows it; html or mp4 suits this scene better",
                     moving, bytes / 1000);
    }
    return written;
}

static bool write_text(const Job *job, const Drawing *drawing, Picture *picture) {
    Sink *sink = &picture->sink;
    switch (medium_of(job)) {
    case MEDIUM_PLAYER:
        return drawing_write_page(drawing, picture->scenes_written++, picture->scene_count, sink);
    case MEDIUM_SMIL:
        return write_animation(job, drawing, picture);
    default:
        return drawing_write_still(drawing, drawing_frame_at(drawing, job->at), false, sink);
    }
}

static Status write_pixels(const Job *job, const Drawing *drawing, Picture *picture) {
    FormatKind format = job->options->format->kind;
    Raster raster;
    Status status = raster_create(&raster, &job->scene->view);
    if (status == STATUS_DONE && format == FORMAT_PNG) {
        status = raster_draw(raster, drawing, drawing_frame_at(drawing, job->at), 0);
        status = status == STATUS_DONE ? raster_write_png(raster, &picture->sink) : status;
    } else if (status == STATUS_DONE) {
        status = video_write(job->scene, drawing, raster, format, &picture->held);
    }
    free(raster.pixels);
    return status;
}

static Status write_drawing(const Job *job, const Drawing *drawing, Picture *picture) {
    if (job->options->format->kind == FORMAT_PDF) {
        return raster_write_pdf(&job->scene->view, drawing, drawing_frame_at(drawing, job->at),
                                &picture->sink);
    }
    if (job->options->format->is_binary) {
        return write_pixels(job, drawing, picture);
    }
    size_t before = picture->held.length;
    if (!write_text(job, drawing, picture)) {
        return complain_of_memory();
    }
    size_t megabytes = (picture->held.length - before) / MEGABYTE;
    return job->params != NULL && megabytes >= MOST_SERIES_MEGABYTES
               ? complain(STATUS_BAD_INPUT, (Place){job->scene->file_name, 0},
                          "the picture of these runs takes %zu MB: the limit is %d; " FOR_MANY_RUNS,
                          megabytes, MOST_SERIES_MEGABYTES)
               : STATUS_DONE;
}

static Status add_scene(const Job *written, Picture *picture) {
    Shoot shoot;
    const Drawing *drawing = NULL;
    Status status = shoot_all(&shoot, written, medium_of(written));
    if (status == STATUS_DONE) {
        status = shoot_draw(&shoot, medium_of(shoot.longest), &drawing);
    }
    if (status == STATUS_DONE) {
        status = write_drawing(shoot.longest, drawing, picture);
    }
    shoot_end(&shoot);
    return status;
}

/* Before the run, which may be long. */
static Status check_tools(const Format *format, const Output *output) {
    if (!format->is_binary) {
        return STATUS_DONE;
    }
    if (output->is_terminal) {
        return complain(STATUS_BAD_INPUT, THE_COMMAND,
                        "a terminal cannot show %s; add -o replay.%s", format->name, format->name);
    }
    Status status = format->can_be_still ? STATUS_DONE : ffmpeg_find();
    return status == STATUS_DONE ? raster_load_library() : status;
}

Status write_pictures(const Job *jobs, size_t job_count, Output *output) {
    Picture picture = {.sink = {buffer_write, .context = &picture.held}, .scene_count = job_count};
    Status status = check_tools(jobs->options->format, output);
    for (size_t i = 0; i < job_count && status == STATUS_DONE; i++) {
        status = shoot_check_size(&jobs[i]);
    }
    for (size_t i = 0; i < job_count && status == STATUS_DONE; i++) {
        status = add_scene(&jobs[i], &picture);
    }
    if (status == STATUS_DONE && !sink_flush(&picture.sink)) {
        status = complain_of_memory();
    }
    if (status == STATUS_DONE) {
        output_write(output, picture.held.bytes, picture.held.length);
    }
    arena_free(&picture.held.arena);
    return status;
}
