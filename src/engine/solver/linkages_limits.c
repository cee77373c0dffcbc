/* Stalls a motor that drives its linkage against a limit.
 *
 * Rows give a little, so a motor with no maximum would press ever harder, until the limit gave way.
 * That shows as impulses whose work goes into the giving, and not into motion. The motor is then
 * held to the force that it had, or else to what would start its own two bodies at once. */
#include "world.h"

static void begin_trial(const Linkage *linkage) {
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        History *history = &linkage->joints->histories[i];
        history->trial_impulse = linkage->system.blocks[i].impulse;
        history->trial_speed = block_speed(&linkage->system.blocks[i]);
    }
}

static bool is_blocked(const Linkage *linkage) {
    double giving = 0;
    double moving = 0;
    bool meets_limit = false;
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        const Block *block = &linkage->system.blocks[i];
        const History *history = &linkage->joints->histories[i];
        Pair change = block->impulse - history->trial_impulse;
        moving += pair_sum(change * (block_speed(block) - history->trial_speed));
        for (int row = 0; row < BLOCK_ROWS; row++) {
            const Rule *rule = &linkage->joints->rules[BLOCK_ROWS * i + row];
            giving +=
                rule->kind == RULE_SPRING ? 0 : block->softness[row] * change[row] * change[row];
            meets_limit |= rule->kind == RULE_HOLD && is_one_sided(rule) && change[row] > 0;
        }
    }
    return meets_limit && giving > moving;
}

/* One that has reached its own maximum is left at that. Returns whether any was held back. */
static bool stall_motors(const Linkage *linkage) {
    bool has_stalled = false;
    for (uint32_t i = 0; i < BLOCK_ROWS * linkage->system.count; i++) {
        const Rule *rule = &linkage->joints->rules[i];
        Block *block = &linkage->system.blocks[i / BLOCK_ROWS];
        uint32_t row = i % BLOCK_ROWS;
        if (rule->kind == RULE_DRIVE && rule->speed != 0 && (block->free_rows >> row & 1)) {
            double before = linkage->joints->histories[i / BLOCK_ROWS].trial_impulse[row];
            double start = fabs(rule->speed) / block->response[row];
            if (fabs(block->impulse[row]) > fabs(before) + start) {
                block->upper[row] = min_of(block->upper[row], max_of(fabs(before), start));
                block->lower[row] = max_of(block->lower[row], -max_of(fabs(before), start));
                has_stalled = true;
            }
        }
    }
    return has_stalled;
}

static void solve_gripping(Linkage *linkage) {
    enum { MOST_ROUNDS = 4 };
    linkage_aim_grips(linkage);
    int round = 0;
    do {
        rows_solve(&linkage->system);
    } while (++round < MOST_ROUNDS && linkage_aim_grips(linkage));
}

void linkage_solve_rows(Linkage *linkage) {
    if (linkage->may_stall) {
        begin_trial(linkage);
    }
    if (linkage->grip_seconds > 0) {
        solve_gripping(linkage);
    } else {
        rows_solve(&linkage->system);
    }
    if (linkage->may_stall && is_blocked(linkage) && stall_motors(linkage)) {
        rows_solve(&linkage->system);
    }
}
