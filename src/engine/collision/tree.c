#include "collision/tree.h"

enum {
    /* Splitting at the middle can go on long for uneven sizes; past this depth, split in half. */
    DEEPEST_MIDDLE_SPLIT = 32,
    /* Partial rebuilds wear the tree down. It is rebuilt whole when too tall or too worn. */
    MAX_HEIGHT = 72,
    MOVES_PER_LEAF_BEFORE_REBUILD = 8,
};

static bool is_leaf(uint32_t node) {
    return node % 2 == 0;
}

static uint32_t take_branch(Tree *tree) {
    uint32_t branch = tree->first_free_branch;
    tree->first_free_branch = tree->nodes.items[branch].parent;
    return branch;
}

static void release_branch(Tree *tree, uint32_t branch) {
    tree->nodes.items[branch].parent = tree->first_free_branch;
    tree->first_free_branch = branch;
}

bool tree_reserve(Memory *memory, Tree *tree, uint32_t limit) {
    if (!ARRAY_RESERVE(memory, tree->nodes, 2 * (size_t)limit) ||
        !ARRAY_RESERVE(memory, tree->subtrees, limit)) {
        return false;
    }
    for (; tree->nodes.count < 2 * limit; tree->nodes.count += 2) {
        release_branch(tree, tree->nodes.count + 1);
    }
    return true;
}

void tree_insert(Tree *tree, uint32_t leaf, const Node *filled) {
    Node *nodes = tree->nodes.items;
    uint32_t node = 2 * leaf;
    nodes[node] = *filled;
    nodes[node].has_moved = true;
    nodes[node].parent = NONE;
    tree->moves++;
    if (tree->leaf_count++ == 0) {
        tree->root = node;
        return;
    }
    uint32_t branch = take_branch(tree);
    nodes[branch] = (Node){.is_stale = true, .parent = NONE, .children = {tree->root, node}};
    nodes[tree->root].parent = branch;
    nodes[node].parent = branch;
    tree->root = branch;
}

static void mark_stale_above(Tree *tree, Node *node) {
    while (node->parent != NONE && !tree->nodes.items[node->parent].is_stale) {
        node = &tree->nodes.items[node->parent];
        node->is_stale = true;
    }
}

void tree_remove(Tree *tree, uint32_t leaf) {
    if (--tree->leaf_count == 0) {
        return;
    }
    Node *nodes = tree->nodes.items;
    uint32_t parent = nodes[2 * leaf].parent;
    uint32_t sibling = nodes[parent].children[nodes[parent].children[0] == 2 * leaf];
    uint32_t above = nodes[parent].parent;
    nodes[sibling].parent = above;
    if (above == NONE) {
        tree->root = sibling;
    } else {
        nodes[above].children[nodes[above].children[1] == parent] = sibling;
    }
    release_branch(tree, parent);
    mark_stale_above(tree, &nodes[sibling]);
}

void tree_move(Tree *tree, uint32_t leaf, Box box) {
    Node *node = tree_leaf(tree, leaf);
    node->box = box;
    node->has_moved = true;
    tree->moves++;
    mark_stale_above(tree, node);
}

void tree_set_nature(Tree *tree, uint32_t leaf, uint8_t nature) {
    Node *node = tree_leaf(tree, leaf);
    if (node->nature != nature) {
        node->nature = nature;
        tree_move(tree, leaf, node->box);
    }
}

/* Breaks the tree into the subtrees that are worth keeping. */
static void take_apart(Tree *tree, bool wholly) {
    Subtree *subtrees = tree->subtrees.items;
    uint32_t count = 1;
    subtrees[0].node = tree->root;
    for (uint32_t i = 0; i < count;) {
        uint32_t index = subtrees[i].node;
        const Node *node = &tree->nodes.items[index];
        if (is_leaf(index) || !(wholly || node->is_stale)) {
            subtrees[i++].middle = vec_lerp(node->box.low, node->box.high, 0.5);
            continue;
        }
        subtrees[i].node = node->children[0];
        subtrees[count++].node = node->children[1];
        release_branch(tree, index);
    }
    tree->subtrees.count = count;
}

/* Parts the subtrees across the middle of their longer side; returns how many come first. */
static uint32_t split_at_middle(Subtree *subtrees, uint32_t count) {
    Box bounds = {subtrees[0].middle, subtrees[0].middle};
    for (uint32_t i = 1; i < count; i++) {
        bounds = box_union(bounds, (Box){subtrees[i].middle, subtrees[i].middle});
    }
    bool is_wide = bounds.high.x - bounds.low.x > bounds.high.y - bounds.low.y;
    Vec2 middle = vec_lerp(bounds.low, bounds.high, 0.5);
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        /* Swapping always is faster than a branch that cannot be foreseen. */
        Subtree next = subtrees[i];
        subtrees[i] = subtrees[before];
        subtrees[before] = next;
        before += is_wide ? next.middle.x < middle.x : next.middle.y < middle.y;
    }
    return before;
}

static uint32_t join(Tree *tree, uint32_t first, uint32_t second) {
    uint32_t branch = take_branch(tree);
    Node *a = &tree->nodes.items[first];
    Node *b = &tree->nodes.items[second];
    a->parent = branch;
    b->parent = branch;
    tree->nodes.items[branch] = (Node){
        .box = box_union(a->box, b->box),
        .layers = a->layers | b->layers,
        .collides_with = a->collides_with | b->collides_with,
        .nature = a->nature | b->nature,
        .has_moved = a->has_moved | b->has_moved,
        .height = (uint8_t)(1 + (a->height > b->height ? a->height : b->height)),
        .children = {first, second},
    };
    return branch;
}

static uint32_t build(Tree *tree, Subtree *subtrees, uint32_t count, int depth) {
    if (count <= 2) {
        return count == 1 ? subtrees[0].node : join(tree, subtrees[0].node, subtrees[1].node);
    }
    uint32_t before = depth < DEEPEST_MIDDLE_SPLIT ? split_at_middle(subtrees, count) : 0;
    if (before == 0 || before == count) {
        before = count / 2;
    }
    uint32_t first = build(tree, subtrees, before, depth + 1);
    uint32_t second = build(tree, subtrees + before, count - before, depth + 1);
    return join(tree, first, second);
}

static void rebuild(Tree *tree, bool wholly) {
    take_apart(tree, wholly);
    tree->root = build(tree, tree->subtrees.items, tree->subtrees.count, 0);
    tree->nodes.items[tree->root].parent = NONE;
    if (wholly) {
        tree->moves = 0;
    }
}

static void refresh(Tree *tree) {
    if (tree->nodes.items[tree->root].is_stale) {
        rebuild(tree, tree->moves > (size_t)tree->leaf_count * MOVES_PER_LEAF_BEFORE_REBUILD);
    }
    if (tree->nodes.items[tree->root].height > MAX_HEIGHT) {
        rebuild(tree, true);
    }
}

enum { PAIRS_A_VISIT = 128 };

typedef struct PairSearch {
    Node *nodes;
    PairVisitor *visit;
    void *context;
    NodePair found[PAIRS_A_VISIT + 2];
    int found_count;
} PairSearch;

static inline bool may_pair(const Node *a, const Node *b) {
    return boxes_overlap(&a->box, &b->box) & (a->has_moved | b->has_moved) &
           ((a->nature | b->nature) == (SEEKS_PAIRS | NOT_HEAPED)) &
           ((a->layers & b->collides_with) != 0) & ((b->layers & a->collides_with) != 0);
}

/* Descends into the taller of each two nodes that may pair. Which do is hard to foresee, so every
 * pair is written down, and kept or not by arithmetic instead of a branch. */
static bool pair_between(PairSearch *search, uint32_t first, uint32_t second) {
    const Node *nodes = search->nodes;
    NodePair stack[2 * MAX_HEIGHT + 2];
    stack[0] = (NodePair){first, second};
    search->found[search->found_count] = (NodePair){first / 2, second / 2};
    int count = !is_leaf(first | second);
    int found = search->found_count + !count;
    while (count > 0 || found >= PAIRS_A_VISIT) {
        if (found >= PAIRS_A_VISIT) {
            if (!search->visit(search->context, search->found, found)) {
                return false;
            }
            found = 0;
            continue;
        }
        NodePair pair = stack[--count];
        uint32_t swap =
            (pair.first ^ pair.second) * (nodes[pair.first].height < nodes[pair.second].height);
        const Node *taller = &nodes[pair.first ^ swap];
        uint32_t other = pair.second ^ swap;
        for (int i = 0; i < 2; i++) {
            uint32_t child = taller->children[i];
            bool meet = may_pair(&nodes[child], &nodes[other]);
            bool are_leaves = is_leaf(child | other);
            stack[count] = (NodePair){child, other};
            count += meet & !are_leaves;
            search->found[found] = (NodePair){child / 2, other / 2};
            found += meet & are_leaves;
        }
    }
    search->found_count = found;
    return true;
}

static bool pair_within(PairSearch *search, uint32_t index) {
    Node *node = &search->nodes[index];
    if (node->has_moved && !is_leaf(index)) {
        uint32_t first = node->children[0];
        uint32_t second = node->children[1];
        bool meet = may_pair(&search->nodes[first], &search->nodes[second]);
        if ((meet && !pair_between(search, first, second)) || !pair_within(search, first) ||
            !pair_within(search, second)) {
            return false;
        }
    }
    node->has_moved = false;
    return true;
}

void tree_find_pairs(Tree *tree, PairVisitor *visit, void *context) {
    if (tree->leaf_count == 0) {
        return;
    }
    refresh(tree);
    PairSearch search;
    search.nodes = tree->nodes.items;
    search.visit = visit;
    search.context = context;
    search.found_count = 0;
    if (pair_within(&search, tree->root) && search.found_count > 0) {
        visit(context, search.found, search.found_count);
    }
}

void tree_mark_all_moved(Tree *tree) {
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        tree->nodes.items[i].has_moved = true;
    }
}

static void search_beneath(const Tree *tree, const TreeSearch *search, uint32_t index) {
    const Node *node = &tree->nodes.items[index];
    if (!(node->layers & search->layers) || !search->enters(search->context, &node->box)) {
        return;
    }
    if (is_leaf(index)) {
        search->visit(search->context, index / 2);
        return;
    }
    search_beneath(tree, search, node->children[0]);
    search_beneath(tree, search, node->children[1]);
}

void tree_search(Tree *tree, const TreeSearch *search) {
    if (tree->leaf_count > 0) {
        refresh(tree);
        search_beneath(tree, search, tree->root);
    }
}
