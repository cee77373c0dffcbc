#include "world.h"

Bearing bearing_of_means(const Contact *contact, double seconds) {
    const MeanForces *mean = &contact->mean;
    return (Bearing){.normal = {mean->normal[0] * seconds, mean->normal[1] * seconds},
                     .friction = mean->friction * seconds,
                     .gaps = {contact->points[0].gap, contact->points[1].gap}};
}

Vec2 contact_place(const mp_world *world, const Contact *contact, int point, double time) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    int side = b->inverse_mass >= a->inverse_mass ? SIDE_B : SIDE_A;
    const Body *carrier = side == SIDE_B ? b : a;
    Vec2 center = vec_advance(carrier->position, velocity_at(carrier, time / 2).linear, time);
    return vec_add(center, contact_arm(contact, point, side));
}

static void tally_add(const mp_world *world, const Contact *contact, const Bearing *bearing,
                      Tally *tally) {
    double load = bearing->normal[0] + bearing->normal[1];
    for (int i = 0; i < contact->count; i++) {
        TalliedPoint *point = &tally->points[i];
        double impulse = bearing->normal[i];
        if (impulse > 0 || vec_is_zero(point->pressing)) {
            point->place = contact_place(world, contact, i, bearing->time);
            point->gap = bearing->gaps[i];
        }
        double share = load > 0 ? impulse / load : i == 0;
        point->pressing = vec_advance(point->pressing, contact->normal, impulse);
        point->rubbing =
            vec_advance(point->rubbing, vec_left(contact->normal), bearing->friction * share);
    }
}

Tally contact_mean_forces(const mp_world *world, uint32_t contact) {
    const Contact *own = &world->contacts.items[contact];
    Tally tally = {contact, {{.gap = INFINITY}, {.gap = INFINITY}}};
    if (own->tally != NONE) {
        tally = world->tallies.items[own->tally];
        for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
            tally.points[i].pressing = vec_scale(tally.points[i].pressing, world->step_rate);
            tally.points[i].rubbing = vec_scale(tally.points[i].rubbing, world->step_rate);
        }
    } else if (own->is_sensed) {
        tally.points[0].gap = own->points[0].gap;
        tally.points[0].place =
            vec_add(world->bodies.items[own->bodies[SIDE_B]].position, contact_arm(own, 0, SIDE_B));
    } else {
        Bearing means = bearing_of_means(own, 1);
        tally_add(world, own, &means, &tally);
    }
    return tally;
}

bool contact_tally(mp_world *world, uint32_t contact, const Bearing *bearing) {
    Contact *own = &world->contacts.items[contact];
    if (bearing->normal[0] + bearing->normal[1] == 0 && bearing->friction == 0) {
        return true;
    }
    if (own->tally == NONE) {
        if (!ARRAY_MAKE_ROOM(&world->memory, world->tallies, 1)) {
            return false;
        }
        own->tally = world->tallies.count;
        ARRAY_PUSH(world->tallies, (Tally){contact, {{.gap = INFINITY}, {.gap = INFINITY}}});
    }
    tally_add(world, own, bearing, &world->tallies.items[own->tally]);
    return true;
}

static bool add_means(mp_world *world, uint32_t contact) {
    Bearing bearing = bearing_of_means(&world->contacts.items[contact], world->stride.seconds);
    return contact_tally(world, contact, &bearing);
}

bool tallies_add_stride(mp_world *world) {
    bool has_room = true;
    if (world->strides.span < WHOLE_STEP) {
        for (uint32_t i = 0; has_room && i < world->islands.links.count; i++) {
            has_room = add_means(world, world->islands.links.items[i].contact);
        }
        return has_room;
    }
    for (uint32_t i = 0; i < world->tallies.count; i++) {
        if (bitset_has(&world->near, world->tallies.items[i].contact)) {
            add_means(world, world->tallies.items[i].contact);
        }
    }
    return true;
}

void tallies_clear(mp_world *world) {
    for (uint32_t i = 0; i < world->tallies.count; i++) {
        world->contacts.items[world->tallies.items[i].contact].tally = NONE;
    }
    world->tallies.count = 0;
}
