#include "fingerprints.h"

#define FIRST_CAPACITY 64

typedef struct Sighting {
    uint64_t print;
    size_t place;
    bool is_used;
} Sighting;

uint64_t fingerprint_add(uint64_t print, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        print = (print ^ ((const unsigned char *)bytes)[i]) * STATE_HASH_PRIME;
    }
    return print;
}

static Sighting *slot_for(const Fingerprints *seen, uint64_t print) {
    size_t index = (size_t)(print % seen->capacity);
    while (seen->slots[index].is_used && seen->slots[index].print != print) {
        index = (index + 1) % seen->capacity;
    }
    return &seen->slots[index];
}

static bool grow(Fingerprints *seen) {
    Fingerprints larger = *seen;
    larger.capacity = 2 * seen->capacity + FIRST_CAPACITY;
    larger.slots = ARENA_NEW(seen->arena, Sighting, larger.capacity);
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < seen->capacity; i++) {
        if (seen->slots[i].is_used) {
            *slot_for(&larger, seen->slots[i].print) = seen->slots[i];
        }
    }
    *seen = larger;
    return true;
}

size_t fingerprints_first(Fingerprints *seen, uint64_t print, size_t place) {
    if (2 * seen->count >= seen->capacity && !grow(seen)) {
        return place;
    }
    Sighting *slot = slot_for(seen, print);
    if (!slot->is_used) {
        *slot = (Sighting){print, place, true};
        seen->count++;
    }
    return slot->place;
}
