/* Disjoint sets (union-find), over any array whose items have a `root`. */
#ifndef MOONPHYS_FOREST_H
#define MOONPHYS_FOREST_H

#include <stddef.h>
#include <stdint.h>

typedef struct Forest {
    void *items;
    size_t item_size, root_offset;
} Forest;

#define FOREST(Item, items) ((Forest){items, sizeof(Item), offsetof(Item, root)})

static inline uint32_t *forest_parent(Forest forest, uint32_t item) {
    return (void *)((char *)forest.items + item * forest.item_size + forest.root_offset);
}

static inline uint32_t forest_root(Forest forest, uint32_t item) {
    while (*forest_parent(forest, item) != item) {
        uint32_t *parent = forest_parent(forest, item);
        *parent = *forest_parent(forest, *parent);
        item = *parent;
    }
    return item;
}

/* The earlier item becomes the root, so one pass in order can settle every root. */
static inline void forest_unite(Forest forest, uint32_t a, uint32_t b) {
    a = forest_root(forest, a);
    b = forest_root(forest, b);
    *forest_parent(forest, a > b ? a : b) = a > b ? b : a;
}

#endif
