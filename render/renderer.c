/* Records each scene's frames, composes its drawing, and hands that to the output's writer. */
#include "figures/compose.h"
#include "output/ffmpeg.h"
#include "output/page.h"
#include "output/svg.h"
#include "output/video.h"
#include "support/rounding.h"
#include "support/scratch_file.h"
#include "support/tell.h"
#include <stdlib.h>

/* An animated svg with more than this slows the page that shows it. */
#define MOST_SMIL_BODIES 300
#define MOST_SMIL_BYTES 1000000

/* All zeros between scenes. */
typedef struct Recording {
    Pool pool;
    const Description *scene;
    const Cast *cast;
    FILE *file;
    Spool *spool;
    Survey *survey;
    bool is_still;
    double still_seconds;
    Medium medium;
    Drawing *drawing;
} Recording;

struct Renderer {
    RenderFormat format;
    FILE *output;
    RenderListener listener;
    Raster *raster; /* for png, gif and mp4 */
    size_t scene_count, scenes_written;
    Recording recording;
};

Renderer *renderer_create(RenderFormat format, size_t scene_count, FILE *output,
                          RenderListener listener) {
    if (format != RENDER_HTML && scene_count != 1) {
        tell_error(&listener, "only html can hold several scenes");
        return NULL;
    }
    if ((format == RENDER_GIF || format == RENDER_MP4) && !ffmpeg_is_installed(&listener)) {
        return NULL;
    }
    Renderer *renderer = malloc(sizeof *renderer);
    if (!renderer) {
        tell_no_memory(&listener);
        return NULL;
    }
    *renderer = (Renderer){format, output, listener, .scene_count = scene_count};
    if (format != RENDER_HTML && format != RENDER_SVG) {
        renderer->raster = raster_create(&renderer->listener);
        if (!renderer->raster) {
            free(renderer);
            return NULL;
        }
    }
    return renderer;
}

static void discard_recording(Recording *recording) {
    if (recording->file) {
        fclose(recording->file);
    }
    pool_free(&recording->pool);
    *recording = (Recording){0};
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        discard_recording(&renderer->recording);
        raster_destroy(renderer->raster);
        free(renderer);
    }
}

static void start_recording(void *context) {
    Recording *recording = context;
    recording->spool =
        spool_create(&recording->pool, recording->scene, recording->cast, recording->file);
    recording->survey = survey_create(&recording->pool, recording->scene, recording->cast);
}

bool renderer_begin_scene(Renderer *renderer, const Description *description, const Cast *cast) {
    Recording *recording = &renderer->recording;
    discard_recording(recording);
    recording->scene = description;
    recording->cast = cast;
    recording->file = scratch_file_open();
    if (!recording->file) {
        return tell_scratch_failure(&renderer->listener);
    }
    return pool_guard(&recording->pool, start_recording, recording) ||
           tell_no_memory(&renderer->listener);
}

bool renderer_add_frame(Renderer *renderer, const Frame *frame) {
    survey_add_frame(renderer->recording.survey, frame);
    return spool_write(renderer->recording.spool, frame) ||
           tell_scratch_failure(&renderer->listener);
}

void renderer_set_still(Renderer *renderer, double seconds) {
    renderer->recording.is_still = true;
    renderer->recording.still_seconds = seconds;
}

static double still_frame(const Recording *recording) {
    double last = (double)recording->drawing->last_frame;
    double frame = min_of(recording->still_seconds * recording->scene->fps, last);
    frame = fabs(frame - nearest_whole(frame)) < TIME_SLACK ? nearest_whole(frame) : frame;
    return recording->is_still ? frame : last;
}

static void compose(void *context) {
    Recording *recording = context;
    recording->drawing =
        compose_drawing(&recording->pool, recording->survey, recording->spool, recording->medium);
}

static bool write_animation(const Renderer *renderer, const Drawing *drawing) {
    size_t bytes = 0;
    if (!svg_write_animation(drawing, renderer->output, &bytes)) {
        return false;
    }
    size_t moving = 0;
    for (int i = 0; i < drawing->scene->body_count; i++) {
        moving += drawing->actors[i].node && drawing->scene->bodies[i].type != MP_BODY_STATIC;
    }
    if (moving > MOST_SMIL_BODIES || bytes > MOST_SMIL_BYTES) {
        tell_warning(&renderer->listener,
                     "an animated svg of %zu moving bodies and %zu kB will slow the page that "
                     "shows it; html or mp4 suits this scene better",
                     moving, bytes / 1000);
    }
    return true;
}

static bool write_drawing(Renderer *renderer) {
    const Recording *recording = &renderer->recording;
    const Drawing *drawing = recording->drawing;
    FILE *output = renderer->output;
    if (renderer->format == RENDER_PNG) {
        return raster_write_png(renderer->raster, drawing, still_frame(recording), output);
    }
    if (renderer->raster) {
        return video_write(renderer->raster, drawing, renderer->format, output,
                           &renderer->listener);
    }
    bool written = false;
    if (recording->medium == MEDIUM_PLAYER) {
        written =
            page_write_replay(drawing, renderer->scenes_written, renderer->scene_count, output);
    } else if (recording->medium == MEDIUM_SMIL) {
        written = write_animation(renderer, drawing);
    } else {
        written = svg_write_still(drawing, still_frame(recording), false, output);
    }
    return written || tell_no_memory(&renderer->listener);
}

static Medium medium_of(RenderFormat format, const Recording *recording) {
    if (format == RENDER_HTML) {
        return MEDIUM_PLAYER;
    }
    bool moves = !recording->is_still && recording->survey->frame_count > 1;
    return format == RENDER_SVG && moves ? MEDIUM_SMIL : MEDIUM_STILLS;
}

bool renderer_end_scene(Renderer *renderer) {
    Recording *recording = &renderer->recording;
    recording->medium = medium_of(renderer->format, recording);
    bool written = false;
    if (!pool_guard(&recording->pool, compose, recording)) {
        tell_no_memory(&renderer->listener);
    } else if (!recording->drawing) {
        tell_scratch_failure(&renderer->listener);
    } else {
        written = write_drawing(renderer);
    }
    renderer->scenes_written++;
    discard_recording(recording);
    return written;
}
