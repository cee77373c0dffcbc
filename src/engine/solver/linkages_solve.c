/* Solves linkages for their poses before the move, and for their speeds after it. */
#include "world.h"

enum { MAX_NEWTON_STEPS = 4 };

/* A move that leaves this error, against the joint's reach, is mended in the next substep. */
static const double NEWTON_TOLERANCE = 3e-3;
/* A joint that sways by more radians a substep than this, squared, cannot be followed. */
static const double FASTEST_SWAY = 4;
/* After a jolt the rules' slight give leaves a speed. Above this, a second solution removes it. */
static const double NOTICEABLE_SPEED = 1e-3;

/* Reads the rules where the velocities will take the bodies, and corrects the biases for the way
 * that turning bent the move. Returns the largest error against the joint's reach. */
static inline __attribute__((always_inline)) double
try_move(const mp_world *world, const LinkedJoint *linked, bool has_wings) {
    double seconds = world->solver.substep_seconds;
    double pace = world->solver.pace;
    Twist shifts[JOINT_ENDS_AT_MOST];
    for (int side = 0; side < SIDES; side++) {
        const Mover *mover = linked->blocks->movers[side];
        shifts[side] = twist_advance(mover->shift, mover->velocity, seconds);
    }
    for (int side = 0; has_wings && linked->blocks->wing && side < SIDES; side++) {
        const Mover *mover = linked->blocks->wing->movers[side];
        shifts[SIDES + side] = twist_advance(mover->shift, mover->velocity, seconds);
    }
    joint_list_rules(world, linked->joint, shifts, linked->rules);
    Pair largest = PAIR_ZERO;
    for (int i = 0; i < linked->block_count; i++) {
        Block *block = &linked->blocks[i];
        History *history = &linked->histories[i];
        const Rule *rules = &linked->rules[BLOCK_ROWS * i];
        Pair speed = winged_speed(block, has_wings);
        Pair bend = (values_of(rules) - history->start_value) * pace - speed;
        Pair bias = history->mending_bias + bend;
        Pair error = pair_abs(bias - block->bias);
        if (!history->is_plain) { /* a row at a bound has an error only if it now pulls away */
            Pair residual = speed + bias;
            PairMask matters =
                ((PairMask)(block->impulse > block->lower) | (PairMask)(residual < 0)) &
                ((PairMask)(block->impulse < block->upper) | (PairMask)(residual > 0));
            bias = pair_select(springing(rules), block->bias, bias);
            error = pair_select(~springing(rules) & matters, error, PAIR_ZERO);
        }
        largest = pair_max(largest, error);
        block->bias = bias;
        history->bend = bend * (2 * pace);
    }
    return pair_largest(largest) * seconds / linked->joint->reach;
}

static inline __attribute__((always_inline)) double
try_moves_of(const mp_world *world, const Linkage *linkage, bool has_wings) {
    double error = 0;
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        error = max_of(try_move(world, linked, has_wings), error);
    }
    return error;
}

static double try_moves(const mp_world *world, const Linkage *linkage) {
    return linkage->system.has_wings ? try_moves_of(world, linkage, true)
                                     : try_moves_of(world, linkage, false);
}

/* With no allowance for bending and no mending of errors, solving is a plain projection of the
 * velocities: it may lose energy, but cannot gain any. A slack limit still has its room. */
static void straighten(const Linkage *linkage) {
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        for (int i = 0; i < BLOCK_ROWS * linked->block_count; i++) {
            double room = linked->histories[i / BLOCK_ROWS].mending_bias[i % BLOCK_ROWS];
            if (linked->rules[i].kind == RULE_HOLD) {
                linked->blocks[i / BLOCK_ROWS].bias[i % BLOCK_ROWS] =
                    is_one_sided(&linked->rules[i]) ? max_of(room, 0) : 0;
            }
        }
    }
}

/* Whether the impulses of this half of the substep make a joint sway faster than it can follow. */
static bool sways_wildly(const Linkage *linkage, double seconds) {
    bool is_wild = false;
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        const Block *block = linked->blocks;
        Vec2 impulse = {pair_sum(block->on[SIDE_B].x * block->impulse),
                        pair_sum(block->on[SIDE_B].y * block->impulse)};
        Vec2 sway = vec_scale(impulse, 2 * seconds * linked->joint->sway);
        is_wild |= vec_dot(sway, sway) > FASTEST_SWAY * FASTEST_SWAY;
    }
    return is_wild;
}

/* Newton's method on the poses after the move. Returns whether it found them. */
static bool find_poses(const mp_world *world, Linkage *linkage) {
    double tolerance = NEWTON_TOLERANCE * world->stride.coarseness * world->stride.coarseness;
    double last_error = INFINITY;
    for (int step = 1;; step++) {
        linkage_solve_rows(linkage);
        double error = try_moves(world, linkage);
        /* Near a singular pose a slight error is a large force, so it is taken further. */
        if (linkage->joints->joint->is_passing && step == 1) {
            last_error = max_of(error, tolerance);
            continue;
        }
        if (error < tolerance || !linkage->system.is_direct ||
            (error < last_error && step == MAX_NEWTON_STEPS)) {
            return !sways_wildly(linkage, world->solver.substep_seconds);
        }
        if (!(error < last_error)) {
            return false;
        }
        last_error = error;
    }
}

/* It leaves the rules as they will be after the move. */
static void solve_poses(const mp_world *world, Linkage *linkage) {
    if (find_poses(world, linkage)) {
        return;
    }
    straighten(linkage);
    linkage->was_straightened = true;
    linkage_solve_rows(linkage);
    try_moves(world, linkage);
}

void linkages_solve_poses(const mp_world *world) {
    for (uint32_t n = 0; n < world->solver.linkages.all.count; n++) {
        solve_poses(world, &world->solver.linkages.all.items[n]);
    }
}

/* Makes the rules expect the impulses that they have; returns the speed that this stops. */
static double expect_impulses(const Linkage *linkage, double half) {
    Pair largest = PAIR_ZERO;
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        for (int i = 0; i < linked->block_count; i++) {
            Block *block = &linked->blocks[i];
            const Rule *rules = &linked->rules[BLOCK_ROWS * i];
            Pair give = block->softness * (block->impulse - linked->histories[i].force * half);
            give = pair_select(springing(rules), PAIR_ZERO, give);
            block->bias -= give;
            largest = pair_max(largest, pair_abs(give));
        }
    }
    return pair_largest(largest);
}

void linkages_solve_speeds(const mp_world *world, bool is_only_pass) {
    const Solver *solver = &world->solver;
    for (uint32_t n = 0; n < solver->linkages.all.count; n++) {
        Linkage *linkage = &solver->linkages.all.items[n];
        linkage_solve_rows(linkage);
        double unit = world->settings.time_scale == 1 ? 1 : sqrt(linkage->joints->joint->slight);
        if (linkage->system.is_direct && is_only_pass &&
            expect_impulses(linkage, solver->substep_seconds / 2) > NOTICEABLE_SPEED * unit) {
            rows_solve(&linkage->system);
        }
    }
}
