#include "drive.h"

#include "readout.h"
#include "support/rounding.h"

/* Between keys a value is no multiple of its unit, and needs more places. */
#define EXTRA_DECIMALS 1

Drive *drive_create(Arena *arena, Notation notation, double tolerance, bool shared_keys) {
    int width = 0;
    for (const char *letter = notation.pattern; *letter; letter++) {
        width += *letter == '$';
    }
    int track_count = shared_keys ? 1 : width;
    Track *tracks = ARENA_NEW(arena, Track, track_count);
    for (int i = 0; tracks && i < track_count; i++) {
        track_init(&tracks[i], arena, width / track_count, tolerance);
    }
    Drive *drive = ARENA_NEW(arena, Drive, 1);
    if (drive) {
        *drive = (Drive){notation, track_count, tracks, NULL};
    }
    return drive;
}

void drive_add(Drive *drive, int frame, const double *values) {
    for (int i = 0; drive && i < drive->track_count; i++) {
        track_add(&drive->tracks[i], frame, values + i);
    }
}

void drive_add_point(Drive *drive, int frame, Vec2 point) {
    drive_add(drive, frame, (const double[]){point.x, point.y});
}

void drive_finish(Drive *drive) {
    for (int i = 0; i < drive->track_count; i++) {
        track_finish(&drive->tracks[i]);
    }
}

bool drive_is_constant(const Drive *drive) {
    for (int i = 0; i < drive->track_count; i++) {
        if (drive->tracks[i].key_count > 1) {
            return false;
        }
    }
    return true;
}

bool drive_ends_attribute(const Drive *drive) {
    return !drive->notation.function || !drive->next || !drive->next->notation.function;
}

const Drive *drive_next_attribute(const Drive *first) {
    return drive_ends_attribute(first) ? first->next : drive_next_attribute(first->next);
}

bool drive_attribute_moves(const Drive *first) {
    return !drive_is_constant(first) ||
           (!drive_ends_attribute(first) && drive_attribute_moves(first->next));
}

void drive_write_value(Drive *drive, double frame, Text *text) {
    if (is_readout(drive)) {
        readout_write_code(drive, readout_code(drive, frame), text);
        return;
    }
    double values[TRACK_MOST_WIDTH];
    for (int i = 0; i < drive->track_count; i++) {
        track_sample(&drive->tracks[i], frame, values + i);
    }
    if (drive->notation.function) {
        text_add(text, drive->notation.function);
        text_add(text, "(");
    }
    int decimals = decimals_of_step(drive->tracks->unit) + EXTRA_DECIMALS;
    text_add_pattern(text, drive->notation.pattern, values, decimals);
    if (drive->notation.function) {
        text_add(text, ")");
    }
}
