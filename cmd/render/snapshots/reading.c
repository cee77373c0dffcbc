/* Lines of JSON to poses, each of a body that is told from line to line by its name. */
#include "compare/line_reader.h"
#include "contents.h"
#include "json_memory.h"

#include <base/format.h>
#include <errno.h>

enum { MOST_LINE_MEBIBYTES = 64, MOST_ACTORS = 100000, MOST_POSES = 10000000 };

#define NOT_A_SNAPSHOT "this is not a snapshot from mp_world_write_json or --format jsonl: "

typedef struct Reader {
    Arena *arena;
    Snapshots *read;
    LineReader lines;
    const char *file_name;
    void *names;
    double start_time;
    int first_lost_line; /* with a number that was not finite */
    int cut_line;
} Reader;

#define REFUSE_LINE(reader, ...)                                                                   \
    complain(STATUS_BAD_INPUT, (Place){(reader)->file_name, (reader)->lines.number}, __VA_ARGS__)

bool holds_snapshots(FILE *file, const char *name) {
    int first = ungetc(getc(file), file);
    const Format *format = extension_of(name) != NULL ? format_named(extension_of(name)) : NULL;
    bool is_named_so = format != NULL && format->kind == FORMAT_JSONL;
    return first == '{' || (is_named_so && !is_one_of((char)first, "[;#"));
}

/* Bodies that share a name keep their order, and one that brings its shapes is new among them. */
static Actor *find_actor(Reader *reader, const char *name, bool has_shapes, double time) {
    Snapshots *read = reader->read;
    Named *namesakes = names_find(reader->arena, &reader->names, name);
    if (namesakes == NULL || !ARENA_RESERVE(reader->arena, read->actors, read->actor_count + 1)) {
        return NULL;
    }
    if (namesakes->snapshot != read->count) {
        *namesakes = (Named){namesakes->name, read->count, .next = namesakes->first, SCENE_NONE};
    }
    int index = namesakes->next;
    if (index == SCENE_NONE || (has_shapes && read->actors[index].arrival != time)) {
        index = read->actor_count++;
        read->actors[index] = (Actor){namesakes->name, .first_pose = SCENE_NONE, .arrival = time};
    } else {
        namesakes->next = read->actors[index].next_namesake;
    }
    *(namesakes->last == SCENE_NONE ? &namesakes->first
                                    : &read->actors[namesakes->last].next_namesake) = index;
    namesakes->last = index;
    read->actors[index].next_namesake = SCENE_NONE;
    return &read->actors[index];
}

/* One that is left out is 0. The writer spells one that is not finite as null. */
static double number_in(const json_t *record, const char *key) {
    const json_t *value = json_object_get(record, key);
    double number = value == NULL || json_is_real(value) ? json_real_value(value) : NAN;
    return fabs(number) <= FARTHEST_PLACE ? number : NAN;
}

static Status add_pose(Reader *reader, const json_t *record, double time) {
    Snapshots *read = reader->read;
    const char *name = json_string_value(json_object_get(record, "name"));
    if (name == NULL || !json_object_get(record, "x") || !json_object_get(record, "y")) {
        return REFUSE_LINE(reader, NOT_A_SNAPSHOT "each body needs \"name\", \"x\" and \"y\"");
    }
    Pose pose = {.asleep = json_is_true(json_object_get(record, "asleep")),
                 .position = {number_in(record, "x"), number_in(record, "y")},
                 .velocity = {number_in(record, "vx"), number_in(record, "vy")},
                 .angle = number_in(record, "angle_rad"),
                 .angular_velocity = number_in(record, "omega")};
    if (isnan(vec_dot(pose.position, pose.velocity) + pose.angle + pose.angular_velocity)) {
        reader->first_lost_line += reader->first_lost_line == 0 ? reader->lines.number : 0;
        return STATUS_DONE;
    }
    Actor *actor = find_actor(reader, name, json_object_get(record, "shapes") != NULL, time);
    if (actor == NULL) {
        return complain_of_memory();
    }
    if (actor->first_pose == SCENE_NONE) {
        actor->first_pose = read->pose_count;
        const char *fault = read_shapes(reader->arena, record, actor);
        if (fault != NULL) {
            return REFUSE_LINE(reader, "a shape of '%.*s' %s", SHOWN(span_of(name)), fault);
        }
    }
    pose.actor = (int)(actor - read->actors);
    ARENA_APPEND(reader->arena, read->poses, read->pose_count, pose);
    if (read->actor_count > MOST_ACTORS) {
        return REFUSE_LINE(reader, "too many bodies to draw: the limit is %d", MOST_ACTORS);
    }
    return STATUS_DONE;
}

static Status add_snapshot(Reader *reader, const json_t *line) {
    Snapshots *read = reader->read;
    const json_t *bodies = json_object_get(line, "bodies");
    double time = number_in(line, "time");
    if (!json_is_array(bodies) || json_object_get(line, "time") == NULL || isnan(time)) {
        return REFUSE_LINE(reader, NOT_A_SNAPSHOT "it needs a \"time\" and a list of \"bodies\"");
    }
    reader->start_time = read->count == 0 ? time : reader->start_time;
    Snapshot snapshot = {time - reader->start_time, {read->pose_count, 0}};
    if (read->count > 0 && snapshot.time < read->items[read->count - 1].time) {
        return REFUSE_LINE(
            reader, "the time goes back here, to %g s; give each run a file of its own", time);
    }
    if (read->count + read->pose_count + json_array_size(bodies) > MOST_POSES) {
        return REFUSE_LINE(reader,
                           "too many poses (snapshots × bodies): the limit is %d; write a snapshot "
                           "for each frame, not for each step",
                           MOST_POSES);
    }
    Status status = STATUS_DONE;
    for (size_t i = 0; i < json_array_size(bodies) && status == STATUS_DONE; i++) {
        status = add_pose(reader, json_array_get(bodies, i), snapshot.time);
    }
    snapshot.poses.count = read->pose_count - snapshot.poses.first;
    ARENA_APPEND(reader->arena, read->items, read->count, snapshot);
    return status == STATUS_DONE && reader->arena->exhausted ? complain_of_memory() : status;
}

static LineResult next_line(Reader *reader) {
    return line_read(&reader->lines, (size_t)MOST_LINE_MEBIBYTES << 20);
}

/* A program that is stopped leaves half of its last line. */
static Status add_line(Reader *reader) {
    const LineReader *line = &reader->lines;
    json_error_t error;
    json_t *parsed =
        json_loadb(line->text, line->length, JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, &error);
    if (parsed != NULL) {
        Status status = add_snapshot(reader, parsed);
        json_decref(parsed);
        return status;
    }
    Place place = {reader->file_name, line->number};
    bool is_cut = *line->text == '{' && (size_t)error.position == line->length;
    if (is_cut && reader->read->count > 0 && next_line(reader) == LINE_NO_MORE) {
        reader->cut_line = place.line;
        return STATUS_DONE;
    }
    return complain(STATUS_BAD_INPUT, place, "%s%s, at column %d",
                    is_cut ? "this line is cut short, or a snapshot is spread over several: "
                           : NOT_A_SNAPSHOT,
                    error.text, error.column);
}

static Status add_lines(Reader *reader) {
    Status status = STATUS_DONE;
    LineResult result = LINE_READ;
    while (status == STATUS_DONE && (result = next_line(reader)) == LINE_READ) {
        status = add_line(reader);
    }
    switch (result) {
    case LINE_READ:
        return status;
    case LINE_NO_MORE:
        reader->lines.number = 0;
        return reader->read->actor_count > 0 ? status
                                             : REFUSE_LINE(reader, "there is no body to draw");
    case LINE_NOT_TEXT:
        return REFUSE_LINE(reader, "this is not UTF-8 text; save the snapshots with that encoding");
    case LINE_TOO_LONG:
        return REFUSE_LINE(reader, "this line is too long: the limit is %d MiB",
                           MOST_LINE_MEBIBYTES);
    default:
        return errno == ENOMEM ? complain_of_memory()
                               : REFUSE_LINE(reader, "cannot read it: %s", strerror(errno));
    }
}

static void give_warnings(const Reader *reader) {
    const Snapshots *read = reader->read;
    int shapeless = 0;
    const char *example = "";
    for (int i = read->actor_count - 1; i >= 0; i--) {
        shapeless += read->actors[i].shape_count == 0;
        example = read->actors[i].shape_count == 0 ? read->actors[i].name : example;
    }
    if (shapeless > 0) {
        give_warning((Place){reader->file_name, 0},
                     "markers stand for %d of the bodies, such as '%.*s', since the file lacks "
                     "their shapes; to have those, call mp_world_write_json after making a body "
                     "and before the next step, and keep that line",
                     shapeless, SHOWN(span_of(example)));
    }
    if (reader->first_lost_line > 0) {
        give_warning((Place){reader->file_name, reader->first_lost_line},
                     "a body has a value here that is not a number up to %g; wherever that is "
                     "so, it is left out",
                     FARTHEST_PLACE);
    }
    if (reader->cut_line > 0) {
        give_warning((Place){reader->file_name, reader->cut_line},
                     "this last line is cut short, so it is left out");
    }
}

Status snapshots_read(FILE *file, const char *name, const Options *options, Buffer *scene_text,
                      const Snapshots **snapshots) {
    if (is_report(options) || !options->format->is_picture || options->sweeps.count > 0) {
        return complain(STATUS_BAD_INPUT, (Place){name, 0},
                        "these are snapshots of a run, which can only be drawn, as html, svg, png, "
                        "pdf, gif or mp4; the rest needs a scene");
    }
    Arena *arena = &scene_text->arena;
    Reader reader = {arena, ARENA_NEW(arena, Snapshots, 1), {.file = file}, .file_name = name};
    json_end_without_memory();
    Status status = reader.read != NULL ? add_lines(&reader) : complain_of_memory();
    line_reader_free(&reader.lines);
    names_free(&reader.names);
    if (status != STATUS_DONE) {
        return status;
    }
    if (!options->quiet) {
        give_warnings(&reader);
    }
    write_scene_text(reader.read, scene_text);
    *snapshots = reader.read;
    return arena->exhausted ? complain_of_memory() : STATUS_DONE;
}
