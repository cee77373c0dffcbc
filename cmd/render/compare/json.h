/* A strict reader of one JSON value (RFC 8259), into a flat array of nodes. */
#ifndef MOONPHYS_COMMAND_JSON_H
#define MOONPHYS_COMMAND_JSON_H

#include <stdbool.h>
#include <stddef.h>

typedef enum JsonType {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

/* A node's children follow it in the array, each with its own. */
typedef struct JsonNode {
    JsonType type;
    size_t span;      /* this node and all within it */
    size_t count;     /* of children */
    const char *key;  /* in an object */
    const char *text; /* of a string. A control character reads as "?", so it is safe to print */
    double number;    /* finite; 0 or 1 for a boolean */
} JsonNode;

/* Start with all zeros. It may be read into again and again. */
typedef struct JsonDocument {
    JsonNode *nodes;
    size_t count, capacity;
    const char *error; /* what was wanted where the text went wrong */
    size_t error_offset;
    bool out_of_memory;
} JsonDocument;

/* Reads terminated text, and rewrites its strings in place. Returns the root, or NULL. */
const JsonNode *json_read(JsonDocument *document, char *text);

void json_free(JsonDocument *document);

static inline const JsonNode *json_first(const JsonNode *parent) {
    return parent + 1;
}

static inline const JsonNode *json_next(const JsonNode *node) {
    return node + node->span;
}

static inline const JsonNode *json_end(const JsonNode *parent) {
    return json_next(parent);
}

/* NULL if `object` is no object, or lacks the key. */
const JsonNode *json_member(const JsonNode *object, const char *key);

#endif
