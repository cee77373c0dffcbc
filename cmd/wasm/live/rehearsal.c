/* Runs the scene untouched, so that live play has the view and the scales of its replay. */
#include "live.h"

static struct {
    Run *run;
    Reel reel;
    Recording *recording;
    int frame_count;
    bool is_over;
    Box stage;
} rehearsal;

/* Takes one step, for a picture of this many pixels. Returns the share that is done, which is 1
 * after a failure too. */
EXPORT(double, rehearsal_step, (int width, int height)) {
    Description *scene = &live.written;
    if (scene->bodies == NULL || rehearsal.is_over || width < 1 || height < 1) {
        return 1;
    }
    if (rehearsal.run == NULL) {
        /* A view that is given keeps the shape that it was chosen for. */
        if (scene->view.width == 0) {
            scene->view.pixel_width = width;
            scene->view.pixel_height = height;
        }
        rehearsal.run = run_create(scene, &(RunOptions){.figures = true});
        if (rehearsal.run == NULL || run_failure(rehearsal.run)->status != MP_OK) {
            return 1;
        }
        rehearsal.recording =
            recording_create(scene, run_cast(rehearsal.run), reel_store(&rehearsal.reel));
    }
    if (!run_step_short_of(rehearsal.run, rehearsal.frame_count / scene->frame_rate)) {
        const Frame *frame = run_frame(rehearsal.run, rehearsal.frame_count);
        if (frame == NULL || rehearsal.recording == NULL ||
            recording_add_frame(rehearsal.recording, frame) != RENDER_DONE) {
            return 1;
        }
        rehearsal.frame_count++;
    }
    return rehearsal.frame_count / (scene->frames + 1.0);
}

/* Settles the view on the frames so far. Returns whether it could. */
EXPORT(int, rehearsal_end, (void)) {
    const Drawing *drawing = NULL;
    if (!rehearsal.is_over && rehearsal.frame_count > 0 &&
        recording_draw(rehearsal.recording, MEDIUM_STILLS, &drawing) == RENDER_DONE) {
        rehearsal.stage = drawing_stage(drawing);
        rehearsal.is_over = true;
        arena_free(&rehearsal.reel.arena);
    }
    return rehearsal.is_over;
}

const Recording *rehearsal_model(void) {
    return rehearsal.is_over ? rehearsal.recording : NULL;
}

/* What the replay shows at its start, in metres. */
EXPORT(double, view_center, (int axis)) {
    return coordinate(box_center(rehearsal.stage), axis);
}

EXPORT(double, view_size, (int axis)) {
    return coordinate(box_size(rehearsal.stage), axis);
}
