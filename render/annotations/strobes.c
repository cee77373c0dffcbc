#include "strobes.h"

#include "bodies/outline.h"
#include "points.h"
#include "support/rounding.h"
#include <base/trig.h>

#define GHOST_FILL_OPACITY 0.14
#define GHOST_OUTLINE_OPACITY 0.55
#define GHOST_WIDTH 1.0

/* A body that has moved less than this since its last ghost leaves none. */
#define LEAST_MOVE 1.0

#define MOST_GHOSTS 5000

/* Flashes that come faster than this many a frame are thinned out. */
#define MOST_FLASHES_A_FRAME 16

typedef struct Strobe {
    int body;
    Node *group;
    double period; /* in frames, as is the next */
    double start;
    double flash_count;
    FrameBody previous; /* in the last frame */
    FrameBody ghost;    /* the last one; not present before the first */
} Strobe;

Strobes strobes_create(const Figure *figure) {
    Strobes strobes = {.figure = figure};
    for (int i = 0; i < figure->cast->body_count; i++) {
        const SceneBody *body = &figure->scene->bodies[i];
        if (body->looks.strobe <= 0) {
            continue;
        }
        double rate = figure->drawing->frame_rate;
        double period = clamp(body->looks.strobe * rate, 1.0 / MOST_FLASHES_A_FRAME, DBL_MAX);
        double start = (body->appear - figure->drawing->start_time) * rate;
        Strobe strobe = {i, node_add(figure->layers[LAYER_GHOSTS], "g"), period, start,
                         .flash_count = max_of(whole_above(-start / period - TIME_SLACK), 0)};
        Paint hue = figure->coats[i].hue;
        node_fill(strobe.group, paint_faded(hue, GHOST_FILL_OPACITY));
        node_stroke(strobe.group, paint_faded(hue, GHOST_OUTLINE_OPACITY), GHOST_WIDTH);
        ARENA_APPEND(figure->arena, strobes.strobes, strobes.count, strobe);
    }
    return strobes;
}

static bool has_moved(const Figure *figure, const Strobe *strobe, const FrameBody *now) {
    double turn = fabs(now->angle - strobe->ghost.angle);
    double move = vec_length(vec_sub(now->position, strobe->ghost.position)) +
                  turn * figure->survey->bodies[strobe->body].reach;
    return !strobe->ghost.present || to_pixels(figure, move) >= LEAST_MOVE;
}

static void leave_ghost(Strobes *strobes, Strobe *strobe, const FrameBody *pose, int frame) {
    const Figure *figure = strobes->figure;
    const CastBody *body = &figure->cast->bodies[strobe->body];
    Placement placement = {pose->position, rotation_from_angle(pose->angle)};
    if (strobes->ghost_count == MOST_GHOSTS || !has_moved(figure, strobe, pose) ||
        !boxes_meet(box_to_stage(figure, body_box(body, placement)), figure->ever_seen)) {
        return;
    }
    Text path = {.arena = figure->arena};
    if (figure->survey->bodies[strobe->body].reach == 0) {
        point_write_dot(&path, to_stage(figure, pose->position));
    } else {
        for (int i = 0; i < body->shape_count; i++) {
            outline_write(&path, outline_placed(figure, &body->shapes[i], placement));
        }
    }
    Timeline *timeline = node_timeline(node_add_path(strobe->group, &path));
    timeline_mark_span(timeline, frame, figure->drawing->last_frame, SHOWN);
    strobe->ghost = *pose;
    strobes->ghost_count++;
}

static void flash_until(Strobes *strobes, Strobe *strobe, const FrameBody *now, int frame) {
    const FrameBody *before = strobe->previous.present ? &strobe->previous : now;
    for (;;) {
        double frames_ago = frame - (strobe->start + strobe->flash_count * strobe->period);
        if (frames_ago < -TIME_SLACK) {
            return;
        }
        double share = clamp(frames_ago, 0, 1);
        FrameBody pose = {.present = true,
                          .position = vec_lerp(now->position, before->position, share),
                          .angle = lerp(now->angle, before->angle, share)};
        leave_ghost(strobes, strobe, &pose, frame);
        strobe->flash_count++;
    }
}

void strobes_add_frame(Strobes *strobes, const Frame *frame) {
    for (int i = 0; i < strobes->count; i++) {
        Strobe *strobe = &strobes->strobes[i];
        const FrameBody *now = &frame->bodies[strobe->body];
        if (now->present) {
            flash_until(strobes, strobe, now, frame->index);
        }
        strobe->previous = *now;
    }
}
