#include "world.h"

#include <base/mix.h>
#include <string.h>

/* A cell is no wider than its pieces, so a tight pile has about four in one. */
enum { MOST_IN_A_PILE = 8, PARTNERS = 2, STEPS_BETWEEN = 8 };

size_t heaps_pair_bound(const mp_world *world) {
    enum { ALWAYS_AFFORDED = 100000, MOST_FOR_A_PIECE = 16 };
    const BroadPhase *phase = &world->broad_phase;
    /* Just after a census, only what is new counts. */
    size_t known = world->effort.steps < phase->heaps.next_step ? phase->pairs.count : 0;
    return known + ALWAYS_AFFORDED + MOST_FOR_A_PIECE * (size_t)phase->proxies.count;
}

bool heaps_are_stale(const mp_world *world) {
    const Heaps *heaps = &world->broad_phase.heaps;
    return heaps->exist && world->effort.steps >= heaps->next_step;
}

/* Only pieces of like size and the same layers share a cell. */
static uint64_t hash_of_cell(const Node *leaf, double size) {
    int exponent = 0;
    frexp(size, &exponent);
    double side = ldexp(0.5, exponent);
    Vec2 middle = vec_lerp(leaf->box.low, leaf->box.high, 0.5);
    /* Adding zero turns -0 into 0. */
    const double cell[] = {side, floor(middle.x / side) + 0.0, floor(middle.y / side) + 0.0};
    uint64_t words[] = {0, 0, 0, leaf->layers, leaf->collides_with};
    memcpy(words, cell, sizeof cell);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = mix(hash, words[i]);
    }
    return hash;
}

static uint32_t proxy_of(PairKey entry) {
    return (uint32_t)(entry % MAX_PROXIES);
}

static void list_pieces(BroadPhase *phase, const Body *bodies) {
    phase->heaps.census.count = 0;
    uint32_t proxy = 0;
    FOR_EACH_MEMBER(proxy, phase->proxies.slots.used) {
        const Piece *piece = proxy_piece(phase, bodies, proxy);
        const Node *leaf = tree_leaf(&phase->tree, proxy);
        if (is_dynamic(&bodies[phase->proxies.items[proxy].body]) && !piece->is_sensor &&
            (leaf->layers & leaf->collides_with) != 0) {
            ARRAY_PUSH(phase->heaps.census, hash_of_cell(leaf, piece->size) << PROXY_BITS | proxy);
        }
    }
    pair_keys_sort(phase->heaps.census.items, phase->heaps.census.count);
}

static uint32_t body_of(const BroadPhase *phase, PairKey entry) {
    return phase->proxies.items[proxy_of(entry)].body;
}

static bool mark_cell(mp_world *world, const PairKey *cell, uint32_t count, PairVisitor *visit,
                      void *context) {
    BroadPhase *phase = &world->broad_phase;
    uint32_t bodies = 1;
    for (uint32_t i = 1; i < count; i++) {
        bodies += body_of(phase, cell[i]) != body_of(phase, cell[i - 1]);
    }
    bool is_heap = bodies > MOST_IN_A_PILE;
    for (uint32_t i = 0; i < count; i++) {
        tree_set_nature(&phase->tree, proxy_of(cell[i]), SEEKS_PAIRS | (is_heap ? 0 : NOT_HEAPED));
        for (uint32_t k = i + 1; is_heap && k < count && k <= i + PARTNERS; k++) {
            if (!visit(context, &(NodePair){proxy_of(cell[i]), proxy_of(cell[k])}, 1)) {
                return false;
            }
        }
    }
    if (is_heap) {
        phase->heaps.exist = true;
        note_shortcut(world, MP_SHORTCUT_THINNED_HEAP, GROUND, body_of(phase, cell[0]));
    }
    return true;
}

bool heaps_take_census(mp_world *world, PairVisitor *visit, void *context) {
    BroadPhase *phase = &world->broad_phase;
    Heaps *heaps = &phase->heaps;
    if (!ARRAY_RESERVE(&world->memory, heaps->census, phase->proxies.count)) {
        return false;
    }
    list_pieces(phase, world->bodies.items);
    heaps->exist = false;
    const PairKey *all = heaps->census.items;
    for (uint32_t first = 0, end = 0; first < heaps->census.count; first = end) {
        while (end < heaps->census.count && all[end] >> PROXY_BITS == all[first] >> PROXY_BITS) {
            end++;
        }
        if (!mark_cell(world, all + first, end - first, visit, context)) {
            heaps->exist = true; /* so that it is taken again */
            return false;
        }
    }
    heaps->next_step = world->effort.steps + STEPS_BETWEEN;
    return true;
}
