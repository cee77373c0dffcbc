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

/* What a belt and a kinematic body give through a contact. */
static double work_imposed(const mp_world *world, const Contact *contact, const Bearing *bearing,
                           double rolling, const Twist means[SIDES]) {
    Twist imposed[SIDES];
    for (int side = 0; side < SIDES; side++) {
        imposed[side] =
            is_dynamic(&world->bodies.items[contact->bodies[side]]) ? (Twist){0} : means[side];
    }
    double belt = contact->has_belt_or_rolling ? contact_belt_speed(world, contact) : 0;
    return -bearing->friction * belt -
           work_of(contact, bearing, rolling, imposed[SIDE_A], imposed[SIDE_B]);
}

void ledger_count_blow(mp_world *world, const Contact *contact, const Bearing *bearing,
                       const Twist means[SIDES]) {
    double belt = contact->has_belt_or_rolling ? contact_belt_speed(world, contact) : 0;
    world->ledger.work += work_imposed(world, contact, bearing, 0, means);
    world->ledger.heat -=
        bearing->friction * belt + work_of(contact, bearing, 0, means[SIDE_A], means[SIDE_B]);
}

bool ledger_open_team(mp_world *world) {
    Solver *solver = &world->solver;
    solver->heat = 0;
    if (!ARRAY_RESERVE(&world->memory, solver->tabs, solver->movers.count)) {
        return false;
    }
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        solver->tabs.items[i].velocity =
            world->bodies.items[solver->mover_bodies.items[i]].velocity;
    }
    return true;
}

void ledger_count_half(mp_world *world, Half half) {
    Solver *solver = &world->solver;
    double seconds = solver->substep_seconds / (half == BEFORE_MOVING ? 2 : 1);
    for (uint32_t i = 0; solver->run_count > 0 && i < solver->movers.count; i++) {
        const Body *body = &world->bodies.items[solver->mover_bodies.items[i]];
        if (!is_dynamic(body)) {
            continue;
        }
        Tab *tab = &solver->tabs.items[i];
        Twist velocity = solver->movers.items[i].velocity;
        Twist pushed = twist_advance(twist_sub(velocity, solver->kicks.items[i].baseline),
                                     outside_acceleration(world, body), -seconds);
        Twist change = half == BEFORE_MOVING ? pushed : twist_sub(pushed, tab->pushed);
        solver->heat -=
            twist_dot(momentum_of(body, change), twist_add(tab->velocity, velocity)) / 2;
        *tab = (Tab){velocity, pushed};
    }
}

/* Whatever the contacts were given and did not pass on to the bodies is heat too. */
void ledger_close_team(mp_world *world) {
    double seconds = world->stride.seconds;
    world->ledger.heat += world->solver.heat;
    for (const Link *link = world->solver.links; link < world->solver.links_end; link++) {
        const Contact *contact = &world->contacts.items[link->contact];
        Twist means[SIDES];
        for (int side = 0; side < SIDES; side++) {
            means[side] = twist_scale(link_mover(world, link, side)->shift, world->stride.rate);
        }
        Bearing bearing = bearing_of_means(contact, seconds);
        double work =
            work_imposed(world, contact, &bearing, contact->rolling_torque * seconds, means);
        world->ledger.work += work;
        world->ledger.heat += work;
    }
}

mp_status mp_world_get_ledger(const mp_world *world, mp_ledger *ledger, size_t size) {
    if (!world || !NEED(world, world, world->settings.ledger, "must be made with `ledger`") ||
        !NEED_OUTPUT(world, ledger, size, SIZE_THROUGH(mp_ledger, heat))) {
        return MP_ERROR_ARGUMENT;
    }
    sized_write(ledger, size, &world->ledger, sizeof world->ledger);
    return MP_OK;
}
