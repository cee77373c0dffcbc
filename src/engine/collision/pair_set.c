#include "collision/pair_set.h"

enum { LEAST_CAPACITY = 16 };

/* Fibonacci hashing, scaled to the capacity (Knuth; Lemire). */
static size_t home_of(const PairSet *set, PairKey key) {
    uint64_t mixed = (key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    return (size_t)((mixed >> 32) * set->capacity >> 32);
}

static size_t after(const PairSet *set, size_t place) {
    return place + 1 == set->capacity ? 0 : place + 1;
}

/* Where the key is, or the empty place where it belongs. */
static size_t place_of(const PairSet *set, PairKey key) {
    size_t place = home_of(set, key);
    while (set->keys[place] != 0 && set->keys[place] != key) {
        place = after(set, place);
    }
    return place;
}

bool pair_set_make_room(const Memory *memory, PairSet *set, size_t more) {
    size_t needed = set->count + more;
    if (8 * needed <= 5 * set->capacity) {
        return true;
    }
    PairSet grown = {.capacity = needed * 9 / 5 + LEAST_CAPACITY};
    grown.keys = memory_take(memory, grown.capacity * sizeof *grown.keys);
    if (!grown.keys) {
        return false;
    }
    for (size_t place = 0; place < set->capacity; place++) {
        if (set->keys[place] != 0) {
            pair_set_add(&grown, set->keys[place]);
        }
    }
    memory_free(memory, set->keys);
    *set = grown;
    return true;
}

void pair_set_prefetch(const PairSet *set, PairKey key) {
    if (set->count > 0) {
        __builtin_prefetch(&set->keys[home_of(set, key)]);
    }
}

bool pair_set_has(const PairSet *set, PairKey key) {
    return set->count > 0 && set->keys[place_of(set, key)] == key;
}

void pair_set_add(PairSet *set, PairKey key) {
    set->keys[place_of(set, key)] = key;
    set->count++;
}

void pair_set_remove(PairSet *set, PairKey key) {
    size_t place = place_of(set, key);
    set->keys[place] = 0;
    set->count--;
    /* The keys that follow may have been pushed past the hole, so each finds its place anew. */
    for (place = after(set, place); set->keys[place] != 0; place = after(set, place)) {
        PairKey follower = set->keys[place];
        set->keys[place] = 0;
        set->keys[place_of(set, follower)] = follower;
    }
}

/* Shell's sort, since the C library's may allocate. */
void pair_keys_sort(PairKey *keys, uint32_t count) {
    uint32_t stride = 1;
    while (stride < count / 3) {
        stride = 3 * stride + 1;
    }
    for (; stride > 0; stride /= 3) {
        for (uint32_t i = stride; i < count; i++) {
            PairKey key = keys[i];
            uint32_t place = i;
            for (; place >= stride && keys[place - stride] > key; place -= stride) {
                keys[place] = keys[place - stride];
            }
            keys[place] = key;
        }
    }
}
