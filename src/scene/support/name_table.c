#include "support/name_table.h"

#include <base/state_hash.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

typedef struct NameSlot {
    Span name;
    uint64_t hash;
    void *thing;
} NameSlot;

uint64_t name_hash(Span name, bool keeps_case) {
    uint64_t hash = STATE_HASH_START;
    for (const char *at = name.start; at < name.end; at++) {
        hash = (hash ^ (unsigned char)(keeps_case ? *at : lower_case(*at))) * STATE_HASH_PRIME;
    }
    return hash;
}

static bool holds(const NameTable *table, const NameSlot *slot, Span name, uint64_t hash) {
    return slot->hash == hash && span_matches(slot->name, name) &&
           (!table->keeps_case || memcmp(slot->name.start, name.start, span_length(name)) == 0);
}

/* The slot that holds the name, or the empty one where it belongs. */
static NameSlot *slot_for(const NameTable *table, Span name, uint64_t hash) {
    size_t index = (size_t)(hash ^ hash >> 32);
    for (;; index++) {
        NameSlot *slot = &table->slots[index & (table->capacity - 1)];
        if (!slot->thing || holds(table, slot, name, hash)) {
            return slot;
        }
    }
}

static void grow(Arena *arena, NameTable *table) {
    NameTable old = *table;
    size_t capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    NameSlot *slots = ARENA_NEW(arena, NameSlot, capacity);
    if (!slots) {
        return;
    }
    table->slots = slots;
    table->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].thing) {
            *slot_for(table, old.slots[i].name, old.slots[i].hash) = old.slots[i];
        }
    }
}

void *name_table_find(const NameTable *table, Span name) {
    return table->count ? slot_for(table, name, name_hash(name, table->keeps_case))->thing : NULL;
}

void name_table_add(Arena *arena, NameTable *table, Span name, void *thing) {
    if (2 * table->count >= table->capacity) {
        grow(arena, table);
    }
    if (!arena->exhausted) {
        uint64_t hash = name_hash(name, table->keeps_case);
        *slot_for(table, name, hash) = (NameSlot){name, hash, thing};
        table->count++;
    }
}
