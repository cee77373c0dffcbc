/* Making and removing contacts, and mixing their materials. */
#include "collision/stretch.h"
#include "world.h"

static const double DEFAULT_FRICTION = 0.5;

bool contacts_make_room(mp_world *world, uint32_t more) {
    Memory *memory = &world->memory;
    return POOL_MAKE_ROOM(memory, world->contacts, more) &&
           ARRAY_RESERVE(memory, world->contact_edges,
                         SIDES * ((size_t)world->contacts.count + more)) &&
           ARRAY_RESERVE(memory, world->contact_briefs, (size_t)world->contacts.count + more) &&
           bitset_reserve(memory, &world->near, world->contacts.capacity) &&
           bitset_reserve(memory, &world->closing, world->contacts.capacity);
}

/* A is a stretch of a curve, the flatter if both are, and otherwise the piece with more points. */
static bool comes_before(const Piece *one, const Piece *other) {
    if (is_stretch(one) && is_stretch(other)) {
        return one->curvature < other->curvature;
    }
    return is_stretch(one) || (!is_stretch(other) && one->count > other->count);
}

/* A length for tolerances to follow, where neither body is dynamic. */
static double span_of_piece(const Piece *piece) {
    return piece->size > 0 ? piece->size : max_of(vec_length(piece->half_extent), FLT_MIN);
}

static double mix_friction(double a, double b) {
    if (a == MP_UNSET || b == MP_UNSET) {
        return a == b ? DEFAULT_FRICTION : max_of(a, b);
    }
    return a == b ? a : sqrt(a) * sqrt(b);
}

static double friction_of(const Material *material, bool is_stuck) {
    return is_stuck && material->static_friction != MP_UNSET ? material->static_friction
                                                             : material->friction;
}

double contact_friction(const mp_world *world, const Contact *contact, bool is_stuck) {
    return mix_friction(friction_of(&contact_piece(world, contact, SIDE_A)->material, is_stuck),
                        friction_of(&contact_piece(world, contact, SIDE_B)->material, is_stuck));
}

void contact_create(mp_world *world, uint32_t first_proxy, uint32_t second_proxy, uint8_t feature) {
    const Piece *first = proxy_piece(&world->broad_phase, world->bodies.items, first_proxy);
    const Piece *second = proxy_piece(&world->broad_phase, world->bodies.items, second_proxy);
    bool swaps = comes_before(second, first);
    const Piece *const pieces[SIDES] = {swaps ? second : first, swaps ? first : second};
    uint32_t index = POOL_TAKE(world->contacts);
    Contact *contact = &world->contacts.items[index];
    ContactBrief brief = {.leeway = -1};
    *contact = (Contact){
        .size = INFINITY,
        .tally = NONE,
        .feature = feature,
        .proxies = {swaps ? second_proxy : first_proxy, swaps ? first_proxy : second_proxy}};
    for (int side = 0; side < SIDES; side++) {
        contact->bodies[side] = world->broad_phase.proxies.items[contact->proxies[side]].body;
        Body *body = &world->bodies.items[contact->bodies[side]];
        const Piece *piece = pieces[side];
        edge_link(&world->contact_edges, &body->first_contact, edge_of(index, side));
        contact->is_on_curve |= piece->kind == MP_SHAPE_CURVE;
        contact->has_sensor |= piece->is_sensor;
        if (is_dynamic(body)) {
            contact->size = (float)min_of(contact->size, piece->size);
        }
        contact->is_bouncy |= piece->material.restitution > 0 || body->form->is_sticky;
        brief.bodies[side] = contact->bodies[side];
        contact->has_belt_or_rolling |=
            piece->material.rolling_resistance > 0 || piece->material.surface_speed != 0;
    }
    if (contact->has_sensor && isinf(contact->size)) {
        contact->size = (float)min_of(span_of_piece(first), span_of_piece(second));
    }
    contact->friction =
        mix_friction(pieces[SIDE_A]->material.friction, pieces[SIDE_B]->material.friction);
    contact->has_static_friction = world->broad_phase.has_static_friction &&
                                   contact_friction(world, contact, true) > contact->friction;
    contact->is_ignored =
        joints_forbid_collision(world, contact->bodies[SIDE_A], contact->bodies[SIDE_B]);
    world->contact_briefs.items[index] = brief;
    bitset_add(&world->contacts.slots.awake, index);
}

void contact_destroy(mp_world *world, uint32_t index) {
    const Contact *contact = &world->contacts.items[index];
    for (int side = 0; side < SIDES; side++) {
        Body *body = &world->bodies.items[contact->bodies[side]];
        edge_unlink(&world->contact_edges, &body->first_contact, edge_of(index, side));
    }
    pair_set_remove(&world->broad_phase.pairs,
                    pair_key(contact->proxies[SIDE_A], contact->proxies[SIDE_B], contact->feature));
    bitset_remove(&world->near, index);
    bitset_remove(&world->closing, index);
    POOL_RELEASE(world->contacts, index);
}

bool contact_has_parted(const mp_world *world, const Contact *contact) {
    const Tree *tree = &world->broad_phase.tree;
    return !boxes_overlap(&tree_leaf(tree, contact->proxies[SIDE_A])->box,
                          &tree_leaf(tree, contact->proxies[SIDE_B])->box);
}

void contacts_destroy_parted(mp_world *world) {
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->contacts.slots.used) {
        if (contact_has_parted(world, &world->contacts.items[index])) {
            contact_destroy(world, index);
        }
    }
}

void contacts_expire(mp_world *world, uint32_t body) {
    FOR_EACH_EDGE(edge, world->contact_edges, world->bodies.items[body].first_contact) {
        Contact *contact = &world->contacts.items[edge_item(edge)];
        world->contact_briefs.items[edge_item(edge)].leeway = -1;
        contact->is_ignored =
            joints_forbid_collision(world, body, contact->bodies[edge_far_side(edge)]);
        bitset_add(&world->contacts.slots.awake, edge_item(edge));
    }
}

void contacts_scale_forces(mp_world *world, double factor) {
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->contacts.slots.awake) {
        Contact *contact = &world->contacts.items[index];
        contact->points[0].force *= factor;
        contact->points[1].force *= factor;
        contact->friction_force *= factor;
        contact->rolling_torque *= (float)factor;
    }
}

double contact_restitution(const mp_world *world, const Contact *contact) {
    return max_of(contact_piece(world, contact, SIDE_A)->material.restitution,
                  contact_piece(world, contact, SIDE_B)->material.restitution);
}

double contact_belt_speed(const mp_world *world, const Contact *contact) {
    return contact_piece(world, contact, SIDE_A)->material.surface_speed +
           contact_piece(world, contact, SIDE_B)->material.surface_speed;
}

/* A wire rolls on its curve if its body is free, and never on its thickness. */
static double rolling_radius(const mp_world *world, const Contact *contact, int side) {
    const Piece *piece = contact_piece(world, contact, side);
    if (!is_stretch(piece)) {
        return piece->radius;
    }
    bool rolls = piece->curvature > 0 && is_dynamic(&world->bodies.items[contact->bodies[side]]);
    return rolls ? 1 / piece->curvature + piece->radius : 0;
}

double contact_rolling_arm(const mp_world *world, const Contact *contact) {
    const Piece *a = contact_piece(world, contact, SIDE_A);
    const Piece *b = contact_piece(world, contact, SIDE_B);
    /* What rolls is the smaller of the round pieces, if there is one. */
    double of_a = rolling_radius(world, contact, SIDE_A);
    double of_b = rolling_radius(world, contact, SIDE_B);
    double radius = min_of(of_a, of_b) > 0 ? min_of(of_a, of_b) : max_of(of_a, of_b);
    return max_of(a->material.rolling_resistance, b->material.rolling_resistance) *
           (radius > 0 ? radius : contact->size / 2);
}
