/* Lists contacts for the caller. */
#include "core/sized.h"
#include "world.h"

/* A point that bore no force still touches if its gap is under this share of size. */
static const double TOUCHING_GAP = 1e-4;

#define LEAST_CONTACT SIZE_THROUGH(mp_contact, friction_force)

/* Lists a contact's points, with the body on `side_b` as B. */
static void list_points(const mp_world *world, const Contact *contact, int side_b, Listing *list) {
    int side_a = SIDE_B - side_b;
    const Body *a = &world->bodies.items[contact->bodies[side_a]];
    const Body *b = &world->bodies.items[contact->bodies[side_b]];
    /* The point is placed on a dynamic body, the smaller if both are, where it moves least. */
    int carrier = b->inverse_mass >= a->inverse_mass ? side_b : side_a;
    Vec2 center = world->bodies.items[contact->bodies[carrier]].position;
    Vec2 surface = vec_advance(center, contact->normal, contact->depth[carrier]);
    double total = (double)contact->mean.normal[0] + contact->mean.normal[1];
    for (int i = 0; i < contact->count; i++) {
        const ContactPoint *point = &contact->points[i];
        double force = contact->mean.normal[i];
        if (force <= 0 && point->gap > TOUCHING_GAP * contact->size) {
            continue;
        }
        mp_contact report = {
            .body_a = body_handle(world, contact->bodies[side_a]),
            .body_b = body_handle(world, contact->bodies[side_b]),
            .tag_a = a->tag,
            .tag_b = b->tag,
            .point = vec_advance(surface, vec_left(contact->normal), -point->lever[carrier]),
            .normal = side_b == SIDE_B ? contact->normal : vec_negate(contact->normal),
            .gap = point->gap,
            .normal_force = force,
            .friction_force = force > 0 ? contact->mean.friction * force / total : 0,
        };
        listing_add(list, &report, sizeof report);
    }
}

mp_status mp_world_get_contacts(const mp_world *world, mp_contact *contacts, size_t element_size,
                                size_t capacity, size_t *count) {
    Listing list = {contacts, element_size, capacity, 0};
    if (!world || !count || !listing_is_valid(&list, LEAST_CONTACT)) {
        return MP_ERROR_ARGUMENT;
    }
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->contacts.slots.used) {
        list_points(world, &world->contacts.items[index], SIDE_B, &list);
    }
    *count = list.count;
    return MP_OK;
}

mp_status mp_body_get_contacts(const mp_world *world, mp_body body, mp_contact *contacts,
                               size_t element_size, size_t capacity, size_t *count) {
    Listing list = {contacts, element_size, capacity, 0};
    if (!count || !listing_is_valid(&list, LEAST_CONTACT)) {
        return MP_ERROR_ARGUMENT;
    }
    mp_status status = body_check(world, body);
    if (status != MP_OK) {
        return status;
    }
    FOR_EACH_EDGE(edge, world->contact_edges, world->bodies.items[body.index].first_contact) {
        list_points(world, &world->contacts.items[edge_item(edge)], edge_side(edge), &list);
    }
    *count = list.count;
    return MP_OK;
}
