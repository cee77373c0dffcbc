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

/* A key is two proxies, and in the top bits of each a half of a feature: see meeting.h. */
enum { PROXY_BITS = 28, MAX_PROXIES = 1 << PROXY_BITS, HALF_FEATURES = 16 };

static inline PairKey pair_key(uint32_t first, uint32_t second, unsigned feature) {
    PairKey both = first < second ? (PairKey)first << 32 | second : (PairKey)second << 32 | first;
    return both | ((PairKey)(feature / HALF_FEATURES) << 32 | feature % HALF_FEATURES)
                      << PROXY_BITS;
}

static inline uint8_t pair_feature(PairKey key) {
    return (uint8_t)((key >> (32 + PROXY_BITS)) * HALF_FEATURES + ((uint32_t)key >> PROXY_BITS));
}

bool pair_set_make_room(const Memory *memory, PairSet *set, size_t more);
void pair_set_prefetch(const PairSet *set, PairKey key);
bool pair_set_has(const PairSet *set, PairKey key);
void pair_set_add(PairSet *set, PairKey key);
void pair_set_remove(PairSet *set, PairKey key);

void pair_keys_sort(PairKey *keys, uint32_t count);

#endif
