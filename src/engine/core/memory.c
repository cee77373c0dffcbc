#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64,
    /* Growing by a thirty-second wastes little, and large blocks move without being copied. */
    GROWTH_DIVISOR = 32,
    LEAST_GROWTH = 8,
    /* Leaves room to number two edges, or two tree nodes, for each item. */
    MAX_ITEMS = 1 << 30,
};

static void *standard_allocator(void *context, void *block, size_t bytes) {
    (void)context;
    if (bytes == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, bytes);
}

Memory memory_open(mp_allocator *allocator, void *context) {
    return (Memory){.allocator = allocator ? allocator : standard_allocator, .context = context};
}

void memory_free_arrays(Memory *memory) {
    while (memory->block_count > 0) {
        memory_free(memory, memory->blocks[--memory->block_count].start);
    }
}

void *memory_take(const Memory *memory, size_t bytes) {
    void *block = memory->allocator(memory->context, NULL, bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

void memory_free(const Memory *memory, void *block) {
    if (block) {
        memory->allocator(memory->context, block, 0);
    }
}

static size_t padding_of(const void *block) {
    return -(uintptr_t)block % CACHE_LINE;
}

static char *items_in(const ArrayBlock *block) {
    return block->start + padding_of(block->start);
}

bool memory_part_from(Memory *copy, const Memory *original) {
    for (copy->block_count = 0; copy->block_count < original->block_count; copy->block_count++) {
        ArrayBlock *block = &copy->blocks[copy->block_count];
        const char *originals = items_in(block);
        block->start = copy->allocator(copy->context, NULL, block->item_bytes + CACHE_LINE);
        if (!block->start) {
            memory_free_arrays(copy);
            return false;
        }
        void *items = memcpy(items_in(block), originals, block->item_bytes);
        memcpy((char *)copy + block->owner, &items, sizeof items);
    }
    return true;
}

/* Where the block that holds `items` is remembered, or the first unused place. */
static int find_block(const Memory *memory, const char *items) {
    int place = 0;
    while (place < memory->block_count && items_in(&memory->blocks[place]) != items) {
        place++;
    }
    return place;
}

bool array_grow(Memory *memory, void *items_field, uint32_t *capacity, size_t needed,
                size_t item_size) {
    char *items = NULL;
    memcpy(&items, items_field, sizeof items);
    int place = find_block(memory, items);
    size_t grown = needed + needed / GROWTH_DIVISOR + LEAST_GROWTH;
    if (place == MAX_ARRAYS || needed > MAX_ITEMS || grown > (SIZE_MAX - CACHE_LINE) / item_size) {
        return false;
    }
    void *old_block = items ? memory->blocks[place].start : NULL;
    size_t old_padding = padding_of(old_block);
    char *block = memory->allocator(memory->context, old_block, grown * item_size + CACHE_LINE);
    if (!block) {
        return false;
    }
    items = block + padding_of(block);
    if (padding_of(block) != old_padding) {
        memmove(items, block + old_padding, *capacity * item_size);
    }
    memory->blocks[place] =
        (ArrayBlock){block, grown * item_size, (char *)items_field - (char *)memory};
    memory->block_count += place == memory->block_count;
    memcpy(items_field, &items, sizeof items);
    *capacity = (uint32_t)grown;
    return true;
}
