/* Hashing for tables. */
#ifndef MOONPHYS_MIX_H
#define MOONPHYS_MIX_H

#include <stdint.h>

/* Adds a word to a hash, so that its high bits reach the low ones, which pick a slot. */
static inline uint64_t mix(uint64_t hash, uint64_t word) {
    hash ^= word;
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

#endif
