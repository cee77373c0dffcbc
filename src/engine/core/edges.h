/* Lists of the contacts, or the joints, of each body. Item n has two edges: 2n in the list of its
 * body A, and 2n + 1 in the list of its body B. */
#ifndef MOONPHYS_EDGES_H
#define MOONPHYS_EDGES_H

#include "core/memory.h"

enum { SIDE_A, SIDE_B, SIDES };

typedef struct Edge {
    uint32_t next, previous;
} Edge;

typedef ARRAY(Edge) Edges;

static inline uint32_t edge_of(uint32_t item, int side) {
    return item * SIDES + (uint32_t)side;
}

static inline uint32_t edge_item(uint32_t edge) {
    return edge / SIDES;
}

static inline int edge_side(uint32_t edge) {
    return (int)(edge % SIDES);
}

static inline int edge_far_side(uint32_t edge) {
    return SIDE_B - edge_side(edge);
}

static inline void edge_link(Edges *edges, uint32_t *first, uint32_t edge) {
    edges->items[edge] = (Edge){.next = *first, .previous = NONE};
    if (*first != NONE) {
        edges->items[*first].previous = edge;
    }
    *first = edge;
}

static inline void edge_unlink(Edges *edges, uint32_t *first, uint32_t edge) {
    Edge gone = edges->items[edge];
    *(gone.previous == NONE ? first : &edges->items[gone.previous].next) = gone.next;
    if (gone.next != NONE) {
        edges->items[gone.next].previous = gone.previous;
    }
}

#define FOR_EACH_EDGE(edge, edges, first)                                                          \
    for (uint32_t edge = (first); (edge) != NONE; (edge) = (edges).items[edge].next)

#endif
