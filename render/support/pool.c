#include "pool.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct PoolBlock {
    struct PoolBlock *next, *previous;
    size_t capacity;
    max_align_t memory[];
} PoolBlock;

/* Far enough below SIZE_MAX that growing and adding a header cannot overflow. */
#define MOST_BYTES (SIZE_MAX / 4)

bool pool_guard(Pool *pool, void (*work)(void *context), void *context) {
    jmp_buf *const outer = pool->when_exhausted;
    jmp_buf here;
    pool->when_exhausted = &here;
    if (setjmp(here) != 0) {
        pool->when_exhausted = outer;
        return false;
    }
    work(context);
    pool->when_exhausted = outer;
    return true;
}

static size_t bytes_of(Pool *pool, size_t count, size_t size) {
    if (count > MOST_BYTES / size) {
        longjmp(*pool->when_exhausted, 1);
    }
    return count * size;
}

static void *resize(Pool *pool, PoolBlock *old, size_t capacity) {
    PoolBlock *previous = old ? old->previous : NULL;
    PoolBlock *next = old ? old->next : pool->blocks;
    PoolBlock *block = realloc(old, sizeof *block + capacity);
    if (!block) {
        longjmp(*pool->when_exhausted, 1);
    }
    block->next = next;
    block->previous = previous;
    block->capacity = capacity;
    *(previous ? &previous->next : &pool->blocks) = block;
    if (next) {
        next->previous = block;
    }
    return block->memory;
}

void *pool_take(Pool *pool, size_t count, size_t size) {
    size_t bytes = bytes_of(pool, count, size);
    return memset(resize(pool, NULL, bytes), 0, bytes);
}

static PoolBlock *block_of(const void *array) {
    return (void *)((const char *)array - offsetof(PoolBlock, memory));
}

size_t pool_capacity(const void *array) {
    return block_of(array)->capacity;
}

void *pool_reserve(Pool *pool, void *array, size_t count, size_t size) {
    size_t bytes = bytes_of(pool, count, size);
    PoolBlock *block = array ? block_of(array) : NULL;
    if (block && block->capacity >= bytes) {
        return array;
    }
    return resize(pool, block, bytes + bytes / 2);
}

void pool_free(Pool *pool) {
    while (pool->blocks) {
        PoolBlock *next = pool->blocks->next;
        free(pool->blocks);
        pool->blocks = next;
    }
}
