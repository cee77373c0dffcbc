#include "collision/breakaway.h"

#include "collision/bend.h"
#include "world.h"

/* A slip is none if it is this share of what friction could take away in a stride. */
static const double CREEP = 1e-4;
/* Shares of friction's limit. */
static const double AT_THE_LIMIT = 0.999;
static const double NEAR_THE_LIMIT = 0.9;

/* Of a contact that bears nothing yet: whether static friction could stop it as it lands. */
static bool lands_stuck(const mp_world *world, const Contact *contact, double slip,
                        double holding) {
    double speed = CREEP * sqrt(contact->size * vec_length(world->settings.gravity));
    for (int i = 0; i < contact->count; i++) {
        speed = max_of(speed, -contact_approach(world, contact, i, 0).opening);
    }
    return fabs(slip) <= holding * speed;
}

static bool is_stuck(const mp_world *world, const Contact *contact, double slip, double holding) {
    double load = contact_load(contact);
    if (load == 0) {
        return lands_stuck(world, contact, slip, holding);
    }
    double grip = holding * contact_pressing(world, contact) * world->stride.seconds;
    bool is_at_limit = fabs(contact->friction_force) >= AT_THE_LIMIT * contact->friction * load;
    double gain = fabs(slip) - fabsf(contact->slip);
    if (fabs(slip) <= CREEP * grip) {
        return true;
    }
    /* One that has just turned back has passed through rest, and may yet be held. */
    if (contact->friction != holding) {
        return fabs(slip) <= grip && (!is_at_limit || slip * contact->slip < 0);
    }
    return gain <= (is_at_limit ? CREEP * grip : grip);
}

void contacts_choose_friction(mp_world *world) {
    /* A stride that was given up has chosen for the next, and used up what the last one left. */
    if (!world->broad_phase.has_static_friction ||
        world->friction_strides > world->effort.strides) {
        return;
    }
    world->friction_strides = world->effort.strides + 1;
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, world->contacts.slots.awake, world->near) {
        Contact *contact = &world->contacts.items[index];
        if (!contact->has_static_friction) {
            continue;
        }
        double slip = contact_slip(contact, world->bodies.items[contact->bodies[SIDE_A]].velocity,
                                   world->bodies.items[contact->bodies[SIDE_B]].velocity) +
                      contact_belt_speed(world, contact) +
                      contact->slip_bend * bent_speed(0, world->stride.seconds);
        double holding = contact_friction(world, contact, true);
        contact->friction = is_stuck(world, contact, slip, holding)
                                ? holding
                                : contact_friction(world, contact, false);
        double load = contact_load(contact);
        if (fabs(contact->friction_force) > NEAR_THE_LIMIT * holding * load) {
            smooth_note_rate(world, INFINITY); /* a long step would see the breakaway late */
        }
        /* Friction lags while a new contact takes up its load, and that slip is no breakaway. */
        double lag =
            contact_is_loaded(contact) ? 0 : holding * world->stride.fall * world->stride.rate;
        contact->slip = (float)(slip + copysign(lag, slip));
    }
}
