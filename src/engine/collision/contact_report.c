/* Lists contacts for the caller. */
#include "core/sized.h"
#include "world.h"

#define LEAST_CONTACT SIZE_THROUGH(mp_contact, friction_force)

/* Completes a report whose normal is from A toward B, and lists it with `side_b`'s body as B. */
static void list_report(const mp_world *world, const uint32_t bodies[SIDES], int side_b,
                        mp_contact report, Listing *list) {
    uint32_t a = bodies[SIDE_B - side_b];
    uint32_t b = bodies[side_b];
    report.body_a = body_handle(world, a);
    report.body_b = body_handle(world, b);
    report.tag_a = world->bodies.items[a].tag;
    report.tag_b = world->bodies.items[b].tag;
    report.normal = side_b == SIDE_B ? report.normal : vec_negate(report.normal);
    listing_add(list, &report, sizeof report);
}

/* Lists a contact's points, with the body on `side_b` as B. */
static void list_points(const mp_world *world, uint32_t index, int side_b, Listing *list) {
    const Contact *contact = &world->contacts.items[index];
    if (contact->tally == NONE && contact->count == 0 && !contact->is_sensed) {
        return;
    }
    Tally tally = smooth_contact_forces(world, index);
    for (const TalliedPoint *point = tally.points; point < tally.points + MAX_MANIFOLD_POINTS;
         point++) {
        if (vec_is_zero(point->pressing) && vec_is_zero(point->rubbing) &&
            point->gap > CONTACT_TOUCH / world->stride.fineness * contact->size) {
            continue;
        }
        Vec2 normal = vec_unit_or(point->pressing, contact->normal);
        mp_contact report = {
            .point = point->place,
            .normal = normal,
            .gap = point->gap,
            .normal_force = vec_dot(normal, vec_add(point->pressing, point->rubbing)),
            .friction_force = vec_cross(normal, point->rubbing),
        };
        list_report(world, contact->bodies, side_b, report, list);
    }
}

/* A bond has taken the place of a contact, and may pull as well as press. */
static void list_bond(const mp_world *world, const Joint *joint, int side_b, Listing *list) {
    if (!joint->is_bond) {
        return;
    }
    const Body *carrier = &world->bodies.items[joint->bodies[SIDE_A]];
    Vec2 normal = vec_rotate(carrier->rotation, joint->axis);
    Vec2 force = smooth_joint_load(world, joint).forces[SIDE_B];
    mp_contact report = {
        .point = vec_add(carrier->position, vec_rotate(carrier->rotation, joint->arms[SIDE_A])),
        .normal = normal,
        .normal_force = vec_dot(normal, force),
        .friction_force = vec_cross(normal, force),
    };
    list_report(world, joint->bodies, side_b, report, list);
}

mp_status mp_world_get_contacts(const mp_world *world, mp_contact *contacts, size_t element_size,
                                size_t capacity, size_t *count) {
    Listing list = {contacts, element_size, capacity, 0};
    if (!world || !NEED_LISTING(world, contacts, &list, LEAST_CONTACT, count)) {
        return MP_ERROR_ARGUMENT;
    }
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->contacts.slots.used) {
        list_points(world, index, SIDE_B, &list);
    }
    FOR_EACH_MEMBER(index, world->joints.slots.used) {
        list_bond(world, &world->joints.items[index], SIDE_B, &list);
    }
    *count = list.count;
    return MP_OK;
}

mp_status mp_body_get_contacts(const mp_world *world, mp_body body, mp_contact *contacts,
                               size_t element_size, size_t capacity, size_t *count) {
    Listing list = {contacts, element_size, capacity, 0};
    if (!NEED_LISTING(world, contacts, &list, LEAST_CONTACT, count)) {
        return MP_ERROR_ARGUMENT;
    }
    mp_status status = body_check(world, body);
    if (status != MP_OK) {
        return status;
    }
    FOR_EACH_EDGE(edge, world->contact_edges, world->bodies.items[body.index].first_contact) {
        list_points(world, edge_item(edge), edge_side(edge), &list);
    }
    FOR_EACH_EDGE(edge, world->joint_edges, world->bodies.items[body.index].first_joint) {
        list_bond(world, &world->joints.items[edge_item(edge)], edge_side(edge), &list);
    }
    *count = list.count;
    return MP_OK;
}
