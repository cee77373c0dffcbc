#include "track.h"

#include "support/rounding.h"
#include "varint.h"

/* The largest unit, as a multiple of the tolerance. Coarser units save digits but cost keys. */
#define COARSEST_UNIT 1.3

/* Units. What has flown further than this is far out of sight, and stays a whole number. */
#define LARGEST_VALUE 1e14

/* Units. Keeps rounding in the slopes from ever putting a key past the tolerance. */
#define ROUNDING_ALLOWANCE 1e-6

void track_init(Track *track, Arena *arena, int width, double tolerance) {
    double unit = round_step_below(tolerance * COARSEST_UNIT);
    *track = (Track){
        .width = width,
        .unit = unit,
        .per_unit = 1 / unit,
        .tolerance = tolerance / unit - ROUNDING_ALLOWANCE,
        .cones = ARENA_NEW(arena, Cone, (size_t)width),
        .keys = {.arena = arena},
    };
}

/* As floor, within LARGEST_VALUE, and much quicker where floor is not one instruction. */
static inline double whole_below(double number) {
    int64_t toward_zero = (int64_t)number;
    return (double)(toward_zero - ((double)toward_zero > number));
}

/* Where the last two keys point, `gap` frames on. The player does the same sums. */
static double extrapolate(double before, double last, double last_gap, double gap) {
    double change = last_gap > 0 ? nearest_whole((last - before) * gap / last_gap) : 0;
    return last + change;
}

/* The whole number nearest the latest value that a line within the cone can end on. */
static double endpoint(const Cone *cone, double span) {
    double nearest = whole_below(cone->latest + 0.5);
    if (span == 0) {
        return nearest;
    }
    return clamp(nearest, cone->anchor - whole_below(-cone->slopes.low * span),
                 cone->anchor + whole_below(cone->slopes.high * span));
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
        *cone = (Cone){cone->anchor, value, {-INFINITY, INFINITY}, value};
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
static inline bool extend_segment(Track *track, int width, double frame, const double *values) {
    double span = frame - track->anchor_frame;
    double per_frame = 1 / span;
    Interval slopes[TRACK_MOST_WIDTH];
    for (int i = 0; i < width; i++) {
        const Cone *cone = &track->cones[i];
        double rise = values[i] - cone->anchor;
        slopes[i].low = max_of(cone->slopes.low, (rise - track->tolerance) * per_frame);
        slopes[i].high = min_of(cone->slopes.high, (rise + track->tolerance) * per_frame);
        if (whole_below(slopes[i].high * span) < slopes[i].low * span) {
            return false;
        }
    }
    for (int i = 0; i < width; i++) {
        track->cones[i].slopes = slopes[i];
        track->cones[i].latest = values[i];
    }
    track->latest_frame = frame;
    return true;
}

static inline void add_frame(Track *track, int width, double frame, const double *values) {
    double scaled[TRACK_MOST_WIDTH];
    for (int i = 0; i < width; i++) {
        scaled[i] = clamp(values[i] * track->per_unit, -LARGEST_VALUE, LARGEST_VALUE);
    }
    bool follows = track->key_count > 0;
    if (follows && extend_segment(track, width, frame, scaled)) {
        return;
    }
    close_segment(track);
    if (follows && extend_segment(track, width, frame, scaled)) {
        return;
    }
    for (int i = 0; i < width; i++) {
        track->cones[i].latest = scaled[i];
    }
    track->latest_frame = frame;
    add_key(track, 0);
}

/* A page's tracks are all of one number, and there are thousands: they get a copy without loops. */
void track_add(Track *track, int frame, const double *values) {
    if (track->width == 1) {
        add_frame(track, 1, frame, values);
    } else {
        add_frame(track, track->width, frame, values);
    }
}

void track_finish(Track *track) {
    if (track->key_count == 0) {
        add_key(track, 0);
    }
    /* Values hold after the last key, so a level last segment needs none. */
    bool level = true;
    for (int i = 0; i < track->width; i++) {
        level = level && track->cones[i].slopes.low <= 0 && track->cones[i].slopes.high >= 0;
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
    if (reader->count == track->key_count || track->keys.arena->exhausted) {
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
        track->cursor = ARENA_NEW(track->keys.arena, KeyReader, 1);
    }
    KeyReader *cursor = track->cursor ? track->cursor : &(KeyReader){0};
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
        values[i] = lerp(start, cursor->key.values[i], fraction) * track->unit;
    }
}
