/* What the page reads to draw what is between bodies: joints and contacts. */
#include "playground.h"

/* More than these are simulated, but not shown. */
#define MAX_SHOWN_CONTACTS 4096

enum { ANCHOR_A, ANCHOR_B, OVER_A, OVER_B, JOINT_POINTS };

static mp_contact contacts[MAX_SHOWN_CONTACTS];
static int shown_count;

static bool read_joint(int joint, mp_joint_state *state) {
    if (!is_within(joint, playground.scene->joint_count)) {
        return false;
    }
    mp_joint handle = run_joint_handle(playground.run, joint);
    return mp_joint_get_state(playground.world, handle, state, sizeof *state) == MP_OK;
}

EXPORT(int, joint_count, (void)) {
    return playground.scene->joint_count;
}

/* An mp_joint_type, or -1 for a joint that is absent, broken or invisible. */
EXPORT(int, joint_type, (int joint)) {
    mp_joint_state state;
    if (!read_joint(joint, &state) || state.broken || !playground.scene->joints[joint].visible) {
        return SCENE_NONE;
    }
    return (int)playground.scene->joints[joint].type;
}

/* Points 0 and 1 are the anchors, and 2 and 3 what a pulley's cord runs over. */
EXPORT(double, joint_point, (int joint, int point, int axis)) {
    mp_joint_state state;
    if (!read_joint(joint, &state) || !is_within(point, JOINT_POINTS)) {
        return 0;
    }
    const SceneJoint *written = &playground.scene->joints[joint];
    mp_vec2 points[] = {[ANCHOR_A] = state.anchor_a,
                        [ANCHOR_B] = state.anchor_b,
                        [OVER_A] = written->over_a,
                        [OVER_B] = written->over_b};
    return coordinate(points[point], axis);
}

/* Gathers the points at which bodies touched in the last step, and returns how many there are. */
EXPORT(int, contact_gather, (void)) {
    size_t count = 0;
    mp_world_get_contacts(playground.world, contacts, sizeof *contacts, MAX_SHOWN_CONTACTS, &count);
    shown_count = count < MAX_SHOWN_CONTACTS ? (int)count : MAX_SHOWN_CONTACTS;
    return shown_count;
}

EXPORT(double, contact_point, (int contact, int axis)) {
    return is_within(contact, shown_count) ? coordinate(contacts[contact].point, axis) : 0;
}

EXPORT(double, contact_normal, (int contact, int axis)) {
    return is_within(contact, shown_count) ? coordinate(contacts[contact].normal, axis) : 0;
}
