/* What the reader of JSON needs to make values. All memory belongs to `root`. */
#ifndef MOONPHYS_STAND_IN_JSON_VALUES_H
#define MOONPHYS_STAND_IN_JSON_VALUES_H

#include "jansson.h"

/* Zeroed. */
void *json_take(json_t *root, size_t size);

void json_append(json_t *root, json_t *array, json_t *item);

/* The key must last as long as the object. */
void json_put(json_t *root, json_t *object, const char *key, json_t *value);

#endif
