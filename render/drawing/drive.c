#include "drive.h"

#include "support/rounding.h"

/* Between keys a value is no multiple of its unit, and needs more places. */
#define EXTRA_DECIMALS 1

Drive *drive_create(Pool *pool, DriveForm form, double tolerance, bool shared_keys) {
    int width = 0;
    for (const char *letter = form.pattern; *letter; letter++) {
        width += *letter == '$';
    }
    Drive *drive = POOL_NEW(pool, Drive, 1);
    drive->form = form;
    drive->track_count = shared_keys ? 1 : width;
    drive->tracks = POOL_NEW(pool, Track, drive->track_count);
    for (int i = 0; i < drive->track_count; i++) {
        track_init(&drive->tracks[i], pool, width / drive->track_count, tolerance);
    }
    return drive;
}

void drive_add(Drive *drive, int frame, const double *values) {
    for (int i = 0; i < drive->track_count; i++) {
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
    return !drive->form.function || !drive->next || !drive->next->form.function;
}

const Drive *drive_next_attribute(const Drive *first) {
    return drive_ends_attribute(first) ? first->next : drive_next_attribute(first->next);
}

bool drive_attribute_moves(const Drive *first) {
    return !drive_is_constant(first) ||
           (!drive_ends_attribute(first) && drive_attribute_moves(first->next));
}

void drive_write_value(Drive *drive, double frame, Text *text) {
    double values[TRACK_MOST_WIDTH];
    for (int i = 0; i < drive->track_count; i++) {
        track_sample(&drive->tracks[i], frame, values + i);
    }
    if (drive->form.function) {
        text_add(text, drive->form.function);
        text_add(text, "(");
    }
    int decimals = decimals_of_step(drive->tracks->unit) + EXTRA_DECIMALS;
    text_add_pattern(text, drive->form.pattern, values, decimals);
    if (drive->form.function) {
        text_add(text, ")");
    }
}
