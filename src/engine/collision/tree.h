/* A tree of boxes. Adding or moving a leaf only marks the path above it; a refresh then rebuilds
 * the marked part over the subtrees that were left alone, so the cost follows what moved. */
#ifndef MOONPHYS_TREE_H
#define MOONPHYS_TREE_H

#include "collision/box.h"
#include "core/memory.h"

/* Two leaves may pair only if between them they have both. See heaps.h for the second. */
enum { SEEKS_PAIRS = 1, NOT_HEAPED = 2 };

typedef struct Node {
    Box box;
    uint64_t layers, collides_with; /* of any leaf beneath, as are the next two */
    uint8_t nature;
    bool has_moved; /* since pairs were last found */
    bool is_stale;  /* a branch that the next refresh rebuilds */
    uint8_t height;
    uint32_t parent;
    uint32_t children[2];
} Node;

typedef struct Subtree {
    Vec2 middle;
    uint32_t node;
} Subtree;

typedef struct Tree {
    ARRAY(Node) nodes; /* leaf n is node 2n; branches are the odd nodes */
    ARRAY(Subtree) subtrees;
    uint32_t root, first_free_branch;
    uint32_t leaf_count;
    size_t moves; /* since the whole tree was rebuilt */
} Tree;

static inline Node *tree_leaf(const Tree *tree, uint32_t leaf) {
    return &tree->nodes.items[2 * leaf];
}

/* Makes room for the leaves below `limit`. Nothing else here allocates. */
bool tree_reserve(Memory *memory, Tree *tree, uint32_t limit);

/* Takes the box, the layers and the nature from `filled`. */
void tree_insert(Tree *tree, uint32_t leaf, const Node *filled);
void tree_remove(Tree *tree, uint32_t leaf);
void tree_move(Tree *tree, uint32_t leaf, Box box);
void tree_set_nature(Tree *tree, uint32_t leaf, uint8_t nature);

/* Visits, some at a time, the overlapping leaves that may collide and of which one has moved. A
 * visit that returns false ends the search. */
typedef struct NodePair {
    uint32_t first, second;
} NodePair;
typedef bool PairVisitor(void *context, const NodePair *leaves, int count);
void tree_find_pairs(Tree *tree, PairVisitor *visit, void *context);

/* Makes the next search visit every pair again. */
void tree_mark_all_moved(Tree *tree);

/* Visits the leaves on one of `layers`, beneath boxes that `enters` accepts. */
typedef struct TreeSearch {
    uint64_t layers;
    bool (*enters)(const void *context, const Box *box);
    void (*visit)(void *context, uint32_t leaf);
    void *context;
} TreeSearch;
void tree_search(Tree *tree, const TreeSearch *search);

#endif
