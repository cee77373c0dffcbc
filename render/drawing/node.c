#include "node.h"

#include "support/fingerprints.h"
#include <string.h>

Node *node_create(Arena *arena, const char *tag) {
    Node *node = ARENA_NEW(arena, Node, 1);
    if (node) {
        *node = (Node){.arena = arena, .tag = tag};
    }
    return node;
}

static void adopt(Node *parent, Node *child) {
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
    child->next = NULL;
}

Node *node_add(Node *parent, const char *tag) {
    Node *child = node_create(parent->arena, tag);
    if (!child) {
        return parent;
    }
    adopt(parent, child);
    return child;
}

Node *node_add_path(Node *parent, const Text *outline) {
    Node *path = node_add(parent, "path");
    node_set(path, "d", text_string(outline));
    return path;
}

Node *node_add_line(Node *parent, Vec2 from, Vec2 to) {
    Node *line = node_add(parent, "path");
    NODE_SET(line, "d", "M$ $ $ $", from.x, from.y, to.x, to.y);
    return line;
}

Node *node_add_circle(Node *parent, Vec2 center, double radius) {
    Node *circle = node_add(parent, "circle");
    NODE_SET(circle, "cx", "$", center.x);
    NODE_SET(circle, "cy", "$", center.y);
    NODE_SET(circle, "r", "$", radius);
    return circle;
}

Node *node_add_box(Node *parent, const char *tag, Vec2 size) {
    Node *box = node_add(parent, tag);
    NODE_SET(box, "width", "$", size.x);
    NODE_SET(box, "height", "$", size.y);
    return box;
}

Node *node_add_group(Node *parent, const char *class_name) {
    Node *group = node_add(parent, "g");
    if (class_name) {
        node_set(group, "class", class_name);
    }
    return group;
}

void node_set(Node *node, const char *name, const char *value) {
    Attribute attribute = {name, value};
    ARENA_APPEND(node->arena, node->attributes, node->attribute_count, attribute);
}

void node_set_pattern(Node *node, const char *name, const char *pattern, const double *numbers) {
    Text value = {.arena = node->arena};
    text_add_pattern(&value, pattern, numbers, PIXEL_DECIMALS);
    node_set(node, name, text_string(&value));
}

void node_fill(Node *node, Paint paint) {
    node->fill = paint;
    node->has_fill = true;
}

void node_stroke(Node *node, Paint paint, double width) {
    node->stroke = paint;
    node->has_stroke = true;
    NODE_SET(node, "stroke-width", "$", width);
}

void node_attach(Node *node, Drive *drive) {
    Drive **end = &node->drives;
    while (*end) {
        end = &(*end)->next;
    }
    *end = drive;
}

Timeline *node_timeline(Node *node) {
    if (!node->timeline) {
        node->timeline = timeline_create(node->arena);
    }
    return node->timeline;
}

static bool is_never_seen(const Node *node) {
    bool is_empty_group = !node->first_child && strcmp(node->tag, "g") == 0;
    return is_empty_group || (node->timeline && node->timeline->change_count == 0);
}

void node_finish(Node *node, int last_frame) {
    for (Drive *drive = node->drives; drive; drive = drive->next) {
        drive_finish(drive);
    }
    if (node->timeline) {
        timeline_finish(node->timeline, last_frame);
    }
    Node *child = node->first_child;
    node->first_child = NULL;
    node->last_child = NULL;
    while (child) {
        Node *next = child->next;
        node_finish(child, last_frame);
        if (!is_never_seen(child)) {
            adopt(node, child);
        }
        child = next;
    }
}

static uint64_t add_string(uint64_t print, const char *string) {
    return string ? fingerprint_add(print, string, strlen(string) + 1) : print;
}

uint64_t node_fingerprint(Node *node, Text *scratch) {
    if (node->fingerprint != 0) {
        return node->fingerprint;
    }
    const int facts[] = {node->number, node->has_fill, node->has_stroke, node->attribute_count,
                         node->timeline ? (int)timeline_at(node->timeline, 0) : SHOWN};
    const Paint paints[] = {node->fill, node->stroke};
    uint64_t print = fingerprint_add(STATE_HASH_START, facts, sizeof facts);
    print = fingerprint_add(print, paints, sizeof paints);
    print = add_string(add_string(print, node->tag), node->text);
    for (int i = 0; i < node->attribute_count; i++) {
        print = add_string(add_string(print, node->attributes[i].name), node->attributes[i].value);
    }
    for (Drive *drive = node->drives; drive; drive = drive->next) {
        drive_write_value(drive, 0, scratch);
        print = add_string(add_string(print, drive->notation.attribute), text_string(scratch));
        text_clear(scratch);
    }
    for (Node *child = node->first_child; child; child = child->next) {
        uint64_t inner = node_fingerprint(child, scratch);
        print = fingerprint_add(print, &inner, sizeof inner);
    }
    node->fingerprint = print;
    return print;
}
