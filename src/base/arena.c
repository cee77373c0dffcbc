/* Each array is a block of its own, so that it can grow, and a sanitizer sees each overrun. */
#include <base/arena.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct ArenaBlock {
    struct ArenaBlock *next, *previous;
    size_t capacity;
    max_align_t memory[];
} ArenaBlock;

/* Far enough below SIZE_MAX that growing and adding a header cannot overflow. */
#define MOST_BYTES (SIZE_MAX / 4)

static bool may_give(Arena *arena, size_t count, size_t size) {
    arena->exhausted = arena->exhausted || count > MOST_BYTES / size;
    return !arena->exhausted;
}

static ArenaBlock *block_of(const void *array) {
    return (void *)((const char *)array - offsetof(ArenaBlock, memory));
}

/* Tells a new or moved block's neighbours where it is. */
static void *link_block(Arena *arena, ArenaBlock *block, size_t capacity) {
    block->capacity = capacity;
    *(block->previous ? &block->previous->next : &arena->blocks) = block;
    if (block->next) {
        block->next->previous = block;
    }
    return block->memory;
}

void *arena_take(Arena *arena, size_t count, size_t size) {
    if (!may_give(arena, count, size)) {
        return NULL;
    }
    ArenaBlock *block = calloc(1, sizeof *block + count * size);
    if (!block) {
        arena->exhausted = true;
        return NULL;
    }
    block->next = arena->blocks;
    return link_block(arena, block, count * size);
}

size_t arena_capacity(const void *array) {
    return array ? block_of(array)->capacity : 0;
}

void *arena_reserve(Arena *arena, void *array, size_t count, size_t size) {
    if (!array) {
        return arena_take(arena, count, size);
    }
    if (!may_give(arena, count, size) || arena_capacity(array) >= count * size) {
        return array;
    }
    size_t capacity = (count + count / 2) * size;
    ArenaBlock *block = realloc(block_of(array), sizeof *block + capacity);
    if (!block) {
        arena->exhausted = true;
        return array;
    }
    return link_block(arena, block, capacity);
}

void *arena_append(Arena *arena, const void *array, int *count, const void *element, size_t size) {
    char *grown = arena_reserve(arena, (void *)array, (size_t)*count + 1, size);
    if (!arena->exhausted) {
        memcpy(grown + size * (size_t)(*count)++, element, size);
    }
    return grown;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->exhausted = false;
}
