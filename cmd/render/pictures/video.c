#include "video.h"

#include "ffmpeg.h"
#include "progress.h"
#include "temporary_file.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

/* Pictures a second. Browsers slow down a gif that is faster than the first. */
#define FASTEST_GIF 50
#define FASTEST_MP4 240

/* A gif's palette comes from this many pictures, spread over the run. Taking it from them all in
 * one pass would have ffmpeg hold every picture in memory. */
#define PALETTE_PICTURES 16

#define CENTISECONDS_A_SECOND 100
#define MOST_ARGUMENTS 40
#define LONGEST_ARGUMENT 48

/* Before a path, so that ffmpeg takes no part of it for an option or a protocol. */
#define FILE_PROTOCOL "file:"
#define LONGEST_URL (sizeof FILE_PROTOCOL + PATH_MAX)

typedef struct Video {
    const Description *scene;
    const Drawing *drawing;
    Raster raster;
    int divisor;   /* of the scene's frames a second, to give the video's */
    double stride; /* frames from one of its pictures to the next */
    size_t picture_count;
    size_t done, total; /* pictures of all passes */
} Video;

/* One run of ffmpeg over pictures `stride` frames apart. */
typedef struct Pass {
    const char *const *options; /* all that follows the input; ends with NULL */
    size_t picture_count;
    double stride;
    Temporary result;
} Pass;

static const char *url_of(Temporary file, char url[LONGEST_URL]) {
    snprintf(url, LONGEST_URL, FILE_PROTOCOL "%s", temporary_file_path(file));
    return url;
}

static Status start(const Video *video, Pass pass, Ffmpeg *ffmpeg) {
    char size[LONGEST_ARGUMENT];
    char rate[LONGEST_ARGUMENT];
    char result[LONGEST_URL];
    snprintf(size, sizeof size, "%dx%d", video->raster.width, video->raster.height);
    snprintf(rate, sizeof rate, "%d/%d", video->scene->fps, video->divisor);
    /* Without -xerror, ffmpeg may exit with 0 when it could not write the whole file. rgb32 is its
     * name for 0xAARRGGBB words in the machine's byte order. */
    const char *arguments[MOST_ARGUMENTS] = {
        "ffmpeg",        "-v",    "error",       "-xerror", "-nostdin",   "-y", "-f", "rawvideo",
        "-pixel_format", "rgb32", "-video_size", size,      "-framerate", rate, "-i", "pipe:0"};
    size_t count = 0;
    while (arguments[count]) {
        count++;
    }
    for (const char *const *option = pass.options; *option; option++) {
        arguments[count++] = *option;
    }
    arguments[count] = url_of(pass.result, result);
    return ffmpeg_start(ffmpeg, arguments);
}

static Status feed(Video *video, Pass pass, Ffmpeg *ffmpeg) {
    Raster raster = video->raster;
    size_t bytes = (size_t)raster.width * (size_t)raster.height * sizeof *raster.pixels;
    for (size_t i = 0; i < pass.picture_count && !ffmpeg->has_stopped_reading; i++) {
        Status status = raster_draw(raster, video->drawing, (double)i * pass.stride,
                                    drawing_paper(video->drawing));
        if (status != STATUS_DONE) {
            return status;
        }
        ffmpeg_feed(ffmpeg, raster.pixels, bytes);
        progress_show("encoding", (double)++video->done / (double)video->total);
    }
    return STATUS_DONE;
}

/* The result has a name, since to move an mp4's index ffmpeg opens the file a second time. */
static Status run_pass(Video *video, Pass pass) {
    int descriptor = temporary_file_create(pass.result);
    if (descriptor < 0) {
        return complain_of_temporary_file(errno);
    }
    close(descriptor);
    Ffmpeg ffmpeg;
    Status status = start(video, pass, &ffmpeg);
    return status == STATUS_DONE ? ffmpeg_finish(&ffmpeg, feed(video, pass, &ffmpeg)) : status;
}

/* Players want H.264, even sides, 4:2:0 colour, and the index at the start of the file. */
static Status encode_mp4(Video *video) {
    static const char *const OPTIONS[] = {
        "-vf",         "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709,format=yuv420p",
        "-colorspace", "bt709",
        "-c:v",        "libx264",
        "-crf",        "20",
        "-preset",     "veryfast",
        "-movflags",   "+faststart",
        "-f",          "mp4",
        NULL};
    video->total = video->picture_count;
    return run_pass(video, (Pass){OPTIONS, video->picture_count, video->stride, TEMPORARY_VIDEO});
}

static Status encode_gif(Video *video) {
    static const char *const PALETTE_OPTIONS[] = {"-vf", "palettegen", "-c:v", "png",
                                                  "-f",  "image2pipe", NULL};
    video->total = PALETTE_PICTURES + video->picture_count;
    double spread = (double)video->scene->frames / (PALETTE_PICTURES - 1);
    Status status =
        run_pass(video, (Pass){PALETTE_OPTIONS, PALETTE_PICTURES, spread, TEMPORARY_PALETTE});
    if (status != STATUS_DONE) {
        return status;
    }
    bool loops = video->scene->view.loop;
    char palette[LONGEST_URL];
    char hold[LONGEST_ARGUMENT];
    snprintf(hold, sizeof hold, "%d", (int)(LOOP_HOLD * CENTISECONDS_A_SECOND));
    const char *const options[] = {"-f",
                                   "png_pipe",
                                   "-i",
                                   url_of(TEMPORARY_PALETTE, palette),
                                   "-lavfi",
                                   "paletteuse=dither=none:diff_mode=rectangle",
                                   "-loop",
                                   loops ? "0" : "-1",
                                   "-final_delay",
                                   loops ? hold : "-1",
                                   "-f",
                                   "gif",
                                   NULL};
    return run_pass(video, (Pass){options, video->picture_count, video->stride, TEMPORARY_VIDEO});
}

Status video_write(const Description *scene, const Drawing *drawing, Raster raster,
                   FormatKind format, Buffer *result) {
    int fastest = format == FORMAT_GIF ? FASTEST_GIF : FASTEST_MP4;
    Video video = {scene, drawing, raster, .divisor = 1 + (scene->fps - 1) / fastest};
    video.stride = video.divisor * scene->view.speed;
    video.picture_count = 1 + (size_t)ceil(scene->frames / video.stride);
    Status status = format == FORMAT_GIF ? encode_gif(&video) : encode_mp4(&video);
    if (status == STATUS_DONE) {
        int error = buffer_read_file(result, temporary_file_path(TEMPORARY_VIDEO), SIZE_MAX);
        status = error == 0 ? STATUS_DONE : complain_of_temporary_file(error);
    }
    temporary_file_remove(TEMPORARY_PALETTE);
    temporary_file_remove(TEMPORARY_VIDEO);
    return status;
}
