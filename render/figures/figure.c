#include "figure.h"

#include "support/rounding.h"
#include <base/trig.h>
#include <string.h>

/* So that even a speck's angle is known to about a degree. */
#define LEAST_REACH 2.0

Vec2 direction_on_stage(double angle) {
    Rotation turn = rotation_from_angle(angle);
    return (Vec2){turn.cosine, -turn.sine};
}

int figure_frame_at(const Figure *figure, double seconds) {
    double since = seconds - figure->drawing->start_time;
    double frame = whole_above(since * figure->drawing->frame_rate - TIME_SLACK);
    return (int)clamp(frame, 0, figure->drawing->last_frame + 1);
}

const char *figure_words(const Figure *figure, const char *words) {
    if (!strchr(words, SCENE_READOUT)) {
        return words;
    }
    Text own = {.arena = figure->arena};
    text_add(&own, words);
    for (size_t i = 0; i < own.length; i++) {
        if (own.chars[i] == SCENE_READOUT) {
            readout_write(own.chars + i, figure->first_readout + readout_index(own.chars + i));
        }
    }
    return text_string(&own);
}

Drive *figure_drive(const Figure *figure, Node *node, Notation notation, double tolerance) {
    Drive *drive = drive_create(figure->arena, notation, tolerance, figure->medium == MEDIUM_SMIL);
    if (node) {
        node_attach(node, drive);
    }
    return drive;
}

Drive *figure_drive_position(const Figure *figure, Node *node) {
    return figure_drive(figure, node, DRIVE_TRANSLATE, figure->tolerance);
}

Drive *figure_drive_turn(const Figure *figure, Node *node, double reach) {
    double radians = figure->tolerance / max_of(reach, LEAST_REACH);
    return figure_drive(figure, node, DRIVE_ROTATE, radians * DEGREES_A_RADIAN);
}

/* Narrows `shares` of the way from one coordinate to another, to those that are within bounds. */
static Interval clip(Interval shares, double from, double to, Interval bounds) {
    if (from == to) {
        return from < bounds.low || from > bounds.high ? EMPTY_INTERVAL : shares;
    }
    double first = (bounds.low - from) / (to - from);
    double second = (bounds.high - from) / (to - from);
    return (Interval){max_of(shares.low, min_of(first, second)),
                      min_of(shares.high, max_of(first, second))};
}

Interval shares_within(Box box, Vec2 from, Vec2 to) {
    Interval shares = clip((Interval){0, 1}, from.x, to.x, (Interval){box.low.x, box.high.x});
    return clip(shares, from.y, to.y, (Interval){box.low.y, box.high.y});
}

double heading_near(Vec2 direction, double previous, double period) {
    double heading = arctangent(direction.y, direction.x) * DEGREES_A_RADIAN;
    return heading + period * nearest_whole((previous - heading) / period);
}
