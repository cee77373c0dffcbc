#include "player_data.h"

#include "drawing/varint.h"
#include <string.h>

typedef struct Writer {
    Xml *xml;
    const Drawing *drawing;
    Text json; /* what has not been passed on yet */
} Writer;

typedef void Visitor(Writer *writer, const Node *node);

static bool has_own_drives(const Node *node) {
    for (const Drive *drive = node->drives; drive && !node->of_body; drive = drive->next) {
        if (!drive_is_constant(drive)) {
            return true;
        }
    }
    return false;
}

static bool is_toggle(const Node *node) {
    return !node->of_body && node->timeline && !timeline_is_constant(node->timeline);
}

static void number_nodes(Node *node, int *count) {
    if (node->of_body || has_own_drives(node) || is_toggle(node)) {
        node->number = ++*count;
    }
    for (Node *child = node->first_child; child; child = child->next) {
        number_nodes(child, count);
    }
}

void player_data_number_nodes(const Drawing *drawing) {
    int count = 0;
    number_nodes(drawing->root, &count);
}

static void visit(Writer *writer, const Node *node, Visitor *visitor) {
    visitor(writer, node);
    for (const Node *child = node->first_child; child; child = child->next) {
        visit(writer, child, visitor);
    }
}

static void flush(Writer *writer) {
    xml_raw(writer->xml, text_string(&writer->json));
    text_clear(&writer->json);
}

/* Adds a comma unless a list or an object has just begun. */
static void start_item(Text *json) {
    text_add(json, json->length == 0 || strchr("[{", json->chars[json->length - 1]) ? "" : ",");
}

static void start_field(Text *json, const char *name) {
    start_item(json);
    text_add(json, "\"");
    text_add(json, name);
    text_add(json, "\":");
}

static void add_number_field(Text *json, const char *name, double number) {
    start_field(json, name);
    text_add_exact(json, number);
}

static void add_text_field(Text *json, const char *name, const char *value) {
    start_field(json, name);
    text_add(json, value);
}

static int add_bytes(void *json, const char *bytes, size_t length) {
    text_add_bytes(json, bytes, length);
    return 0;
}

/* With "<" escaped too, nothing in a string can end the script element around it. */
static void add_string(Text *json, const char *string) {
    Sink sink = {.writer = add_bytes, .context = json};
    sink_put_json_string(&sink, string, "\"\\<");
    sink_flush(&sink);
}

static void add_settings(Text *json, const Drawing *drawing) {
    const SceneView *view = &drawing->scene->view;
    add_number_field(json, "frames", drawing->last_frame);
    add_number_field(json, "fps", drawing->scene->fps);
    add_number_field(json, "speed", view->speed);
    add_text_field(json, "loop", view->loop ? "true" : "false");
    add_text_field(json, "autoplay", view->autoplay ? "true" : "false");
    add_text_field(json, "controls", view->controls ? "true" : "false");
    add_number_field(json, "scale", drawing->scale);
    add_text_field(json, "origin", "[");
    text_add_exact(json, drawing->origin.x);
    text_add(json, ",");
    text_add_exact(json, drawing->origin.y);
    text_add(json, "]");
    add_number_field(json, "unit", drawing->actors->position->tracks->unit);
    add_number_field(json, "zoom", drawing->zoom);
    add_number_field(json, "dim", DIMMED_OPACITY);
}

static void add_names(Text *json, const Description *scene) {
    add_text_field(json, "names", "[");
    for (int i = 0; i < scene->body_count;) {
        const SceneGroup *group = &scene->groups[scene->bodies[i].group];
        start_item(json);
        if (strcmp(scene->bodies[i].name, group->name) == 0) {
            add_string(json, group->name);
        } else {
            text_add(json, "[");
            add_string(json, group->name);
            TEXT_DRAW(json, ",$]", group->bodies.count);
        }
        i += group->bodies.count;
    }
    text_add(json, "]");
}

static void add_parts(Text *json, const Costume *costume) {
    add_text_field(json, "parts", "[");
    for (const Part *part = costume->parts; part < costume->parts + costume->part_count; part++) {
        start_item(json);
        TEXT_DRAW(json, "[$,$", part->path->number - 1, part->radius);
        for (int k = 0; k < part->point_count; k++) {
            TEXT_DRAW(json, ",$,$", part->points[k].x, part->points[k].y);
        }
        text_add(json, "]");
    }
    text_add(json, "]");
}

static void add_costumes(Text *json, const Drawing *drawing) {
    add_text_field(json, "forms", "[");
    for (const Costume *costume = drawing->costumes;
         costume < drawing->costumes + drawing->costume_count; costume++) {
        start_item(json);
        text_add(json, "{");
        add_number_field(json, "turn", costume->turn_unit);
        TEXT_DRAW(json, ",\"reach\":$", costume->reach);
        if (costume->part_count > 0) {
            add_parts(json, costume);
        }
        text_add(json, "}");
    }
    text_add(json, "]");
}

/* The drives of one attribute are one entry. */
static void describe_attribute(Text *json, const Node *node, const Drive *first) {
    const Drive *end = drive_next_attribute(first);
    start_item(json);
    TEXT_DRAW(json, "[$,", node->number - 1);
    add_string(json, first->notation.attribute);
    text_add(json, ",\"");
    for (const Drive *drive = first; drive != end; drive = drive->next) {
        text_add(json, drive->notation.function ? drive->notation.function : "");
        text_add(json, drive->notation.function ? "(" : "");
        text_add(json, drive->notation.pattern);
        text_add(json, drive->notation.function ? ")" : "");
    }
    text_add(json, "\"");
    for (const Drive *drive = first; drive != end; drive = drive->next) {
        for (int i = 0; i < drive->track_count; i++) {
            text_add(json, ",");
            text_add_exact(json, drive->tracks[i].unit);
        }
    }
    text_add(json, "]");
}

static void describe_drives(Writer *writer, const Node *node) {
    const Drive *first = has_own_drives(node) ? node->drives : NULL;
    for (; first; first = drive_next_attribute(first)) {
        describe_attribute(&writer->json, node, first);
    }
}

static void describe_toggle(Writer *writer, const Node *node) {
    if (is_toggle(node)) {
        start_item(&writer->json);
        TEXT_DRAW(&writer->json, "$", node->number - 1);
    }
}

static void write_track(Writer *writer, const Track *track) {
    varint_add(&writer->json, track->key_count);
    text_add(&writer->json, text_string(&track->keys));
    flush(writer);
}

static void write_tracks(Writer *writer, const Drive *drive) {
    for (int i = 0; i < drive->track_count; i++) {
        write_track(writer, &drive->tracks[i]);
    }
}

static void add_timeline(Text *json, const Timeline *timeline) {
    varint_add(json, timeline->change_count);
    int frame = 0;
    for (int i = 0; i < timeline->change_count; i++) {
        varint_add(json, timeline->changes[i].frame - frame);
        varint_add(json, timeline->changes[i].showing);
        frame = timeline->changes[i].frame;
    }
}

static void write_drive_keys(Writer *writer, const Node *node) {
    const Drive *drive = has_own_drives(node) ? node->drives : NULL;
    for (; drive; drive = drive->next) {
        write_tracks(writer, drive);
    }
}

static void write_toggle_keys(Writer *writer, const Node *node) {
    if (is_toggle(node)) {
        add_timeline(&writer->json, node->timeline);
    }
}

static void write_keys(Writer *writer) {
    const Drawing *drawing = writer->drawing;
    add_text_field(&writer->json, "keys", "\"");
    for (int i = 0; i < drawing->scene->body_count; i++) {
        const Actor *actor = &drawing->actors[i];
        varint_add(&writer->json, actor->node ? (uint64_t)actor->node->number : 0);
        varint_add(&writer->json, actor->costume);
        add_timeline(&writer->json, actor->timeline);
        write_tracks(writer, actor->position);
        write_tracks(writer, actor->turn);
    }
    visit(writer, drawing->root, write_drive_keys);
    visit(writer, drawing->root, write_toggle_keys);
    varint_add(&writer->json, drawing->speed_count);
    for (int i = 0; i < drawing->speed_count; i++) {
        varint_add(&writer->json, drawing->speeds[i].body);
        varint_add_signed(&writer->json, drawing->speeds[i].exponent);
        write_track(writer, &drawing->speeds[i].track);
    }
    text_add(&writer->json, "\"");
}

void player_data_write(Xml *xml, const Drawing *drawing) {
    Writer writer = {xml, drawing, {.arena = drawing->root->arena}};
    Text *json = &writer.json;
    text_add(json, "{");
    add_settings(json, drawing);
    add_names(json, drawing->scene);
    add_costumes(json, drawing);
    add_text_field(json, "drives", "[");
    visit(&writer, drawing->root, describe_drives);
    text_add(json, "]");
    add_text_field(json, "toggles", "[");
    visit(&writer, drawing->root, describe_toggle);
    text_add(json, "]");
    write_keys(&writer);
    text_add(json, "}");
    flush(&writer);
}
