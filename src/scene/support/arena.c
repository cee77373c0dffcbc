#include "support/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = sizeof(double) };

/* Under AddressSanitizer nothing shares a block, so that it sees each overrun. */
#ifdef MOONPHYS_SEPARATE_ALLOCATIONS
enum { LARGEST_SHARED = 0 };
#else
enum { LARGEST_SHARED = BLOCK_SIZE / 8 };
#endif

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    double memory[];
} ArenaBlock;

static void *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = calloc(1, sizeof *block + size);
    if (!block) {
        longjmp(arena->out_of_memory, 1);
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return block->memory;
}

void *arena_allocate(Arena *arena, size_t size) {
    if (size == 0 || size > LARGEST_SHARED) {
        return add_block(arena, size);
    }
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->spare_size) {
        arena->spare = add_block(arena, BLOCK_SIZE);
        arena->spare_size = BLOCK_SIZE;
    }
    void *memory = arena->spare;
    arena->spare += size;
    arena->spare_size -= size;
    return memory;
}

void scene_arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}

char *arena_copy(Arena *arena, Span text) {
    char *copy = arena_allocate(arena, span_length(text) + 1);
    memcpy(copy, text.start, span_length(text));
    return copy;
}

const char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_allocate(arena, size);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *list_extend(Arena *arena, List *list, size_t item_size, int count) {
    size_t used = (size_t)list->count * item_size;
    if (!list->items || list->count + count > list->capacity) {
        int capacity = 2 * list->count + count;
        void *items = arena_allocate(arena, (size_t)capacity * item_size);
        if (list->items) {
            memcpy(items, list->items, used);
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->count += count;
    return memset((char *)list->items + used, 0, (size_t)count * item_size);
}

void list_append_text(Arena *arena, List *list, Span text) {
    memcpy(list_extend(arena, list, 1, (int)span_length(text) + 1), text.start, span_length(text));
    list->count--;
}
