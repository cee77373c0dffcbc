/* Accounts for the work done, and for the accuracy given up to bound it. */
#include "core/sized.h"
#include "world.h"

void note_shortcut(mp_world *world, mp_shortcut_kind kind, uint32_t body_a, uint32_t body_b) {
    mp_shortcut *shortcut = &world->shortcuts[kind];
    if (shortcut->count++ == 0) {
        shortcut->time = stride_time(world);
        shortcut->body_a = body_handle(world, body_a);
        shortcut->body_b = body_handle(world, body_b);
        shortcut->tag_a = world->bodies.items[body_a].tag;
        shortcut->tag_b = world->bodies.items[body_b].tag;
    }
}

mp_status mp_world_get_effort(const mp_world *world, mp_effort *effort, size_t size) {
    if (!world || !NEED_OUTPUT(world, effort, size, SIZE_THROUGH(mp_effort, impacts))) {
        return MP_ERROR_ARGUMENT;
    }
    sized_write(effort, size, &world->effort, sizeof world->effort);
    return MP_OK;
}

mp_status mp_world_get_shortcut(const mp_world *world, mp_shortcut_kind kind, mp_shortcut *shortcut,
                                size_t size) {
    if (!world || !NEED_OUTPUT(world, shortcut, size, SIZE_THROUGH(mp_shortcut, tag_b)) ||
        !NEED(world, kind, (unsigned)kind < SHORTCUT_KINDS, "must be an mp_shortcut_kind")) {
        return MP_ERROR_ARGUMENT;
    }
    sized_write(shortcut, size, &world->shortcuts[kind], sizeof *world->shortcuts);
    return MP_OK;
}
