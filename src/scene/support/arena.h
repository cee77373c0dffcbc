/* Memory that lives as long as its scene, and is freed all at once. */
#ifndef MOONPHYS_SCENE_ARENA_H
#define MOONPHYS_SCENE_ARENA_H

#include "support/span.h"
#include <setjmp.h>

typedef struct Arena {
    struct ArenaBlock *blocks;
    char *spare;
    size_t spare_size;
    /* Set by each public call. Jumping here spares every caller a check, and loses nothing, because
     * the arena still owns all that was allocated. */
    jmp_buf out_of_memory;
} Arena;

/* A growing array. Its items move when it grows. */
typedef struct List {
    void *items;
    int count, capacity;
} List;

#define ARENA_NEW(arena, type, count)                                                              \
    ((type *)arena_allocate(arena, sizeof(type) * (size_t)(count)))
#define LIST_ADD(arena, list, type) ((type *)list_extend(arena, list, sizeof(type), 1))

/* Zeroed, and never NULL. */
void *arena_allocate(Arena *arena, size_t size);
void scene_arena_free(Arena *arena);

/* A terminated copy. */
char *arena_copy(Arena *arena, Span text);
const char *arena_format(Arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Adds `count` zeroed items and returns the first of them. */
void *list_extend(Arena *arena, List *list, size_t item_size, int count);

/* For a list of bytes: adds text, and keeps a terminator after it. */
void list_append_text(Arena *arena, List *list, Span text);

#endif
