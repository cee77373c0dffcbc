/* Sets of indices. They are always walked in rising order, so no history changes an outcome. */
#ifndef MOONPHYS_BITSET_H
#define MOONPHYS_BITSET_H

#include "core/memory.h"

enum { WORD_BITS = 64 };

typedef ARRAY(uint64_t) Bitset;

/* Makes room for the indices below `limit`. */
static inline bool bitset_reserve(Memory *memory, Bitset *set, size_t limit) {
    size_t words = (limit + WORD_BITS - 1) / WORD_BITS;
    if (!ARRAY_RESERVE(memory, *set, words)) {
        return false;
    }
    while (set->count < words) {
        ARRAY_PUSH(*set, 0);
    }
    return true;
}

static inline uint64_t bit_of(uint32_t index) {
    return UINT64_C(1) << (index % WORD_BITS);
}

static inline void bitset_add(Bitset *set, uint32_t index) {
    set->items[index / WORD_BITS] |= bit_of(index);
}

static inline void bitset_remove(Bitset *set, uint32_t index) {
    set->items[index / WORD_BITS] &= ~bit_of(index);
}

static inline bool bitset_has(const Bitset *set, uint32_t index) {
    return index / WORD_BITS < set->count && (set->items[index / WORD_BITS] & bit_of(index));
}

/* How many indices are in both of two sets. */
static inline size_t bitset_count_both(const Bitset *a, const Bitset *b) {
    size_t count = 0;
    for (uint32_t word = 0; word < a->count && word < b->count; word++) {
        uint64_t both = a->items[word] & b->items[word];
        count += both == 0 ? 0 : (size_t)__builtin_popcountll(both);
    }
    return count;
}

static inline size_t bitset_count(const Bitset *set) {
    return bitset_count_both(set, set);
}

typedef struct BitsetWalk {
    uint32_t next_word;
    uint64_t bits;
} BitsetWalk;

static inline bool bitset_walk(const Bitset *set, const Bitset *also, BitsetWalk *walk,
                               uint32_t *index) {
    while (walk->bits == 0) {
        if (walk->next_word >= set->count || walk->next_word >= also->count) {
            return false;
        }
        walk->bits = set->items[walk->next_word] & also->items[walk->next_word];
        walk->next_word++;
    }
    *index = (walk->next_word - 1) * WORD_BITS + (uint32_t)__builtin_ctzll(walk->bits);
    walk->bits &= walk->bits - 1;
    return true;
}

/* Sets `index`, declared before, to each member. One that is added meanwhile may be passed over. */
#define FOR_EACH_MEMBER(index, set) FOR_EACH_IN_BOTH(index, set, set)
#define FOR_EACH_IN_BOTH(index, set, also)                                                         \
    for (BitsetWalk index##_walk = {0}; bitset_walk(&(set), &(also), &index##_walk, &(index));)

#endif
