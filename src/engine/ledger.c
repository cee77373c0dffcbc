#include "core/sized.h"
#include "world.h"

static Twist momentum_of(const Body *body, Twist velocity) {
    return (Twist){vec_scale(velocity.linear, body->mass), velocity.angular * body_inertia(body)};
}

double heat_of_damping(const Body *body, Twist undamped, Twist kick, Twist damped) {
    Twist twice_mean = twist_add(twist_sub(undamped, kick), damped);
    return twist_dot(momentum_of(body, twist_sub(undamped, damped)), twice_mean) / 2;
}

void ledger_count_stop(mp_world *world, const Body *body) {
    world->ledger.heat += twist_dot(momentum_of(body, body->velocity), body->velocity) / 2;
}

/* What the impulses do to the two bodies, if those move so. */
static double work_of(const Contact *contact, const Bearing *bearing, double rolling, Twist a,
                      Twist b) {
    double work =
        bearing->friction * contact_slip(contact, a, b) + rolling * (b.angular - a.angular);
    for (int i = 0; i < contact->count; i++) {
        work += bearing->normal[i] * contact_opening(contact, i, a, b);
    }
    return work;
}

void ledger_count_contact(mp_world *world, const Contact *contact, const Bearing *bearing,
                          double rolling, const Twist means[SIDES]) {
    Twist imposed[SIDES];
    for (int side = 0; side < SIDES; side++) {
        imposed[side] =
            is_dynamic(&world->bodies.items[contact->bodies[side]]) ? (Twist){0} : means[side];
    }
    double belt = contact->has_belt_or_rolling ? contact_belt_speed(world, contact) : 0;
    double by_belt = bearing->friction * belt;
    world->ledger.work -=
        by_belt + work_of(contact, bearing, rolling, imposed[SIDE_A], imposed[SIDE_B]);
    world->ledger.heat -=
        by_belt + work_of(contact, bearing, rolling, means[SIDE_A], means[SIDE_B]);
}

void ledger_count_level(mp_world *world) {
    double seconds = world->stride.seconds;
    world->ledger.heat += world->solver.damping_heat;
    for (uint32_t i = 0; world->solver.run_count > 0 && i < world->islands.links.count; i++) {
        const Link *link = &world->islands.links.items[i];
        if (link->run == NO_RUN) {
            continue;
        }
        const Contact *contact = &world->contacts.items[link->contact];
        Twist means[SIDES];
        for (int side = 0; side < SIDES; side++) {
            Twist before = world->bodies.items[contact->bodies[side]].velocity;
            means[side] =
                twist_scale(twist_add(before, link_mover(world, link, side)->velocity), 0.5);
        }
        Bearing bearing = bearing_of_means(contact, seconds);
        ledger_count_contact(world, contact, &bearing, contact->rolling_torque * seconds, means);
    }
}

mp_status mp_world_get_ledger(const mp_world *world, mp_ledger *ledger, size_t size) {
    if (!world || !world->settings.ledger || !ledger || size < SIZE_THROUGH(mp_ledger, heat)) {
        return MP_ERROR_ARGUMENT;
    }
    sized_write(ledger, size, &world->ledger, sizeof world->ledger);
    return MP_OK;
}
