/* Friction that is alike in every direction, from rows that can only be bounded by a box. */
#include "world.h"

/* A share of the strength that is not worth another solution. */
static const double SETTLED = 1e-3;

static bool aim_grip(Block *block, double most) {
    Pair wanted = block->impulse - block_residual(block) / pair_largest(block->response);
    Pair share = wanted / max_of(sqrt(pair_sum(wanted * wanted)), most);
    Pair room = pair_max(1 - share * share, PAIR_ZERO);
    block->upper = (Pair){sqrt(room[1]), sqrt(room[0])} * most;
    block->lower = -block->upper;
    return pair_largest(pair_abs(share * most - block->impulse)) > SETTLED * most;
}

bool linkage_aim_grips(const Linkage *linkage) {
    bool was_off = false;
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        if (linked->rules->role == ROLE_GRIP && !linked->has_snapped) {
            was_off |= aim_grip(linked->blocks, linked->rules->most_force * linkage->grip_seconds);
        }
    }
    return was_off;
}
