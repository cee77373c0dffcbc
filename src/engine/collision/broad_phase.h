/* Finds the pairs of pieces that are near each other. Each piece has a proxy in the tree with a box
 * larger than it needs, and only a piece that outgrows its box looks for new pairs. */
#ifndef MOONPHYS_BROAD_PHASE_H
#define MOONPHYS_BROAD_PHASE_H

#include "bodies/body.h"
#include "collision/heaps.h"
#include "collision/pair_set.h"
#include "collision/tree.h"
#include "core/pool.h"

typedef struct Proxy {
    uint32_t body, piece;
    uint32_t next; /* of the same body */
} Proxy;

typedef struct BroadPhase {
    POOL(Proxy) proxies;
    Tree tree;
    PairSet pairs;
    ARRAY(PairKey) new_pairs;
    Heaps heaps;
    bool has_unfitted; /* bodies that collide with nothing, and have moved */
    bool has_curves, has_static_friction, has_sensors; /* or ever had */
    double stray; /* how far the last step may have taken a piece out of its box */
} BroadPhase;

static inline const Piece *proxy_piece(const BroadPhase *phase, const Body *bodies,
                                       uint32_t proxy) {
    const Proxy *own = &phase->proxies.items[proxy];
    return &bodies[own->body].form->pieces[own->piece];
}

bool broad_phase_make_room(mp_world *world, uint32_t pieces);
void broad_phase_add_body(mp_world *world, uint32_t body);
void broad_phase_remove_body(mp_world *world, uint32_t body);

/* Makes a body's boxes hold it from `start` seconds into the stride until `end`. */
void broad_phase_fit_path(mp_world *world, uint32_t body, double start, double end);

/* Makes a body's boxes hold it where it stands. */
void broad_phase_fit_pose(mp_world *world, uint32_t body);

/* Makes every awake body's boxes hold it throughout the coming stride. */
void broad_phase_begin_stride(mp_world *world);

/* Does so too for bodies that collide with nothing, whose boxes only a query needs. */
void broad_phase_fit_all(mp_world *world);

/* Makes a contact for each pair of boxes that newly overlap. */
mp_status broad_phase_find_pairs(mp_world *world);

#endif
