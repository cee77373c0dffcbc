/* The calls of Jansson that the command makes. Every number is read as a double. A document is
 * freed whole, by json_decref of its root, and an object only borrows what is set in it. */
#ifndef MOONPHYS_STAND_IN_JANSSON_H
#define MOONPHYS_STAND_IN_JANSSON_H

#include <stdbool.h>
#include <stddef.h>

typedef enum json_type {
    JSON_OBJECT,
    JSON_ARRAY,
    JSON_STRING,
    JSON_INTEGER,
    JSON_REAL,
    JSON_TRUE,
    JSON_FALSE,
    JSON_NULL
} json_type;

typedef struct JsonMember JsonMember;

typedef struct json_t {
    json_type type;
    double number;
    const char *string;
    size_t length; /* of a string or an array */
    struct json_t **items;
    JsonMember *first, *last;
    struct JsonBlock *blocks; /* of a root: all the document's memory */
} json_t;

enum { JSON_DECODE_ANY = 4, JSON_DECODE_INT_AS_REAL = 8, JSON_ALLOW_NUL = 16 };
enum json_error_code { json_error_invalid_syntax, json_error_premature_end_of_input };

typedef struct json_error_t {
    int column, position;
    char text[160];
    enum json_error_code code;
} json_error_t;

/* The allocator must not return NULL. */
void json_set_alloc_funcs(void *(*allocate)(size_t), void (*release)(void *));

json_t *json_loadb(const char *text, size_t length, size_t flags, json_error_t *error);
void json_decref(json_t *root);
bool json_equal(const json_t *string, const json_t *other_string);

json_t *json_object(void);
json_t *json_object_get(const json_t *object, const char *key);
int json_object_set(json_t *root, const char *key, json_t *value);
int json_object_del(json_t *object, const char *key);
void *json_object_iter(json_t *object);
void *json_object_iter_next(json_t *object, void *member);
const char *json_object_iter_key(void *member);
json_t *json_object_iter_value(void *member);

static inline bool json_is(const json_t *value, json_type type) {
    return value && value->type == type;
}

#define json_typeof(value) ((value)->type)
#define json_error_code(error) ((error)->code)
#define json_is_object(value) json_is(value, JSON_OBJECT)
#define json_is_array(value) json_is(value, JSON_ARRAY)
#define json_is_string(value) json_is(value, JSON_STRING)
#define json_is_real(value) json_is(value, JSON_REAL)
#define json_is_true(value) json_is(value, JSON_TRUE)
#define json_is_false(value) json_is(value, JSON_FALSE)
#define json_is_null(value) json_is(value, JSON_NULL)

static inline double json_real_value(const json_t *value) {
    return value ? value->number : 0;
}

static inline const char *json_string_value(const json_t *value) {
    return value ? value->string : NULL;
}

static inline size_t json_array_size(const json_t *value) {
    return json_is_array(value) ? value->length : 0;
}

static inline json_t *json_array_get(const json_t *value, size_t index) {
    return index < json_array_size(value) ? value->items[index] : NULL;
}

#endif
