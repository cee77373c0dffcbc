#include "trails.h"

#include "support/rounding.h"
#include "trace.h"

#define TRAIL_WIDTH 2.0
#define TRAIL_OPACITY 0.7

/* The ends of a trail lie on its path whatever their error along it, so they can be coarser. */
#define END_TOLERANCE 0.4

/* A trail stops when its body is this many stages away from all that is ever seen. */
#define FARTHEST_STAGES 8.0

/* Labels keep off this much of the trail behind its body. */
#define WAKE_LENGTH 70.0

typedef struct Trail {
    int body;
    Track points;
    Vec2 wake; /* dragged along behind the body */
} Trail;

Trails trails_create(const Figure *figure) {
    Trails trails = {.figure = figure};
    trails.bounds = box_grown(figure->ever_seen, FARTHEST_STAGES * box_longer_side(figure->stage));
    for (int i = 0; i < figure->cast->body_count; i++) {
        if (figure->scene->bodies[i].looks.trail > 0) {
            Trail trail = {.body = i};
            track_init(&trail.points, figure->arena, 2, figure->tolerance);
            ARENA_APPEND(figure->arena, trails.trails, trails.count, trail);
        }
    }
    return trails;
}

void trails_add_frame(Trails *trails, const Frame *frame, Placer *placer) {
    for (int i = 0; i < trails->count; i++) {
        Trail *trail = &trails->trails[i];
        const FrameBody *body = &frame->bodies[trail->body];
        if (body->present) {
            Vec2 at = box_nearest_point(trails->bounds, to_stage(trails->figure, body->position));
            double behind = trail->points.key_count > 0 ? vec_length(vec_sub(trail->wake, at)) : 0;
            trail->wake =
                behind > 0 ? vec_lerp(at, trail->wake, min_of(WAKE_LENGTH / behind, 1)) : at;
            placer_avoid_line(placer, at, trail->wake);
            track_add(&trail->points, frame->index, (const double[]){at.x, at.y});
        }
    }
}

/* Measures how far along its line a track is, at frames that ascend. */
typedef struct Odometer {
    KeyReader keys;
    double to_key, last_step;
} Odometer;

static double odometer_at(Odometer *odometer, double frame) {
    KeyReader *keys = &odometer->keys;
    while ((keys->count == 0 || keys->key.frame < frame) && key_reader_next(keys)) {
        Vec2 step = {keys->key.values[0] - keys->before.values[0],
                     keys->key.values[1] - keys->before.values[1]};
        odometer->last_step = vec_length(step) * keys->track->unit;
        odometer->to_key += odometer->last_step;
    }
    double span = keys->key.frame - keys->before.frame;
    double share_left = span > 0 ? clamp((keys->key.frame - frame) / span, 0, 1) : 0;
    return odometer->to_key - odometer->last_step * share_left;
}

static void draw_trail(const Figure *figure, Trail *trail) {
    Text outline = {.arena = figure->arena};
    trace_write(&outline, &trail->points);
    Node *path = node_add_path(figure->layers[LAYER_TRAILS], &outline);
    node_stroke(path, paint_faded(figure->coats[trail->body].hue, TRAIL_OPACITY), TRAIL_WIDTH);
    node_set(path, "stroke-linecap", "butt");

    const Odometer start = {.keys = track_read(&trail->points)};
    Odometer whole = start;
    Text pattern = {.arena = figure->arena};
    text_add(&pattern, "0 $ $ ");
    text_add_number(&pattern, 2 * whole_above(odometer_at(&whole, INFINITY)) + 1, 0);
    Notation notation = {"stroke-dasharray", NULL, text_string(&pattern)};
    Drive *dashes = figure_drive(figure, path, notation, END_TOLERANCE);

    double lag = figure->scene->bodies[trail->body].looks.trail * figure->drawing->frame_rate;
    Timeline *timeline = node_timeline(path);
    Odometer head = start;
    Odometer tail = start;
    for (int frame = 0; frame <= figure->drawing->last_frame; frame++) {
        double skipped = odometer_at(&tail, frame - lag);
        double drawn = odometer_at(&head, frame) - skipped;
        /* A negative length would void the dashes and show the whole path. */
        const double lengths[] = {max_of(skipped, END_TOLERANCE), max_of(drawn, END_TOLERANCE)};
        drive_add(dashes, frame, lengths);
        if (drawn > 0) {
            timeline_mark(timeline, frame, SHOWN);
        }
    }
}

void trails_finish(Trails *trails) {
    for (int i = 0; i < trails->count; i++) {
        if (trails->trails[i].points.key_count > 0) {
            draw_trail(trails->figure, &trails->trails[i]);
        }
    }
}
