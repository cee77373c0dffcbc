/* Bodies that are written on one spot would make pairs by the square of their number. So once a
 * world has far too many pairs, its pieces are counted by cell. Those of a cell that no pile could
 * fill are heaped: they meet only a few of that cell, and whatever is not heaped, until they have
 * spread. */
#ifndef MOONPHYS_HEAPS_H
#define MOONPHYS_HEAPS_H

#include "collision/pair_set.h"
#include "collision/tree.h"

typedef struct Heaps {
    ARRAY(PairKey) census; /* the hash of a cell, and then a proxy */
    uint64_t next_step;    /* at which the last census is old */
    bool exist;
} Heaps;

/* How many pairs there may be before a census is called for. */
size_t heaps_pair_bound(const mp_world *world);

/* Whether the last census found heaps, and is old. */
bool heaps_are_stale(const mp_world *world);

/* Marks the heaped leaves of the tree, and visits the pairs that they keep. Returns false if memory
 * ran out, or a visit did. */
bool heaps_take_census(mp_world *world, PairVisitor *visit, void *context);

#endif
