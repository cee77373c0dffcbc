#include "track.h"

#include "support/rounding.h"
#include "varint.h"

/* The largest unit, as a multiple of the tolerance. Coarser units save digits but cost keys. */
#define COARSEST_UNIT 1.3

/* Units. What has flown further than this is far out of sight, and stays a whole number. */
#define LARGEST_VALUE 1e14

/* Units. Keeps rounding in the slopes from ever putting a key past the tolerance. */
#define ROUNDING_ALLOWANCE 1e-6

void track_init(Track *track, Pool *pool, int width, double tolerance) {
    double unit = round_step_below(tolerance * COARSEST_UNIT);
    *track = (Track){
        .width = width,
        .unit = unit,
        .tolerance = tolerance / unit - ROUNDING_ALLOWANCE,
        .cones = POOL_NEW(pool, Cone, (size_t)width),
        .keys = {.pool = pool},
    };
}

/* Where the last two keys point, `gap` frames on. The player does the same sums. */
static double extrapolate(double before, double last, double last_gap, double gap) {
    double change = last_gap > 0 ? nearest_whole((last - before) * gap / last_gap) : 0;
    return last + change;
}

/* The whole number nearest the latest value that a line within the cone can end on. */
static double endpoint(const Cone *cone, double span) {
    double nearest = nearest_whole(cone->latest);
    if (span == 0) {
        return nearest;
    }
    return clamp(nearest, whole_above(cone->anchor + cone->lowest_slope * span),
                 floor(cone->anchor + cone->highest_slope * span));
}

/* Makes a key of the latest frame. `span` is how many frames the cones cover. */
static void add_key(Track *track, double span) {
    double gap = track->latest_frame - track->anchor_frame;
    double last_gap = track->anchor_frame - track->before_frame;
    varint_add(&track->keys, (uint64_t)gap);
    for (int i = 0; i < track->width; i++) {
        Cone *cone = &track->cones[i];
        double value = endpoint(cone, span);
        double expected = extrapolate(cone->before, cone->anchor, last_gap, gap);
        varint_add_signed(&track->keys, (int64_t)(value - expected));
        *cone = (Cone){cone->anchor, value, -INFINITY, INFINITY, value};
    }
    track->before_frame = track->key_count > 0 ? track->anchor_frame : track->latest_frame;
    track->anchor_frame = track->latest_frame;
    track->key_count++;
}

static void close_segment(Track *track) {
    if (track->latest_frame > track->anchor_frame) {
        add_key(track, track->latest_frame - track->anchor_frame);
    }
}

/* Narrows the cones to take in one more frame, unless some number then has no whole endpoint. */
static bool extend_segment(Track *track, double frame, const double *values) {
    double span = frame - track->anchor_frame;
    double per_frame = 1 / span;
    Cone narrowed[TRACK_MOST_WIDTH];
    for (int i = 0; i < track->width; i++) {
        Cone cone = track->cones[i];
        double rise = values[i] - cone.anchor;
        cone.lowest_slope = max_of(cone.lowest_slope, (rise - track->tolerance) * per_frame);
        cone.highest_slope = min_of(cone.highest_slope, (rise + track->tolerance) * per_frame);
        cone.latest = values[i];
        if (floor(cone.anchor + cone.highest_slope * span) <
            cone.anchor + cone.lowest_slope * span) {
            return false;
        }
        narrowed[i] = cone;
    }
    for (int i = 0; i < track->width; i++) {
        track->cones[i] = narrowed[i];
    }
    track->latest_frame = frame;
    return true;
}

void track_add(Track *track, int frame, const double *values) {
    double now = frame;
    double scaled[TRACK_MOST_WIDTH] = {0};
    for (int i = 0; i < track->width; i++) {
        scaled[i] = clamp(values[i] / track->unit, -LARGEST_VALUE, LARGEST_VALUE);
    }
    bool follows = track->key_count > 0 && now == track->latest_frame + 1;
    if (follows && extend_segment(track, now, scaled)) {
        return;
    }
    close_segment(track);
    if (follows && extend_segment(track, now, scaled)) {
        return;
    }
    for (int i = 0; i < track->width; i++) {
        track->cones[i].latest = scaled[i];
    }
    track->latest_frame = now;
    add_key(track, 0);
}

void track_finish(Track *track) {
    if (track->key_count == 0) {
        add_key(track, 0);
    }
    /* Values hold after the last key, so a level last segment needs none. */
    bool level = true;
    for (int i = 0; i < track->width; i++) {
        level = level && track->cones[i].lowest_slope <= 0 && track->cones[i].highest_slope >= 0;
    }
    if (!level) {
        close_segment(track);
    }
}

KeyReader track_read(const Track *track) {
    return (KeyReader){.track = track};
}

bool key_reader_next(KeyReader *reader) {
    const Track *track = reader->track;
    if (reader->count == track->key_count) {
        return false;
    }
    double gap = (double)varint_read(&track->keys, &reader->offset);
    double last_gap = reader->key.frame - reader->before.frame;
    Key next = {.frame = reader->key.frame + gap};
    for (int i = 0; i < track->width; i++) {
        next.values[i] =
            extrapolate(reader->before.values[i], reader->key.values[i], last_gap, gap) +
            (double)varint_read_signed(&track->keys, &reader->offset);
    }
    reader->before = reader->count > 0 ? reader->key : next;
    reader->key = next;
    reader->count++;
    return true;
}

void track_sample(Track *track, double frame, double *values) {
    if (!track->cursor) {
        track->cursor = POOL_NEW(track->keys.pool, KeyReader, 1);
    }
    KeyReader *cursor = track->cursor;
    if (cursor->count == 0 || frame < cursor->before.frame) {
        *cursor = track_read(track);
        key_reader_next(cursor);
    }
    while (cursor->key.frame < frame && key_reader_next(cursor)) {
    }
    double span = cursor->key.frame - cursor->before.frame;
    double fraction = span > 0 ? clamp((frame - cursor->before.frame) / span, 0, 1) : 0;
    for (int i = 0; i < track->width; i++) {
        double start = cursor->before.values[i];
        values[i] = (start + (cursor->key.values[i] - start) * fraction) * track->unit;
    }
}
