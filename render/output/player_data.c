#include "player_data.h"

#include "drawing/time_unit.h"
#include "player_keys.h"
#include "support/styled_text.h"
#include <string.h>

static void number_nodes(Node *node, int *count) {
    if (node->of_body || node_has_own_drives(node) || node_is_toggle(node)) {
        node->number = ++*count;
    }
    for (Node *child = node->first_child; child; child = child->next) {
        number_nodes(child, count);
    }
}

void player_data_number_nodes(const Drawing *drawing) {
    const Settings *settings = drawing->settings;
    for (int i = 0; i < (settings ? settings->count : 1); i++) {
        int count = 0;
        number_nodes(settings ? settings->drawings[i]->root : drawing->root, &count);
    }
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

static void add_numbers(Text *json, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        start_item(json);
        text_add_exact(json, numbers[i]);
    }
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

static void add_common_fields(Text *json, const Drawing *drawing) {
    const SceneView *view = &drawing->scene->view;
    add_number_field(json, "frames", drawing->last_frame);
    add_number_field(json, "fps", drawing->fps);
    if (drawing->frame_rate != drawing->fps || drawing->start_time != 0) {
        TimeUnit unit = time_unit_of(drawing);
        add_text_field(json, "clock", "[");
        add_string(json, unit.name);
        const double numbers[] = {unit.seconds, drawing->frame_rate, drawing->start_time};
        add_numbers(json, numbers, COUNT_OF(numbers));
        text_add(json, "]");
    }
    add_number_field(json, "speed", view->speed);
    add_text_field(json, "loop", view->loop ? "true" : "false");
    add_text_field(json, "autoplay", view->autoplay ? "true" : "false");
    add_text_field(json, "controls", view->controls ? "true" : "false");
    add_number_field(json, "scale", drawing->scale);
    add_text_field(json, "origin", "[");
    add_numbers(json, (const double[]){drawing->origin.x, drawing->origin.y}, 2);
    text_add(json, "]");
    add_number_field(json, "unit", drawing->actors->position->tracks->unit);
    add_number_field(json, "zoom", drawing->zoom);
    add_number_field(json, "dim", DIMMED_OPACITY);
}

static void add_names(Text *json, const Drawing *run) {
    const Description *scene = run->scene;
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
}

static void add_run(Text *json, const Drawing *run) {
    if (run->name) {
        start_item(json);
        TEXT_DRAW(json, "[$,", run->scene->body_count);
        add_string(json, without_styles(json->arena, run->name));
        text_add(json, "]");
    }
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
            add_numbers(json, &drive->tracks[i].unit, 1);
        }
    }
    text_add(json, "]");
}

static void describe_drives(Text *json, const Node *node) {
    const Drive *first = node_has_own_drives(node) ? node->drives : NULL;
    for (; first; first = drive_next_attribute(first)) {
        describe_attribute(json, node, first);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        describe_drives(json, child);
    }
}

static void describe_toggles(Text *json, const Node *node) {
    if (node_is_toggle(node)) {
        start_item(json);
        TEXT_DRAW(json, "$", node->number - 1);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        describe_toggles(json, child);
    }
}

/* The fields that may differ from setting to setting. Each is a list, of runs or of nodes. */
static const struct {
    const char *name;
    void (*of_run)(Text *json, const Drawing *run);
    void (*of_root)(Text *json, const Node *root);
} LISTS[] = {{"names", add_names, NULL},
             {"runs", add_run, NULL},
             {"forms", add_costumes, NULL},
             {"drives", NULL, describe_drives},
             {"toggles", NULL, describe_toggles}};

static void make_list(Text *list, size_t index, const Drawing *drawing) {
    text_clear(list);
    if (LISTS[index].of_root) {
        LISTS[index].of_root(list, drawing->root);
    }
    for (const Drawing *run = drawing; run && LISTS[index].of_run; run = run->beside) {
        LISTS[index].of_run(list, run);
    }
}

static void add_list(Text *json, size_t index, const Text *list) {
    add_text_field(json, LISTS[index].name, "[");
    text_add(json, text_string(list));
    text_add(json, "]");
}

static void add_sliders(Text *json, const Settings *settings) {
    add_number_field(json, "setting", settings->start);
    add_text_field(json, "sliders", "[");
    for (int i = 0; i < settings->slider_count; i++) {
        start_item(json);
        text_add(json, "[");
        for (int step = 0; step < settings->sliders[i].count; step++) {
            start_item(json);
            add_string(json, without_styles(json->arena, settings->sliders[i].values[step]));
        }
        text_add(json, "]");
    }
    text_add(json, "]");
}

/* Each has where its keys start, and those of its lists that are not as in `firsts`. */
static void write_other_settings(KeyWriter *keys, Text *json, const Settings *settings,
                                 const Text *firsts) {
    Text list = {.arena = json->arena};
    add_text_field(json, "settings", "[");
    for (int i = 0; i < settings->count; i++) {
        start_item(json);
        text_add(json, "{");
        if (i != settings->start) {
            add_number_field(json, "start", (double)keys->length);
            keys_write(keys, settings->drawings[i]);
        }
        for (size_t k = 0; k < COUNT_OF(LISTS); k++) {
            make_list(&list, k, settings->drawings[i]);
            if (strcmp(text_string(&list), text_string(&firsts[k])) != 0) {
                add_list(json, k, &list);
            }
        }
        text_add(json, "}");
    }
    text_add(json, "]");
}

/* The keys go first, and straight out, since they are long. */
void player_data_write(Xml *xml, const Drawing *drawing) {
    Arena *arena = drawing->root->arena;
    KeyWriter keys = {xml, {.arena = arena}, .tracks = {.arena = arena}};
    Text json = {.arena = arena};
    Text lists[COUNT_OF(LISTS)];
    xml_raw(xml, "{\"keys\":\"");
    keys_write(&keys, drawing);
    text_add(&json, "\"");
    add_common_fields(&json, drawing);
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        lists[i] = (Text){.arena = arena};
        make_list(&lists[i], i, drawing);
        add_list(&json, i, &lists[i]);
    }
    if (drawing->settings) {
        add_sliders(&json, drawing->settings);
        write_other_settings(&keys, &json, drawing->settings, lists);
    }
    text_add(&json, "}");
    xml_raw(xml, text_string(&json));
}
