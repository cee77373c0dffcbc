#include "video.h"

#include "ffmpeg.h"
#include "support/rounding.h"
#include "support/scratch_file.h"
#include "support/tell.h"

/* Pictures a second. Browsers slow down a gif that is faster than the first. */
#define FASTEST_GIF 50
#define FASTEST_MP4 240

/* A gif's palette comes from this many pictures, spread over the run. Taking it from them all in
 * one pass would have ffmpeg hold every picture in memory. */
#define PALETTE_PICTURES 16

#define CENTISECONDS_A_SECOND 100
#define MOST_ARGUMENTS 40
#define LONGEST_ARGUMENT 48

typedef struct Video {
    Raster *raster;
    const Drawing *drawing;
    const RenderListener *listener;
    int divisor; /* of the scene's frames a second, to give the video's */
    size_t picture_count;
    size_t done, total; /* pictures of all passes */
} Video;

/* One run of ffmpeg over pictures `stride` frames apart. */
typedef struct Pass {
    const char *const *options; /* all that follows the input; ends with NULL */
    size_t picture_count;
    double stride;
    FILE *result, *palette;
} Pass;

static bool start(const Video *video, const Pass *pass, Ffmpeg *ffmpeg) {
    const Description *scene = video->drawing->scene;
    char size[LONGEST_ARGUMENT];
    char rate[LONGEST_ARGUMENT];
    snprintf(size, sizeof size, "%dx%d", scene->view.pixel_width, scene->view.pixel_height);
    snprintf(rate, sizeof rate, "%d/%d", scene->fps, video->divisor);
    /* rgb32 is ffmpeg's name for 0xAARRGGBB words in the machine's byte order. */
    const char *arguments[MOST_ARGUMENTS] = {
        "ffmpeg", "-v",          "error", "-nostdin",   "-y", "-f", "rawvideo", "-pixel_format",
        "rgb32",  "-video_size", size,    "-framerate", rate, "-i", "pipe:0"};
    size_t count = 0;
    while (arguments[count]) {
        count++;
    }
    for (const char *const *option = pass->options; *option; option++) {
        arguments[count++] = *option;
    }
    arguments[count] = FFMPEG_RESULT;
    return ffmpeg_start(ffmpeg, video->listener, arguments, pass->result, pass->palette);
}

static bool run_pass(Video *video, Pass pass) {
    const SceneView *view = &video->drawing->scene->view;
    size_t bytes = (size_t)view->pixel_width * (size_t)view->pixel_height * sizeof(uint32_t);
    Ffmpeg ffmpeg;
    if (!start(video, &pass, &ffmpeg)) {
        return false;
    }
    bool fed = true;
    for (size_t i = 0; i < pass.picture_count && fed; i++) {
        const uint32_t *pixels =
            raster_draw(video->raster, video->drawing, (double)i * pass.stride);
        if (!pixels) {
            ffmpeg_abandon(&ffmpeg);
            return false;
        }
        fed = ffmpeg_feed(&ffmpeg, pixels, bytes);
        if (video->listener->progress) {
            video->listener->progress(video->listener->context, ++video->done, video->total);
        }
    }
    bool finished = ffmpeg_finish(&ffmpeg, fed);
    rewind(pass.result);
    return finished;
}

static double stride_of(const Video *video) {
    return video->divisor * video->drawing->scene->view.speed;
}

/* Players want even sides, 4:2:0 colour, and the index at the start of the file. */
static bool encode_mp4(Video *video, FILE *result) {
    static const char *const OPTIONS[] = {
        "-vf",         "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709,format=yuv420p",
        "-colorspace", "bt709",
        "-crf",        "20",
        "-preset",     "veryfast",
        "-movflags",   "+faststart",
        "-f",          "mp4",
        NULL};
    video->total = video->picture_count;
    return run_pass(video, (Pass){OPTIONS, video->picture_count, stride_of(video), result, NULL});
}

static bool encode_gif(Video *video, FILE *result) {
    static const char *const PALETTE_OPTIONS[] = {"-vf", "palettegen", "-c:v", "png",
                                                  "-f",  "image2pipe", NULL};
    bool loops = video->drawing->scene->view.loop;
    char hold[LONGEST_ARGUMENT];
    snprintf(hold, sizeof hold, "%d", (int)(LOOP_HOLD * CENTISECONDS_A_SECOND));
    const char *const options[] = {"-f",
                                   "png_pipe",
                                   "-i",
                                   FFMPEG_EXTRA_INPUT,
                                   "-lavfi",
                                   "paletteuse=dither=none:diff_mode=rectangle",
                                   "-loop",
                                   loops ? "0" : "-1",
                                   "-final_delay",
                                   loops ? hold : "-1",
                                   "-f",
                                   "gif",
                                   NULL};
    FILE *palette = scratch_file_open();
    if (!palette) {
        return tell_scratch_failure(video->listener);
    }
    video->total = PALETTE_PICTURES + video->picture_count;
    double spread = (double)video->drawing->last_frame / (PALETTE_PICTURES - 1);
    bool encoded =
        run_pass(video, (Pass){PALETTE_OPTIONS, PALETTE_PICTURES, spread, palette, NULL}) &&
        run_pass(video, (Pass){options, video->picture_count, stride_of(video), result, palette});
    fclose(palette);
    return encoded;
}

static bool copy(FILE *from, FILE *to) {
    char buffer[BUFSIZ];
    for (size_t count = 0; (count = fread(buffer, 1, sizeof buffer, from)) > 0;) {
        fwrite(buffer, 1, count, to);
    }
    return !ferror(from);
}

/* ffmpeg writes to a scratch file, because an mp4 needs one that can seek. */
bool video_write(Raster *raster, const Drawing *drawing, RenderFormat format, FILE *stream,
                 const RenderListener *listener) {
    int fastest = format == RENDER_GIF ? FASTEST_GIF : FASTEST_MP4;
    Video video = {raster, drawing, listener, .divisor = 1 + (drawing->scene->fps - 1) / fastest};
    video.picture_count = 1 + (size_t)whole_above((double)drawing->last_frame / stride_of(&video));
    FILE *result = scratch_file_open();
    if (!result) {
        return tell_scratch_failure(listener);
    }
    bool written = format == RENDER_GIF ? encode_gif(&video, result) : encode_mp4(&video, result);
    written = written && (copy(result, stream) || tell_scratch_failure(listener));
    fclose(result);
    return written;
}
