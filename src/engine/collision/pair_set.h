/* The pairs of proxies that have a contact: a hash set that is only asked, never walked. */
#ifndef MOONPHYS_PAIR_SET_H
#define MOONPHYS_PAIR_SET_H

#include "core/memory.h"

/* Never 0, since the two proxies differ. */
typedef uint64_t PairKey;

typedef struct PairSet {
    PairKey *keys; /* 0 where empty */
    size_t count, capacity;
} PairSet;

static inline PairKey pair_key(uint32_t first, uint32_t second) {
    return first < second ? (PairKey)first << 32 | second : (PairKey)second << 32 | first;
}

bool pair_set_make_room(const Memory *memory, PairSet *set, size_t more);
void pair_set_prefetch(const PairSet *set, PairKey key);
bool pair_set_has(const PairSet *set, PairKey key);
void pair_set_add(PairSet *set, PairKey key);
void pair_set_remove(PairSet *set, PairKey key);

#endif
