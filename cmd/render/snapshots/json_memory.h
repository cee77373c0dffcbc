/* Jansson's reader may take a failed allocation for bad text, or drop a character. */
#ifndef MOONPHYS_COMMAND_JSON_MEMORY_H
#define MOONPHYS_COMMAND_JSON_MEMORY_H

#include "messages.h"

#include <jansson.h>
#include <stdlib.h>

static inline void *json_allocate_or_end(size_t size) {
    void *block = malloc(size);
    if (block == NULL) {
        exit((int)complain_of_memory());
    }
    return block;
}

/* So the command ends there. Only for while it has no file to put back. */
static inline void json_end_without_memory(void) {
    json_set_alloc_funcs(json_allocate_or_end, free);
}

#endif
