/* Allocation through the caller's allocator, and arrays that grow. */
#ifndef MOONPHYS_MEMORY_H
#define MOONPHYS_MEMORY_H

#include <moonphys/moonphys.h>

/* An index that stands for nothing. */
#define NONE UINT32_MAX

enum { MAX_ARRAYS = 96 };

typedef struct ArrayBlock {
    char *start;
    size_t item_bytes; /* that it has room for */
    ptrdiff_t owner;   /* from the Memory to the array's `items`, which are in one struct */
} ArrayBlock;

/* Remembers each array's block, so that one call frees or copies them all. */
typedef struct Memory {
    mp_allocator *allocator;
    void *context;
    ArrayBlock blocks[MAX_ARRAYS];
    int block_count;
} Memory;

/* A null allocator means the C library's. */
Memory memory_open(mp_allocator *allocator, void *context);
void memory_free_arrays(Memory *memory);

/* Gives arrays of its own to a struct that was copied byte for byte. On failure it has none. */
bool memory_part_from(Memory *copy, const Memory *original);

/* Zeroed, or NULL. */
void *memory_take(const Memory *memory, size_t bytes);
void memory_free(const Memory *memory, void *block);

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* Makes room for `needed` items in all, starting on a cache line. On failure nothing changes. */
#define ARRAY_RESERVE(memory, array, needed)                                                       \
    ((size_t)(needed) <= (array).capacity ||                                                       \
     array_grow(memory, &(array).items, &(array).capacity, needed, sizeof *(array).items))

#define ARRAY_MAKE_ROOM(memory, array, more)                                                       \
    ARRAY_RESERVE(memory, array, (size_t)(array).count + (more))

#define ARRAY_PUSH(array, ...) ((array).items[(array).count++] = (__VA_ARGS__))

bool array_grow(Memory *memory, void *items_field, uint32_t *capacity, size_t needed,
                size_t item_size);

#endif
