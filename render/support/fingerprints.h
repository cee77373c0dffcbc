/* Finds what has been seen before, by a 64-bit FNV-1a hash of it. */
#ifndef MOONPHYS_RENDER_FINGERPRINTS_H
#define MOONPHYS_RENDER_FINGERPRINTS_H

#include <base/arena.h>
#include <base/state_hash.h>

/* Begin with STATE_HASH_START. */
uint64_t fingerprint_add(uint64_t print, const void *bytes, size_t length);

/* Start with `{.arena = ...}`. */
typedef struct Fingerprints {
    Arena *arena;
    struct Sighting *slots;
    size_t count, capacity;
} Fingerprints;

/* The place at which a fingerprint was first seen, which for a new one is `place`. */
size_t fingerprints_first(Fingerprints *seen, uint64_t print, size_t place);

#endif
