/* Solves linkages for their poses before the move, and for their speeds after it. */
#include "world.h"

enum { MAX_NEWTON_STEPS = 4 };

/* A move that leaves this error, against the joint's reach, is mended in the next substep. */
static const double NEWTON_TOLERANCE = 3e-3;
/* A joint that sways by more radians a substep than this, squared, cannot be followed. */
static const double FASTEST_SWAY = 4;
/* After a jolt the rules' slight give leaves a speed. Above this, a second solution removes it. */
static const double NOTICEABLE_SPEED = 1e-3;

/* A lane of ones for each rule that holds, of the two. */
static inline PairMask holding(const Rule *rules) {
    return (PairMask){-(rules[0].kind == RULE_HOLD), -(rules[1].kind == RULE_HOLD)};
}

/* Reads the rules where the velocities will take the bodies, and corrects the biases for the way
 * that turning bent the move. Returns the largest error against the joint's reach. */
static double try_move(const mp_world *world, const LinkedJoint *linked) {
    double seconds = world->solver.substep_seconds;
    double pace = world->solver.pace;
    Twist shifts[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const Mover *mover = linked->blocks->movers[side];
        shifts[side] = twist_advance(mover->shift, mover->velocity, seconds);
    }
    joint_list_rules(world, linked->joint, shifts, linked->rules);
    Pair largest = PAIR_ZERO;
    for (int i = 0; i < linked->block_count; i++) {
        Block *block = &linked->blocks[i];
        History *history = &linked->histories[i];
        const Rule *rules = &linked->rules[BLOCK_ROWS * i];
        Pair speed = block_speed(block);
        Pair bend =
            ((Pair){rules[0].measure.value, rules[1].measure.value} - history->start_value) * pace -
            speed;
        Pair bias = history->mending_bias + bend;
        Pair error = pair_abs(bias - block->bias);
        if (!history->is_plain) { /* a row at a bound has an error only if it now pulls away */
            Pair residual = speed + bias;
            PairMask matters =
                ((PairMask)(block->impulse > block->lower) | (PairMask)(residual < 0)) &
                ((PairMask)(block->impulse < block->upper) | (PairMask)(residual > 0));
            bias = pair_select(holding(rules), bias, block->bias);
            error = pair_select(holding(rules) & matters, error, PAIR_ZERO);
        }
        largest = pair_max(largest, error);
        block->bias = bias;
        history->bend = bend * (2 * pace);
    }
    return pair_largest(largest) * seconds / linked->joint->reach;
}

static double try_moves(const mp_world *world, const Linkage *linkage) {
    double error = 0;
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        error = max_of(try_move(world, linked), error);
    }
    return error;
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

/* Newton's method on the poses after the move. It leaves the rules as they will be there. */
static void solve_poses(const mp_world *world, Linkage *linkage) {
    double tolerance = NEWTON_TOLERANCE * world->coarseness * world->coarseness;
    double last_error = INFINITY;
    for (int step = 1; linkage->can_follow; step++) {
        rows_solve(&linkage->system);
        double error = try_moves(world, linkage);
        bool is_converging = error < last_error;
        if (error < tolerance || !linkage->system.is_direct ||
            (is_converging && step == MAX_NEWTON_STEPS)) {
            return;
        }
        linkage->can_follow = is_converging;
        last_error = error;
    }
    straighten(linkage);
    rows_solve(&linkage->system);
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
            PairMask is_spring = {-(rules[0].kind == RULE_SPRING), -(rules[1].kind == RULE_SPRING)};
            Pair give = block->softness * (block->impulse - linked->histories[i].force * half);
            give = pair_select(is_spring, PAIR_ZERO, give);
            block->bias -= give;
            largest = pair_max(largest, pair_abs(give));
        }
    }
    return pair_largest(largest);
}

void linkages_solve_speeds(const mp_world *world) {
    const Solver *solver = &world->solver;
    for (uint32_t n = 0; n < solver->linkages.all.count; n++) {
        Linkage *linkage = &solver->linkages.all.items[n];
        rows_solve(&linkage->system);
        if (linkage->system.is_direct && world->settings.iterations <= 1 &&
            expect_impulses(linkage, solver->substep_seconds / 2) > NOTICEABLE_SPEED) {
            rows_solve(&linkage->system);
        }
    }
}

static void test_strength(mp_world *world, const LinkedJoint *linked) {
    double forces[MAX_RULES];
    for (int i = 0; i < BLOCK_ROWS * linked->block_count; i++) {
        forces[i] = linked->histories[i / BLOCK_ROWS].force[i % BLOCK_ROWS];
    }
    joint_bear(world, linked->joint, joint_load(linked->joint, linked->rules, forces));
}

/* Returns the square of the frequency at which the joint's load makes it sway. */
static double note_forces(mp_world *world, const LinkedJoint *linked) {
    Vec2 load = {0, 0};
    for (int i = 0; i < linked->block_count; i++) {
        History *history = &linked->histories[i];
        const Block *block = &linked->blocks[i];
        Pair impulse = history->first_impulse + block->impulse;
        history->force = impulse * world->solver.pace;
        history->total_impulse += impulse;
        load.x += pair_sum(block->on[SIDE_B].x * history->force);
        load.y += pair_sum(block->on[SIDE_B].y * history->force);
    }
    if (linked->joint->def.break_force < MP_UNLIMITED) {
        test_strength(world, linked);
    }
    return vec_length(load) * linked->joint->sway;
}

void linkages_end_substep(mp_world *world) {
    double seconds = world->solver.substep_seconds;
    for (uint32_t n = 0; n < world->solver.linkages.all.count; n++) {
        Linkage *linkage = &world->solver.linkages.all.items[n];
        double sway = 0;
        for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
            sway = max_of(sway, note_forces(world, linked));
        }
        linkage->can_follow = sway * seconds * seconds <= FASTEST_SWAY;
        world->solver.linkages.worst_sway = max_of(world->solver.linkages.worst_sway, sway);
    }
}
