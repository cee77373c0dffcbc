/* The elements of a drawing: SVG, with drives and a timeline where it changes. */
#ifndef MOONPHYS_RENDER_NODE_H
#define MOONPHYS_RENDER_NODE_H

#include "drive.h"
#include "timeline.h"
#include <stdint.h>

#define OPAQUE 255

typedef struct Color {
    uint8_t red, green, blue, alpha;
} Color;

/* A colour, and the one that replaces it for a reader who prefers a dark theme. */
typedef struct Paint {
    Color usual, dark;
} Paint;

typedef struct Attribute {
    const char *name, *value;
} Attribute;

/* Strings are not copied, and must last as long as the arena. */
typedef struct Node {
    Arena *arena;
    const char *tag;
    const char *text; /* NULL if none */
    Attribute *attributes;
    int attribute_count;
    Paint fill, stroke;
    bool has_fill, has_stroke;
    Drive *drives;        /* a list, in which transforms come first, outermost first */
    Timeline *timeline;   /* NULL: always shown */
    bool of_body;         /* the player drives it as a body or a crowd, and not by its own drives */
    int number;           /* by which the player knows it, from 1; 0 when it needs none */
    uint64_t fingerprint; /* 0 until it is asked for */
    struct Node *first_child, *last_child, *next;
} Node;

/* NULL when the arena is exhausted. */
Node *node_create(Arena *arena, const char *tag);

/* When the arena is exhausted the parent stands in for the child, so that the code which draws need
 * not check. Such a drawing is never finished or written. */
Node *node_add(Node *parent, const char *tag);
Node *node_add_path(Node *parent, const Text *outline);
Node *node_add_line(Node *parent, Vec2 from, Vec2 to);
Node *node_add_circle(Node *parent, Vec2 center, double radius);
Node *node_add_box(Node *parent, const char *tag, Vec2 size);

/* `class_name` may be NULL. */
Node *node_add_group(Node *parent, const char *class_name);

void node_set(Node *node, const char *name, const char *value);
void node_set_pattern(Node *node, const char *name, const char *pattern, const double *numbers);

#define NODE_SET(node, name, pattern, ...)                                                         \
    node_set_pattern(node, name, pattern, (const double[]){__VA_ARGS__})

void node_fill(Node *node, Paint paint);
void node_stroke(Node *node, Paint paint, double width);

void node_attach(Node *node, Drive *drive);

/* Makes one on the first call, after which the node is shown only in marked frames. */
Timeline *node_timeline(Node *node);

/* Finishes every track and timeline beneath a node, and drops what is never seen. */
void node_finish(Node *node, int last_frame);

/* The same for finished nodes that look the same in frame 0, and have the same numbers. */
uint64_t node_fingerprint(Node *node, Text *scratch);

#endif
