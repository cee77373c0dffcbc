/* What the page reads of the bodies and their contacts. */
#include "live.h"

/* More than these are simulated, but not shown. */
#define MAX_SHOWN_CONTACTS 4096

typedef enum Presence { ABSENT, FIXED, AWAKE, ASLEEP } Presence;

static mp_contact contacts[MAX_SHOWN_CONTACTS];
static int shown_count;

static bool is_written(int body) {
    return live.play.world != NULL && is_within(body, live.scene.body_count);
}

/* All zeros while the body is absent. */
static mp_body_state state_of(int body) {
    mp_body handle = {0};
    if (is_written(body)) {
        handle = run_body_handle(live.play.run, body);
    } else if (body >= 0 && is_within(body - live.scene.body_count, MAX_DROPS)) {
        handle = live.play.drops.bodies[body - live.scene.body_count];
    }
    mp_body_state state = {0};
    mp_body_get_state(live.play.world, handle, &state, sizeof state);
    return state;
}

EXPORT(int, body_count, (void)) {
    int dropped = live.play.drops.count;
    return live.scene.body_count + (dropped < MAX_DROPS ? dropped : MAX_DROPS);
}

EXPORT(Presence, body_presence, (int body)) {
    mp_body_state state = state_of(body);
    if (state.body.index == 0 && state.body.generation == 0) {
        return ABSENT;
    }
    if (state.type != MP_BODY_DYNAMIC) {
        return FIXED;
    }
    return state.asleep ? ASLEEP : AWAKE;
}

EXPORT(double, body_position, (int body, int axis)) {
    return coordinate(state_of(body).position, axis);
}

EXPORT(double, body_angle, (int body)) {
    return state_of(body).angle;
}

/* Of one of the scene's bodies, present or not; 0 unless it is dynamic. */
EXPORT(double, body_mass, (int body)) {
    return is_written(body) ? run_cast(live.play.run)->bodies[body].mass : 0;
}

/* Gathers the points at which bodies touched in the last step, and returns how many there are. */
EXPORT(int, contact_gather, (void)) {
    size_t count = 0;
    mp_world_get_contacts(live.play.world, contacts, sizeof *contacts, MAX_SHOWN_CONTACTS, &count);
    shown_count = count < MAX_SHOWN_CONTACTS ? (int)count : MAX_SHOWN_CONTACTS;
    return shown_count;
}

EXPORT(double, contact_point, (int contact, int axis)) {
    return is_within(contact, shown_count) ? coordinate(contacts[contact].point, axis) : 0;
}

EXPORT(double, contact_normal, (int contact, int axis)) {
    return is_within(contact, shown_count) ? coordinate(contacts[contact].normal, axis) : 0;
}
