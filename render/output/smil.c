#include "smil.h"

#include "drawing/readout.h"
#include "support/rounding.h"
#include <string.h>

/* A key's time has the fewest digits that keep it within this many frames, and that shift a value
 * by at most this share of its track's tolerance. */
#define MOST_FRAMES_OFF 0.2
#define TIMING_SHARE 0.1
#define MOST_TIME_DECIMALS 12

/* A change of showing comes this many frames early, so that rounding cannot make it late. */
#define CHANGE_LEAD 0.25

#define SECONDS_DECIMALS 9

/* Each value of a live number is an element, so it changes no more often than this. */
#define MOST_READINGS_A_SECOND 10.0
#define MOST_READINGS 300.0

static double frames_a_second(const Drawing *drawing) {
    return drawing->fps * drawing->scene->view.speed;
}

/* In frames, with the hold at the end. */
static double cycle_length(const Drawing *drawing) {
    double hold = drawing->scene->view.loop ? LOOP_HOLD * frames_a_second(drawing) : 0;
    return drawing->last_frame + whole_above(hold);
}

static void add_time(Text *times, double frame, double cycle, double frames_off) {
    double share = frame / cycle;
    int decimals = 0;
    for (; decimals < MOST_TIME_DECIMALS; decimals++) {
        double power = power_of_ten(decimals);
        if (fabs(nearest_whole(share * power) / power - share) * cycle <= frames_off) {
            break;
        }
    }
    text_add(times, ";");
    text_add_number(times, share, decimals);
}

/* In units a frame, between the reader's last two keys. */
static double steepest_slope(const KeyReader *keys) {
    double span = keys->key.frame - keys->before.frame;
    double steepest = 0;
    for (int i = 0; span > 0 && i < keys->track->width; i++) {
        steepest = max_of(steepest, fabs(keys->key.values[i] - keys->before.values[i]) / span);
    }
    return steepest;
}

/* Times run from 0 to 1, so the first and last keys are repeated there if they lie within. */
static void add_key_times(Text *times, const Track *track, double cycle) {
    KeyReader keys = track_read(track);
    text_add(times, "0");
    for (bool more = key_reader_next(&keys); more;) {
        double frame = keys.key.frame;
        double slope = steepest_slope(&keys);
        more = key_reader_next(&keys);
        slope = max_of(slope, steepest_slope(&keys));
        double allowed = slope > 0 ? TIMING_SHARE * track->tolerance / slope : MOST_FRAMES_OFF;
        if (frame > 0) {
            add_time(times, frame, cycle, min_of(allowed, MOST_FRAMES_OFF));
        }
    }
    text_add(times, keys.key.frame < cycle ? ";1" : "");
}

static void add_value(Text *values, const Drive *drive, const Key *key) {
    const Track *track = drive->tracks;
    double numbers[TRACK_MOST_WIDTH];
    for (int i = 0; i < track->width; i++) {
        numbers[i] = key->values[i] * track->unit;
    }
    text_add(values, values->length > 0 ? ";" : "");
    text_add_pattern(values, drive->notation.pattern, numbers, decimals_of_step(track->unit));
}

static void add_key_values(Text *values, const Drive *drive, double cycle) {
    KeyReader keys = track_read(drive->tracks);
    while (key_reader_next(&keys)) {
        if (keys.count == 1 && keys.key.frame > 0) {
            add_value(values, drive, &keys.key);
        }
        add_value(values, drive, &keys.key);
    }
    if (keys.key.frame < cycle) {
        add_value(values, drive, &keys.key);
    }
}

static void close_animation(Xml *xml, const Drawing *drawing, Text *scratch) {
    double seconds = cycle_length(drawing) / frames_a_second(drawing);
    text_add_pattern(scratch, "$s", &seconds, SECONDS_DECIMALS);
    xml_spend_attribute(xml, "dur", scratch);
    if (drawing->scene->view.loop) {
        xml_attribute(xml, "repeatCount", "indefinite");
    } else {
        xml_attribute(xml, "fill", "freeze");
    }
    xml_close(xml);
}

static void write_drive(Xml *xml, const Drawing *drawing, const Drive *drive, bool adds,
                        Text *scratch) {
    xml_open(xml, drive->notation.function ? "animateTransform" : "animate");
    xml_attribute(xml, "attributeName", drive->notation.attribute);
    if (drive->notation.function) {
        xml_attribute(xml, "type", drive->notation.function);
    }
    if (adds) {
        xml_attribute(xml, "additive", "sum");
    }
    if (drive_is_constant(drive)) {
        KeyReader keys = track_read(drive->tracks);
        key_reader_next(&keys);
        add_value(scratch, drive, &keys.key);
        add_value(scratch, drive, &keys.key);
    } else {
        add_key_times(scratch, drive->tracks, cycle_length(drawing));
        xml_spend_attribute(xml, "keyTimes", scratch);
        add_key_values(scratch, drive, cycle_length(drawing));
    }
    xml_spend_attribute(xml, "values", scratch);
    close_animation(xml, drawing, scratch);
}

/* A turn of 0 or a stretch of 1. */
static bool changes_nothing(const Drive *drive) {
    KeyReader keys = track_read(drive->tracks);
    key_reader_next(&keys);
    double neutral = strcmp(drive->notation.pattern, DRIVE_STRETCH.pattern) == 0 ? 1 : 0;
    return drive->tracks->width == 1 && drive_is_constant(drive) &&
           keys.key.values[0] == nearest_whole(neutral / drive->tracks->unit);
}

static void write_timeline(Xml *xml, const Drawing *drawing, const Timeline *timeline,
                           Text *scratch) {
    int first = timeline->changes[0].frame == 0 ? 1 : 0;
    xml_open(xml, "animate");
    xml_attribute(xml, "attributeName", "opacity");
    xml_attribute(xml, "calcMode", "discrete");
    text_add(scratch, "0");
    for (int i = first; i < timeline->change_count; i++) {
        double frame = timeline->changes[i].frame - CHANGE_LEAD;
        add_time(scratch, frame, cycle_length(drawing), MOST_FRAMES_OFF);
    }
    xml_spend_attribute(xml, "keyTimes", scratch);
    TEXT_DRAW(scratch, "$", opacity_of(timeline_at(timeline, 0)));
    for (int i = first; i < timeline->change_count; i++) {
        TEXT_DRAW(scratch, ";$", opacity_of(timeline->changes[i].showing));
    }
    xml_spend_attribute(xml, "values", scratch);
    close_animation(xml, drawing, scratch);
}

/* An animation replaces the whole attribute, so if one of a node's transforms moves, all are
 * written. The first replaces, and the rest add to it. */
void smil_write(Xml *xml, const Drawing *drawing, const Node *node, Text *scratch) {
    for (const Drive *first = node->drives; first; first = drive_next_attribute(first)) {
        if (!drive_attribute_moves(first)) {
            continue;
        }
        for (const Drive *drive = first; drive != drive_next_attribute(first);
             drive = drive->next) {
            if (!changes_nothing(drive)) {
                write_drive(xml, drawing, drive, drive != first, scratch);
            }
        }
    }
    if (node->timeline && !timeline_is_constant(node->timeline)) {
        write_timeline(xml, drawing, node->timeline, scratch);
    }
}

/* Shown from the frame `first` until `end`, which may be past the last. */
static void write_reading(Xml *xml, const Drawing *drawing, int first, int end, Text *words) {
    bool is_last = end > drawing->last_frame;
    xml_open(xml, "tspan");
    if (first > 0) {
        xml_attribute(xml, "display", "none");
    }
    xml_text(xml, text_string(words));
    text_clear(words);
    if (first > 0 || !is_last) {
        xml_open(xml, "animate");
        xml_attribute(xml, "attributeName", "display");
        text_add(words, "0");
        if (first > 0) {
            add_time(words, first - CHANGE_LEAD, cycle_length(drawing), MOST_FRAMES_OFF);
        }
        if (!is_last) {
            add_time(words, end - CHANGE_LEAD, cycle_length(drawing), MOST_FRAMES_OFF);
        }
        xml_attribute(xml, "calcMode", "discrete");
        xml_spend_attribute(xml, "keyTimes", words);
        text_add(words, first > 0 ? "none;inline" : "inline");
        text_add(words, is_last ? "" : ";none");
        xml_spend_attribute(xml, "values", words);
        close_animation(xml, drawing, words);
    }
    xml_close(xml);
}

void smil_write_readout(Xml *xml, const Drawing *drawing, Drive *readout, Text *scratch) {
    int last = drawing->last_frame;
    int stride = (int)clamp(whole_above(max_of(frames_a_second(drawing) / MOST_READINGS_A_SECOND,
                                               last / MOST_READINGS)),
                            1, last + 1);
    for (int first = 0, end = 0; first <= last; first = end) {
        int code = readout_code(readout, first);
        while (end <= last && readout_code(readout, end) == code) {
            end = end == last ? last + 1 : (int)min_of(end + stride, last);
        }
        readout_write_code(readout, code, scratch);
        write_reading(xml, drawing, first, end, scratch);
    }
}
