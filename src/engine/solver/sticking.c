/* Bonds a sticky body to what it touches. */
#include "world.h"

bool contact_is_sticky(const mp_world *world, const Contact *contact) {
    return contact->is_bouncy && (world->bodies.items[contact->bodies[SIDE_A]].form->is_sticky ||
                                  world->bodies.items[contact->bodies[SIDE_B]].form->is_sticky);
}

double sticking_time(const mp_world *world, const Contact *contact, double now) {
    double soonest = INFINITY;
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(world, contact, i, now);
        double speed_squared =
            approach.opening * approach.opening - 2 * approach.acceleration * approach.gap;
        if (approach.gap <= CONTACT_TOUCH * contact->size) {
            return now;
        }
        if (speed_squared > 0 && sqrt(speed_squared) > approach.opening) {
            soonest =
                min_of(soonest, now + 2 * approach.gap / (sqrt(speed_squared) - approach.opening));
        }
    }
    return soonest <= world->stride.seconds ? soonest : INFINITY;
}

/* The bodies stand at the start of the stride, so the weld is turned back to there. */
static mp_joint_def define_bond(const mp_world *world, const Contact *contact, int point,
                                double time) {
    mp_joint_def def;
    mp_joint_def_init(&def, sizeof def);
    def.type = MP_JOINT_WELD;
    def.body_a = body_handle(world, contact->bodies[SIDE_A]);
    def.body_b = body_handle(world, contact->bodies[SIDE_B]);
    for (int side = 0; side < SIDES; side++) {
        const Body *body = &world->bodies.items[contact->bodies[side]];
        Rotation back = rotation_from_angle(-body->velocity.angular * time);
        Vec2 anchor = vec_add(body->position, vec_rotate(back, contact_arm(contact, point, side)));
        *(side == SIDE_A ? &def.anchor_a : &def.anchor_b) = anchor;
        def.angle += (side == SIDE_A ? 1 : -1) * body->velocity.angular * time;
        def.axis = side == SIDE_A ? vec_rotate(back, contact->normal) : def.axis;
    }
    return def;
}

mp_status stick(mp_world *world, const Impact *impact) {
    const Contact *contact = &world->contacts.items[impact->contact];
    double time = impact->time;
    int point = contact->count > 1 && contact_approach(world, contact, 1, time).gap <
                                          contact_approach(world, contact, 0, time).gap;
    mp_contact_event event = touch_at(world, contact, point, time);
    event.speed = max_of(-contact_approach(world, contact, point, time).opening, 0);
    mp_joint_def def = define_bond(world, contact, point, time);
    mp_joint bond;
    mp_status status = mp_joint_create(world, &def, &bond);
    if (status != MP_OK) {
        return status;
    }
    Joint *joint = &world->joints.items[bond.index];
    joint->is_bond = true;

    if (!impact_group_gather_linkage(world, joint_dynamic_body(world, joint), time) ||
        !impact_group_solve(world, 0, &(Allowance){.most = INFINITY}) ||
        !impact_group_apply(world, time, false)) {
        return MP_ERROR_MEMORY;
    }
    if (world->settings.contact_events) {
        event.impulse = vec_length(joint->mean.forces[SIDE_B]) * world->step_seconds;
        touches_note(world, event, MEETS_AND_STICKS, 0);
    }
    return MP_OK;
}
