#include "collision/meeting.h"
#include "world.h"

/* A new box has this much to spare all round, as a share of the piece's breadth... */
static const double SPARE_SHARE = 0.1;
/* ...and reaches this many strides further along its way, up to its own span. */
static const double SPARE_STRIDES = 1.5;
/* A box with this many times the span that it would be given now is replaced. */
static const double OVERSIZE = 2;

/* The piece's box at `start`, grown to hold it until `end`. */
static Box path_box(const Body *body, const Piece *piece, Rotation rotation, double start,
                    double end) {
    Vec2 velocity = body->velocity.linear;
    Vec2 center = vec_advance(body->position, velocity, start);
    double across = fabs(rotation.cosine);
    double along = fabs(rotation.sine);
    Vec2 half = {across * piece->half_extent.x + along * piece->half_extent.y,
                 along * piece->half_extent.x + across * piece->half_extent.y};
    double turn = min_of(fabs(body->velocity.angular) * (end - start), 2);
    double margin = piece->radius + turn * piece->swing;
    if (is_dynamic(body)) {
        double veer = twist_bound(body->acceleration, piece->swing) * end * end;
        margin += CONTACT_MARGIN * piece->size + veer;
    }
    Box box = box_around(vec_add(center, vec_rotate(rotation, piece->middle)), half);
    return box_swept(box_grown(box, margin), vec_scale(velocity, end - start));
}

static Box with_spare(const mp_world *world, const Body *body, const Piece *piece, Box needed) {
    Twist motion = body->velocity;
    if (!is_dynamic(body) && twist_is_zero(motion)) {
        return needed;
    }
    double length = max_of(piece->half_extent.x, piece->half_extent.y);
    Box box = box_grown(needed, SPARE_SHARE * max_of(piece->size, length));
    double travel = twist_bound(motion, 0) * SPARE_STRIDES * world->stride.seconds;
    double share = travel > box_span(box) ? box_span(box) / travel : 1;
    return box_swept(box, vec_scale(motion.linear, share * SPARE_STRIDES * world->stride.seconds));
}

bool broad_phase_make_room(mp_world *world, uint32_t pieces) {
    BroadPhase *phase = &world->broad_phase;
    return phase->proxies.count + pieces <= MAX_PROXIES &&
           POOL_MAKE_ROOM(&world->memory, phase->proxies, pieces) &&
           tree_reserve(&world->memory, &phase->tree, phase->proxies.count + pieces);
}

void broad_phase_add_body(mp_world *world, uint32_t body) {
    BroadPhase *phase = &world->broad_phase;
    Body *owner = &world->bodies.items[body];
    const Form *form = owner->form;
    for (uint32_t i = 0; i < form->piece_count; i++) {
        uint32_t proxy = POOL_TAKE(phase->proxies);
        phase->proxies.items[proxy] = (Proxy){body, i, owner->first_proxy};
        owner->first_proxy = proxy;
        Box needed = path_box(owner, &form->pieces[i], owner->rotation, 0, 0);
        Node leaf = {.box = with_spare(world, owner, &form->pieces[i], needed),
                     .layers = form->layers,
                     .collides_with = form->collides_with,
                     .nature = NOT_HEAPED |
                               (is_dynamic(owner) || form->pieces[i].is_sensor ? SEEKS_PAIRS : 0)};
        phase->has_curves |= is_stretch(&form->pieces[i]);
        phase->has_static_friction |= form->pieces[i].material.static_friction != MP_UNSET;
        phase->has_sensors |= form->pieces[i].is_sensor;
        tree_insert(&phase->tree, proxy, &leaf);
    }
}

void broad_phase_remove_body(mp_world *world, uint32_t body) {
    BroadPhase *phase = &world->broad_phase;
    uint32_t proxy = world->bodies.items[body].first_proxy;
    for (; proxy != NONE; proxy = phase->proxies.items[proxy].next) {
        tree_remove(&phase->tree, proxy);
        POOL_RELEASE(phase->proxies, proxy);
    }
}

/* Returns how much room the needed box has in the one that the proxy then holds. */
static double fit_proxy(mp_world *world, const Body *body, uint32_t proxy, Rotation rotation,
                        double start, double end) {
    BroadPhase *phase = &world->broad_phase;
    const Piece *piece = &body->form->pieces[phase->proxies.items[proxy].piece];
    Box needed = path_box(body, piece, rotation, start, end);
    Box held = tree_leaf(&phase->tree, proxy)->box;
    double room = box_room(held, needed);
    if (room >= 0 && box_span(held) <= OVERSIZE * box_span(needed)) {
        return room;
    }
    Box fresh = with_spare(world, body, piece, needed);
    if (room >= 0 && box_span(held) <= OVERSIZE * box_span(fresh)) {
        return room;
    }
    tree_move(&phase->tree, proxy, fresh);
    return box_room(fresh, needed);
}

void broad_phase_fit_path(mp_world *world, uint32_t body, double start, double end) {
    const Body *owner = &world->bodies.items[body];
    Rotation rotation = body_rotation_at(owner, start);
    double room = FLT_MAX;
    uint32_t proxy = owner->first_proxy;
    for (; proxy != NONE; proxy = world->broad_phase.proxies.items[proxy].next) {
        room = min_of(room, fit_proxy(world, owner, proxy, rotation, start, end));
    }
    world->briefs.items[body].room = (float)room;
}

void broad_phase_fit_pose(mp_world *world, uint32_t body) {
    broad_phase_fit_path(world, body, 0, 0);
}

/* Takes the last stride's movement from the room; true if the next will not use up the rest. */
static bool keeps_room(const Body *body, BodyBrief *brief, double seconds) {
    double veer = twist_bound(body->acceleration, body->form->swing) * seconds * seconds;
    brief->room -= movement_size(brief->last);
    return movement_size(brief->next) + veer <= brief->room;
}

void broad_phase_begin_stride(mp_world *world) {
    double seconds = world->stride.seconds;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        const Body *body = &world->bodies.items[index];
        BodyBrief *brief = &world->briefs.items[index];
        prefetch_body_after(world, index);
        if (body->form->collides_with == 0) {
            world->broad_phase.has_unfitted = true;
            continue;
        }
        brief->next = movement_of(body, twist_scale(velocity_at(body, seconds / 2), seconds));
        if (!keeps_room(body, brief, seconds)) {
            broad_phase_fit_path(world, index, 0, seconds);
        }
    }
}

void broad_phase_fit_all(mp_world *world) {
    if (!world->broad_phase.has_unfitted) {
        return;
    }
    world->broad_phase.has_unfitted = false;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        if (world->bodies.items[index].form->collides_with == 0) {
            broad_phase_fit_pose(world, index);
        }
    }
}

typedef struct PairHunt {
    mp_world *world;
    size_t most_pairs;
    mp_status status;
} PairHunt;

static inline bool note_pair(PairHunt *hunt, uint32_t first, uint32_t second, unsigned feature) {
    mp_world *world = hunt->world;
    BroadPhase *phase = &world->broad_phase;
    PairKey key = pair_key(first, second, feature);
    if (pair_set_has(&phase->pairs, key) ||
        phase->proxies.items[first].body == phase->proxies.items[second].body) {
        return true;
    }
    if (phase->pairs.count >= hunt->most_pairs) {
        hunt->status = MP_ERROR_LIMIT;
        return false;
    }
    if (!ARRAY_MAKE_ROOM(&world->memory, phase->new_pairs, 1) ||
        !pair_set_make_room(&world->memory, &phase->pairs, 1)) {
        hunt->status = MP_ERROR_MEMORY;
        return false;
    }
    pair_set_add(&phase->pairs, key);
    ARRAY_PUSH(phase->new_pairs, key);
    return true;
}

static unsigned count_features(const mp_world *world, NodePair pair) {
    const Piece *first = proxy_piece(&world->broad_phase, world->bodies.items, pair.first);
    const Piece *second = proxy_piece(&world->broad_phase, world->bodies.items, pair.second);
    return (unsigned)(is_stretch(first) ? feature_count(first, second)
                                        : feature_count(second, first));
}

static bool note_pairs(void *context, const NodePair *leaves, int count) {
    PairHunt *hunt = context;
    for (int i = 0; i < count; i++) {
        pair_set_prefetch(&hunt->world->broad_phase.pairs,
                          pair_key(leaves[i].first, leaves[i].second, 0));
    }
    for (int i = 0; i < count; i++) {
        if (!note_pair(hunt, leaves[i].first, leaves[i].second, 0)) {
            return false;
        }
    }
    for (int i = 0; hunt->world->broad_phase.has_curves && i < count; i++) {
        for (unsigned feature = count_features(hunt->world, leaves[i]) - 1; feature > 0;
             feature--) {
            if (!note_pair(hunt, leaves[i].first, leaves[i].second, feature)) {
                return false;
            }
        }
    }
    return true;
}

static mp_status hunt_pairs(mp_world *world, size_t most_pairs, bool takes_census) {
    BroadPhase *phase = &world->broad_phase;
    PairHunt hunt = {world, most_pairs, MP_OK};
    if (!takes_census || heaps_take_census(world, note_pairs, &hunt)) {
        tree_find_pairs(&phase->tree, note_pairs, &hunt);
    } else if (hunt.status == MP_OK) {
        hunt.status = MP_ERROR_MEMORY;
    }
    uint32_t count = phase->new_pairs.count;
    if (hunt.status == MP_OK && count > 0 && !contacts_make_room(world, count)) {
        hunt.status = MP_ERROR_MEMORY;
    }
    if (hunt.status != MP_OK) {
        for (uint32_t i = 0; i < count; i++) {
            pair_set_remove(&phase->pairs, phase->new_pairs.items[i]);
        }
        phase->new_pairs.count = 0;
        if (takes_census) { /* its pairs are gone too */
            phase->heaps.next_step = 0;
        }
        tree_mark_all_moved(&phase->tree);
        return hunt.status;
    }
    /* In order, so that neither the tree's shape nor a query that refreshed it changes a result. */
    pair_keys_sort(phase->new_pairs.items, count);
    for (uint32_t i = 0; i < count; i++) {
        PairKey key = phase->new_pairs.items[i];
        contact_create(world, (uint32_t)(key >> 32) % MAX_PROXIES, (uint32_t)key % MAX_PROXIES,
                       pair_feature(key));
    }
    phase->new_pairs.count = 0;
    if (phase->pairs.count > world->effort.most_pairs) {
        world->effort.most_pairs = phase->pairs.count;
    }
    return MP_OK;
}

mp_status broad_phase_find_pairs(mp_world *world) {
    size_t limit = world->settings.max_pairs;
    size_t bound = heaps_pair_bound(world);
    bool is_stale = heaps_are_stale(world);
    if (is_stale || bound >= limit) {
        return hunt_pairs(world, limit, is_stale);
    }
    mp_status status = hunt_pairs(world, bound, false);
    return status == MP_ERROR_LIMIT ? hunt_pairs(world, limit, true) : status;
}
