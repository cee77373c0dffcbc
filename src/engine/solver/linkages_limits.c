/* Stalls a motor that drives its linkage against a limit.
 *
 * Rows give a little, so a motor with no maximum would press ever harder, until the limit gave way.
 * That shows as impulses whose work goes into the giving, and not into motion, however stiff the
 * rows are made; under a heavy load they would move it in the end. The motor is then held to the
 * force that it had, or else to what would start its own two bodies at once. */
#include "world.h"

static void begin_trial(const Linkage *linkage) {
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        History *history = &linkage->joints->histories[i];
        history->trial_impulse = linkage->system.blocks[i].impulse;
        history->trial_speed = block_speed(&linkage->system.blocks[i]);
    }
}

static bool is_limit(const Rule *rule) {
    return rule->kind == RULE_HOLD && is_one_sided(rule);
}

/* The work that goes into giving, for the impulses that are in `change`. It clears a spring's. */
static double giving(const Linkage *linkage) {
    Pair work = PAIR_ZERO;
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        Block *block = &linkage->system.blocks[i];
        block->change = pair_select(springing(&linkage->joints->rules[BLOCK_ROWS * i]), PAIR_ZERO,
                                    block->change);
        work += block->softness * block->change * block->change;
    }
    return pair_sum(work);
}

/* If so, each block's `change` is left with the part of its new impulse that moves nothing. */
static bool is_blocked(Linkage *linkage) {
    enum { MOST_PROBES = 16 };
    static const double KEPT_WHOLE = 1 - 1e-6;
    double moving = 0;
    bool meets_limit = false;
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        Block *block = &linkage->system.blocks[i];
        const History *history = &linkage->joints->histories[i];
        block->change = block->impulse - history->trial_impulse;
        moving += pair_sum(block->change * (block_speed(block) - history->trial_speed));
        for (int row = 0; row < BLOCK_ROWS; row++) {
            meets_limit |=
                is_limit(&linkage->joints->rules[BLOCK_ROWS * i + row]) && block->change[row] > 0;
        }
    }
    double work = meets_limit ? giving(linkage) : 0;
    for (int probe = 0; probe < MOST_PROBES && work > max_of(moving, 0); probe++) {
        double earlier = work;
        rows_take_back_give(&linkage->system);
        work = giving(linkage);
        if (work > KEPT_WHOLE * earlier) {
            return true;
        }
    }
    return false;
}

static bool presses_own_limit(const LinkedJoint *linked, const Rule *motor) {
    bool presses = false;
    for (int i = 0; i < BLOCK_ROWS * linked->block_count; i++) {
        const Rule *rule = &linked->rules[i];
        presses |=
            is_limit(rule) && linked->blocks[i / BLOCK_ROWS].impulse[i % BLOCK_ROWS] > 0 &&
            motor->speed * twist_dot(rule->measure.on[SIDE_B], motor->measure.on[SIDE_B]) < 0;
    }
    return presses;
}

/* One that has reached its own maximum is left at that. Returns whether it was held back. */
static bool stall_motor(const Linkage *linkage, const LinkedJoint *linked, int index) {
    const Rule *motor = &linked->rules[index];
    Block *block = &linked->blocks[index / BLOCK_ROWS];
    int row = index % BLOCK_ROWS;
    double impulse = block->impulse[row];
    double before = linked->histories[index / BLOCK_ROWS].trial_impulse[row];
    double start = fabs(motor->speed) / block->response[row];
    /* A net has no factors with which to probe, and all its rows give much. */
    bool is_to_blame = linkage->system.is_direct
                           ? 2 * fabs(block->change[row]) > fabs(impulse - before)
                           : presses_own_limit(linked, motor);
    if (!is_to_blame || !(block->lower[row] < impulse && impulse < block->upper[row]) ||
        fabs(impulse) <= fabs(before) + start) {
        return false;
    }
    block->upper[row] = min_of(block->upper[row], max_of(fabs(before), start));
    block->lower[row] = max_of(block->lower[row], -max_of(fabs(before), start));
    return true;
}

static bool stall_motors(const Linkage *linkage) {
    bool has_stalled = false;
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        for (int i = 0; linked->joint->def.motor && i < BLOCK_ROWS * linked->block_count; i++) {
            if (linked->rules[i].kind == RULE_DRIVE && linked->rules[i].speed != 0) {
                has_stalled |= stall_motor(linkage, linked, i);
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
    if (linkage->may_stall && (!linkage->system.is_direct || is_blocked(linkage)) &&
        stall_motors(linkage)) {
        rows_solve(&linkage->system);
    }
}
