#include "json_values.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Members are in a list, in order, and in a tree that branches on the bits of their keys' hashes.
 */
struct JsonMember {
    const char *key;
    json_t *value; /* NULL once it is deleted */
    JsonMember *next, *branches[2];
};

typedef struct JsonBlock {
    struct JsonBlock *next;
    double bytes[];
} JsonBlock;

static void *(*allocate_block)(size_t) = malloc;
static void (*release_block)(void *) = free;

void json_set_alloc_funcs(void *(*allocate)(size_t), void (*release)(void *)) {
    allocate_block = allocate;
    release_block = release;
}

void *json_take(json_t *root, size_t size) {
    JsonBlock *block = allocate_block(sizeof *block + size);
    block->next = root->blocks;
    root->blocks = block;
    return memset(block->bytes, 0, size);
}

json_t *json_object(void) {
    json_t *object = allocate_block(sizeof *object);
    *object = (json_t){.type = JSON_OBJECT};
    return object;
}

void json_decref(json_t *root) {
    while (root && root->blocks) {
        JsonBlock *block = root->blocks;
        root->blocks = block->next;
        release_block(block);
    }
    release_block(root);
}

bool json_equal(const json_t *string, const json_t *other_string) {
    return string->length == other_string->length &&
           memcmp(string->string, other_string->string, string->length) == 0;
}

/* The room doubles whenever the length reaches a power of two. */
void json_append(json_t *root, json_t *array, json_t *item) {
    size_t length = array->length;
    if ((length & (length - 1)) == 0) {
        json_t **items = json_take(root, (2 * length + 1) * sizeof(json_t *));
        array->items = length > 0 ? memcpy(items, array->items, length * sizeof(json_t *)) : items;
    }
    array->items[array->length++] = item;
}

/* Where the member with this key is, or would be. */
static JsonMember **place_of(const json_t *object, const char *key) {
    uint64_t hash = 0;
    for (const char *at = key; *at; at++) {
        hash = (hash + (unsigned char)*at) * 0x9e3779b97f4a7c15U;
    }
    JsonMember **place = (JsonMember **)&object->first;
    for (; *place && strcmp((*place)->key, key) != 0; hash <<= 1) {
        place = &(*place)->branches[hash >> 63];
    }
    return place;
}

void json_put(json_t *root, json_t *object, const char *key, json_t *value) {
    JsonMember **place = place_of(object, key);
    if (!*place) {
        *place = json_take(root, sizeof **place);
        (*place)->key = key;
        if (object->last) {
            object->last->next = *place;
        }
        object->last = *place;
    }
    (*place)->value = value;
}

int json_object_set(json_t *root, const char *key, json_t *value) {
    size_t size = strlen(key) + 1;
    json_put(root, root, memcpy(json_take(root, size), key, size), value);
    return 0;
}

json_t *json_object_get(const json_t *object, const char *key) {
    return json_is_object(object) && key ? json_object_iter_value(*place_of(object, key)) : NULL;
}

int json_object_del(json_t *object, const char *key) {
    if (!json_object_get(object, key)) {
        return -1;
    }
    (*place_of(object, key))->value = NULL;
    return 0;
}

static JsonMember *first_kept(JsonMember *member) {
    while (member && !member->value) {
        member = member->next;
    }
    return member;
}

void *json_object_iter(json_t *object) {
    return object ? first_kept(object->first) : NULL;
}

void *json_object_iter_next(json_t *object, void *member) {
    (void)object;
    return first_kept(((JsonMember *)member)->next);
}

const char *json_object_iter_key(void *member) {
    return member ? ((JsonMember *)member)->key : NULL;
}

json_t *json_object_iter_value(void *member) {
    return member ? ((JsonMember *)member)->value : NULL;
}
