/* Starts motors at a blow, as an impact of their linkage. */
#include "world.h"

static bool is_unbounded(const Block *block, int row) {
    return block->lower[row] < 0 && block->upper[row] > 0;
}

static bool start_linkage(mp_world *world, uint32_t body) {
    ImpactGroup *group = &world->impacts.group;
    if (!impact_group_gather_linkage(world, body, 0)) {
        return false;
    }
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        Block *block = &group->blocks.items[i];
        world->joints.items[group->origins.items[i].item].is_starting = false;
        /* A motor is made the softer, so that it is what gives if it starts against a limit. */
        for (int row = 0; row < BLOCK_ROWS; row++) {
            block->softness[row] *= block->bias[row] != 0 && is_unbounded(block, row)
                                        ? sqrt(RIGID_SOFTNESS / ROUNDING)
                                        : 1;
        }
    }
    if (!impact_group_solve(world, 0, &(Allowance){.most = INFINITY})) {
        return false;
    }
    if (world->settings.ledger) {
        linkages_account_impact(world, 0);
    }
    for (uint32_t i = 0; i < group->movers.count; i++) {
        world->bodies.items[group->bodies.items[i]].velocity = group->movers.items[i].velocity;
    }
    return true;
}

mp_status mp_world_start_motors(mp_world *world) {
    if (!world) {
        return MP_ERROR_ARGUMENT;
    }
    if (!world->has_starting_motor) {
        return MP_OK;
    }
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->joints.slots.awake) {
        const Joint *joint = &world->joints.items[index];
        bool has_room = true;
        /* The second try takes out what the softness left. */
        for (int tries = joint->is_starting ? 2 : 0; tries > 0 && has_room; tries--) {
            has_room = start_linkage(world, joint_dynamic_body(world, joint));
            impact_group_dissolve(world);
        }
        if (!has_room) {
            return MP_ERROR_MEMORY;
        }
    }
    world->has_starting_motor = false;
    return MP_OK;
}
