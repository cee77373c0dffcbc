/* Finds things by name in constant time. Nothing walks it, so its order never shows. */
#ifndef MOONPHYS_SCENE_NAME_TABLE_H
#define MOONPHYS_SCENE_NAME_TABLE_H

#include <base/format.h>

typedef struct NameTable {
    struct NameSlot *slots;
    size_t count, capacity;
    bool keeps_case;
} NameTable;

/* NULL if there is none. */
void *name_table_find(const NameTable *table, Span name);

/* The name must be new, and outlive the table. */
void name_table_add(Arena *arena, NameTable *table, Span name, void *thing);

/* 64-bit FNV-1a, ignoring ASCII letter case unless `keeps_case`. */
uint64_t name_hash(Span name, bool keeps_case);

#endif
