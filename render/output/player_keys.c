#include "player_keys.h"

#include "drawing/varint.h"

/* Pointing to a shorter track would save nothing. */
#define SHORTEST_SHARED 8

bool node_has_own_drives(const Node *node) {
    for (const Drive *drive = node->drives; drive && !node->of_body; drive = drive->next) {
        if (!drive_is_constant(drive)) {
            return true;
        }
    }
    return false;
}

bool node_is_toggle(const Node *node) {
    return !node->of_body && node->timeline && !timeline_is_constant(node->timeline);
}

static void flush(KeyWriter *writer) {
    xml_raw(writer->xml, text_string(&writer->pending));
    writer->length += writer->pending.length;
    text_clear(&writer->pending);
}

static void write_track(KeyWriter *writer, const Track *track) {
    size_t place = writer->length + writer->pending.length;
    size_t first = place;
    if (track->keys.length >= SHORTEST_SHARED) {
        uint64_t print = fingerprint_add(STATE_HASH_START, track->keys.chars, track->keys.length);
        first = fingerprints_first(&writer->tracks, print, place);
    }
    if (first == place) {
        varint_add(&writer->pending, track->key_count);
        text_add(&writer->pending, text_string(&track->keys));
    } else {
        varint_add(&writer->pending, 0);
        varint_add(&writer->pending, first);
    }
    flush(writer);
}

static void write_tracks(KeyWriter *writer, const Drive *drive) {
    for (int i = 0; i < drive->track_count; i++) {
        write_track(writer, &drive->tracks[i]);
    }
}

static void add_timeline(Text *keys, const Timeline *timeline) {
    varint_add(keys, timeline->change_count);
    int frame = 0;
    for (int i = 0; i < timeline->change_count; i++) {
        varint_add(keys, timeline->changes[i].frame - frame);
        varint_add(keys, timeline->changes[i].showing);
        frame = timeline->changes[i].frame;
    }
}

static void write_actors(KeyWriter *writer, const Drawing *drawing) {
    int first_costume = 0;
    for (const Drawing *run = drawing; run; run = run->beside) {
        for (const Actor *actor = run->actors; actor < run->actors + run->scene->body_count;
             actor++) {
            varint_add(&writer->pending, actor->node ? (uint64_t)actor->node->number : 0);
            varint_add(&writer->pending, (uint64_t)first_costume + actor->costume);
            add_timeline(&writer->pending, actor->timeline);
            write_tracks(writer, actor->position);
            write_tracks(writer, actor->turn);
        }
        first_costume += run->costume_count;
    }
}

static void write_drives(KeyWriter *writer, const Node *node) {
    for (const Drive *drive = node_has_own_drives(node) ? node->drives : NULL; drive;
         drive = drive->next) {
        write_tracks(writer, drive);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        write_drives(writer, child);
    }
}

static void write_toggles(KeyWriter *writer, const Node *node) {
    if (node_is_toggle(node)) {
        add_timeline(&writer->pending, node->timeline);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        write_toggles(writer, child);
    }
}

static void write_speeds(KeyWriter *writer, const Drawing *drawing) {
    int count = 0;
    for (const Drawing *run = drawing; run; run = run->beside) {
        count += run->speed_count;
    }
    varint_add(&writer->pending, count);
    int first_body = 0;
    for (const Drawing *run = drawing; run; run = run->beside) {
        for (int i = 0; i < run->speed_count; i++) {
            varint_add(&writer->pending, (uint64_t)first_body + run->speeds[i].body);
            varint_add_signed(&writer->pending, run->speeds[i].exponent);
            write_track(writer, &run->speeds[i].track);
        }
        first_body += run->scene->body_count;
    }
}

void keys_write(KeyWriter *writer, const Drawing *drawing) {
    write_actors(writer, drawing);
    write_drives(writer, drawing->root);
    write_toggles(writer, drawing->root);
    write_speeds(writer, drawing);
    flush(writer);
}
