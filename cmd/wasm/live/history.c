/* The recent past of the bodies that have trails, ghosts or labels. The renderer works those out
 * from a run of frames, so each picture is the last still of a short recording. */
#include "live.h"

#include <string.h>

/* A label keeps its side of a body for about as long as this many frames are remembered. */
#define LEAST_FRAMES 30

/* These bound the work of one picture. */
#define MOST_FRAMES (20 * LIVE_FPS)
#define MOST_POSES 6000

static struct {
    Arena arena;
    int *kept; /* the bodies, ascending */
    int kept_count;
    int length;       /* in frames */
    FrameBody *poses; /* of the kept bodies, in a ring of that many frames */

    /* Room to make a frame. */
    FrameBody *bodies;
    int *present;
    FrameJoint *no_joints;
} history;

/* The frames that some looks need; 0 for none. Ghosts last as long as they would in the replay. */
static double frames_for(const SceneLooks *looks) {
    double replay = live.written.frames / live.written.frame_rate;
    double seconds = looks->strobe > 0 ? replay : min_of(looks->trail, DBL_MAX / 2);
    return seconds > 0 || looks->label != NULL
               ? clamp(seconds * live.scene.frame_rate + 2, LEAST_FRAMES, MOST_FRAMES)
               : 0;
}

static bool start(void) {
    const Description *scene = &live.scene;
    double *needs = ARENA_NEW(&history.arena, double, scene->body_count);
    history.bodies = ARENA_NEW(&history.arena, FrameBody, scene->body_count);
    history.present = ARENA_NEW(&history.arena, int, scene->body_count);
    history.no_joints = ARENA_NEW(&history.arena, FrameJoint, scene->joint_count);
    if (history.arena.exhausted) {
        return false;
    }
    for (int i = 0; i < scene->named_point_count; i++) {
        const SceneNamedPoint *point = &scene->named_points[i];
        needs[point->body] = max_of(needs[point->body], frames_for(&point->looks));
    }
    double length = 1;
    for (int i = 0; i < scene->body_count; i++) {
        double need = max_of(needs[i], frames_for(&scene->bodies[i].looks));
        if (need > 0) {
            ARENA_APPEND(&history.arena, history.kept, history.kept_count, i);
            length = max_of(length, need);
        }
    }
    history.length = (int)clamp(MOST_POSES / max_of(history.kept_count, 1), 1, length);
    history.poses = ARENA_NEW(&history.arena, FrameBody, history.length * history.kept_count);
    return !history.arena.exhausted;
}

static FrameBody *poses_in(int frame) {
    return &history.poses[frame % history.length * history.kept_count];
}

bool history_note(void) {
    const Frame *frame = live.play.frame;
    if (history.poses == NULL && !start()) {
        return false;
    }
    for (int i = 0; i < history.kept_count; i++) {
        poses_in(frame->index)[i] = frame->bodies[history.kept[i]];
    }
    return true;
}

void history_forget(void) {
    arena_free(&history.arena);
    memset(&history, 0, sizeof history);
}

static Frame past_frame(int index) {
    Frame frame = *live.play.frame;
    frame.time = index / live.scene.frame_rate;
    frame.bodies = history.bodies;
    frame.present = history.present;
    frame.joints = history.no_joints;
    frame.present_count = frame.force_count = 0;
    for (int i = 0; i < history.kept_count; i++) {
        history.bodies[history.kept[i]] = poses_in(index)[i];
        if (poses_in(index)[i].present) {
            history.present[frame.present_count++] = history.kept[i];
        }
    }
    return frame;
}

int history_replay(Recording *recording, bool dims_sleepers) {
    Frame now = *live.play.frame;
    size_t size = (size_t)live.scene.body_count * sizeof(FrameBody);
    int count = now.index < history.length ? now.index : history.length - 1;
    memset(history.bodies, 0, size);
    for (int i = 0; i < count; i++) {
        Frame past = past_frame(now.index - count + i);
        past.index = i;
        recording_add_frame(recording, &past);
    }
    now.index = count;
    now.bodies = memcpy(history.bodies, now.bodies, size);
    for (int i = 0; i < live.scene.body_count; i++) {
        history.bodies[i].asleep &= dims_sleepers;
    }
    recording_add_frame(recording, &now);
    return count;
}
