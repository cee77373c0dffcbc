/* Starts and steps the scene. */
#include "live.h"

Live live;

/* Takes one step toward the next frame, which is 1/60 s on for the visitor. */
EXPORT(Progress, scene_step, (void)) {
    Play *play = &live.play;
    if (play->run == NULL) {
        return FAILED;
    }
    if (play->frame != NULL) {
        hand_steer();
    }
    play->frame = NULL;
    if (run_step_short_of(play->run, play->frame_count / live.scene.frame_rate)) {
        return PART_WAY;
    }
    play->frame = run_frame(play->run, play->frame_count++);
    return play->frame != NULL && history_note() ? FRAME_DONE : FAILED;
}

/* From the beginning, up to frame 0. Returns whether it could. */
EXPORT(int, scene_start, (void)) {
    run_free(live.play.run);
    history_forget();
    live.play = (Play){0};
    if (live.scene.bodies != NULL) {
        live.play.run = run_create(&live.scene, &(RunOptions){.figures = true, .is_live = true});
        live.play.world = live.play.run != NULL ? run_world(live.play.run) : NULL;
    }
    return export_scene_step() == FRAME_DONE;
}

/* Of the latest frame. */
EXPORT(double, scene_time, (void)) {
    return live.play.frame_count > 1 ? (live.play.frame_count - 1) / live.scene.frame_rate : 0;
}

/* As the scene is written. */
EXPORT(double, scene_gravity, (int axis)) {
    return coordinate(live.scene.world.gravity, axis);
}

EXPORT(void, scene_set_gravity, (double x, double y)) {
    if (live.play.world != NULL && isfinite(x + y)) {
        run_set_gravity(live.play.run, (mp_vec2){x, y});
    }
}

/* The body that the view follows, or -1. */
EXPORT(int, scene_followed, (void)) {
    return live.scene.view.follow;
}
