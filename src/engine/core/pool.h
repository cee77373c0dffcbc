/* Arrays whose items keep their index for life. The lowest free slot is filled first. */
#ifndef MOONPHYS_POOL_H
#define MOONPHYS_POOL_H

#include "core/bitset.h"

typedef struct Slots {
    Bitset used, awake;
    uint32_t first_open_word; /* every word before it is full */
} Slots;

#define POOL(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
        Slots slots;                                                                               \
    }

#define POOL_MAKE_ROOM(memory, pool, more)                                                         \
    (ARRAY_MAKE_ROOM(memory, pool, more) &&                                                        \
     bitset_reserve(memory, &(pool).slots.used, (pool).capacity) &&                                \
     bitset_reserve(memory, &(pool).slots.awake, (pool).capacity))

#define POOL_TAKE(pool) ((pool).count++, slots_take(&(pool).slots))
#define POOL_RELEASE(pool, index) ((pool).count--, slots_release(&(pool).slots, index))

static inline uint32_t slots_take(Slots *slots) {
    while (slots->used.items[slots->first_open_word] == UINT64_MAX) {
        slots->first_open_word++;
    }
    uint32_t word = slots->first_open_word;
    uint32_t index = word * WORD_BITS + (uint32_t)__builtin_ctzll(~slots->used.items[word]);
    bitset_add(&slots->used, index);
    return index;
}

static inline void slots_release(Slots *slots, uint32_t index) {
    bitset_remove(&slots->used, index);
    bitset_remove(&slots->awake, index);
    if (index / WORD_BITS < slots->first_open_word) {
        slots->first_open_word = index / WORD_BITS;
    }
}

#endif
