/* Has the renderer draw the latest frame, as svg on standard output. */
#include "live.h"

#include <stdio.h>

#define MOST_PIXELS 16384

static bool reel_write(void *context, const void *bytes, size_t length) {
    Reel *reel = context;
    if (!ARENA_RESERVE(&reel->arena, reel->bytes, reel->length + length)) {
        return false;
    }
    memcpy(reel->bytes + reel->length, bytes, length);
    reel->length += length;
    return true;
}

static bool reel_rewind(void *context) {
    ((Reel *)context)->position = 0;
    return true;
}

static bool reel_read(void *context, void *bytes, size_t length) {
    Reel *reel = context;
    memcpy(bytes, reel->bytes + reel->position, length);
    reel->position += length;
    return true;
}

FrameStore reel_store(Reel *reel) {
    return (FrameStore){reel_write, reel_rewind, reel_read, reel};
}

static int write_out(void *context, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, context) < length;
}

bool write_picture(Recording *recording, int frame) {
    const Drawing *drawing = NULL;
    Sink sink = {.writer = write_out, .context = stdout};
    return recording_draw(recording, MEDIUM_STILLS, &drawing) == RENDER_DONE &&
           drawing_write_still(drawing, frame, false, &sink) && sink_flush(&sink) &&
           fflush(stdout) == 0;
}

/* Writes the scene, and then any drops as a second svg to lay over it. The view is about (x, y) and
 * `metres` wide. While the run is part way to a frame, it writes nothing. */
EXPORT(Progress, scene_draw,
       (double x, double y, double metres, int width, int height, int dims_sleepers)) {
    if (live.play.frame == NULL) {
        return PART_WAY;
    }
    if (rehearsal_model() == NULL || !isfinite(x + y + metres) || metres <= 0 ||
        !is_within(width - 1, MOST_PIXELS) || !is_within(height - 1, MOST_PIXELS)) {
        return FAILED;
    }
    Description scene = live.scene;
    scene.view.pixel_width = width;
    scene.view.pixel_height = height;
    scene.view.has_center = true;
    scene.view.center = (mp_vec2){x, y};
    scene.view.width = metres;
    scene.view.follow = SCENE_NONE;
    Reel reel = {0};
    Recording *recording = recording_create(&scene, run_cast(live.play.run), reel_store(&reel));
    bool is_drawn = recording != NULL;
    if (is_drawn) {
        scene.frames = history_replay(recording, dims_sleepers);
        recording_take_scales(recording, rehearsal_model());
        is_drawn = write_picture(recording, scene.frames);
    }
    recording_free(recording);
    arena_free(&reel.arena);
    return is_drawn && drops_draw(scene.view, dims_sleepers) ? FRAME_DONE : FAILED;
}
