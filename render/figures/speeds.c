#include "speeds.h"

#include "support/rounding.h"
#include <stdlib.h>

/* Among more bodies than this, only those that the author singled out are measured. */
#define MOST_MEASURED 300

/* A body's top speed is from this many to ten times as many of its last digit. */
#define LEAST_STEPS 200.0

/* A body at rest is read as finely as one that creeps by this share of itself in the run. */
#define CREEP 0.1
#define SLOWEST 1e-18

/* Bytes: the speeds may take this many, and this share of what the poses take. */
#define ALLOWANCE 4000.0
#define SHARE_OF_POSES 0.08

static int last_digit(const Survey *survey, int body) {
    double creep = CREEP * min_of(survey->bodies[body].thickness / survey_seconds(survey), 1);
    double top = max_of(survey->bodies[body].top_speed, max_of(creep, SLOWEST));
    return decimal_exponent(top / LEAST_STEPS);
}

void speeds_start(const Figure *figure) {
    const Description *scene = figure->scene;
    Drawing *drawing = figure->drawing;
    for (int i = 0; figure->medium == MEDIUM_PLAYER && i < scene->body_count; i++) {
        bool is_favoured = is_singled_out(&scene->bodies[i].looks);
        if (is_favoured || scene->body_count <= MOST_MEASURED) {
            Speed speed = {i, is_favoured, .exponent = last_digit(figure->survey, i)};
            track_init(&speed.track, figure->arena, 1, power_of_ten(speed.exponent) / 2);
            ARENA_APPEND(figure->arena, drawing->speeds, drawing->speed_count, speed);
        }
    }
}

void speeds_add_frame(const Figure *figure, const Frame *frame) {
    for (int i = 0; i < figure->drawing->speed_count; i++) {
        Speed *speed = &figure->drawing->speeds[i];
        if (frame->bodies[speed->body].present) {
            double value = vec_length(frame->bodies[speed->body].velocity);
            track_add(&speed->track, frame->index, &value);
        }
    }
}

static int compare_claims(const void *a, const void *b) {
    const Speed *first = a;
    const Speed *second = b;
    if (first->is_favoured != second->is_favoured) {
        return first->is_favoured ? -1 : 1;
    }
    if (first->track.keys.length != second->track.keys.length) {
        return first->track.keys.length < second->track.keys.length ? -1 : 1;
    }
    return first->body - second->body;
}

static double bytes_of(const Drive *drive) {
    size_t bytes = 0;
    for (int i = 0; i < drive->track_count; i++) {
        bytes += drive->tracks[i].keys.length;
    }
    return (double)bytes;
}

void speeds_finish(const Figure *figure) {
    Drawing *drawing = figure->drawing;
    if (drawing->speed_count == 0) {
        return;
    }
    double room = ALLOWANCE;
    for (int i = 0; i < figure->scene->body_count; i++) {
        const Actor *actor = &drawing->actors[i];
        room += SHARE_OF_POSES * (bytes_of(actor->position) + bytes_of(actor->turn));
    }
    for (int i = 0; i < drawing->speed_count; i++) {
        track_finish(&drawing->speeds[i].track);
    }
    qsort(drawing->speeds, drawing->speed_count, sizeof(Speed), compare_claims);
    int kept = 0;
    for (int i = 0; i < drawing->speed_count; i++) {
        double bytes = (double)drawing->speeds[i].track.keys.length;
        if (bytes <= room) {
            room -= bytes;
            drawing->speeds[kept++] = drawing->speeds[i];
        }
    }
    drawing->speed_count = kept;
}
