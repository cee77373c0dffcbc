/* Turns rules into rows, for each half of a substep. */
#include "world.h"

/* Sweeps leave an error that would grow unless the rules gave far more and mended only part of it:
 * with half this softness, or half the sweeps, a net of rods gains energy. */
static const double SWEPT_SOFTNESS = 0.1;
static const double SWEPT_MENDING = 0.6;
/* A spring is explicit, and so loses no energy, up to this many radians a substep, squared. */
static const double STIFFEST_EXPLICIT = 0.5;

/* A large error closes at the root of this times its size: a metre in a quarter of a second. */
static const double EASING = 64;

/* What all the rows of a linkage share in a substep. */
typedef struct Terms {
    double seconds, half, pace;
    double softness, mending;
    bool is_direct;
} Terms;

/* Half of the spring's impulse as it stands; damping, and stiffness that is too great to be
 * explicit, act through the speed. */
static void aim_spring(Block *block, int row, const Rule *rule, const Terms *terms) {
    double explicit_limit = STIFFEST_EXPLICIT * terms->pace * terms->pace;
    double response = block->response[row];
    double implicit = rule->stiffness * response > explicit_limit
                          ? rule->stiffness - explicit_limit / response
                          : 0;
    double viscosity = terms->half * (rule->damping + terms->seconds * implicit);
    double pull = -terms->half * rule->stiffness * rule->measure.value;
    bool is_slack = is_one_sided(rule) && rule->measure.value > 0;
    double lower = is_slack ? 0 : terms->half * rule->least_force;
    double upper = is_slack ? 0 : terms->half * rule->most_force;
    block->lower[row] = viscosity > 0 ? lower : clamp(pull, lower, upper);
    block->upper[row] = viscosity > 0 ? upper : clamp(pull, lower, upper);
    block->softness[row] = viscosity > 0 ? 1 / viscosity : 0;
    block->bias[row] = -pull * block->softness[row];
}

/* The speeds that bring held measures to 0 in one substep. A large error eases out instead. */
static inline Pair mending_bias(const Block *block, Pair error, const Joint *joint, Pair expected,
                                const Terms *terms) {
    Pair speed = error * (terms->mending * terms->pace);
    if (LANES_WHERE(speed * speed < joint->slight) == BOTH_LANES) {
        return speed;
    }
    Pair squared =
        pair_max(PAIR_ZERO + 1, pair_abs(error) * (EASING / joint->reach)) * joint->slight;
    Pair fastest = {sqrt(squared[0]), sqrt(squared[1])};
    fastest += block->softness * pair_abs(expected);
    return pair_clamp(speed, -fastest, fastest);
}

/* Every block starts as two rules that hold both ways; this puts right one that does not. */
static void adjust_before_moving(Block *block, History *history, int row, const Rule *rule,
                                 const Terms *terms) {
    block->lower[row] = rule->least_force * terms->half;
    block->upper[row] = rule->most_force * terms->half;
    if (rule->kind == RULE_SPRING) {
        aim_spring(block, row, rule, terms);
    } else if (rule->kind == RULE_DRIVE) {
        history->mending_bias[row] =
            speed_bias(rule, block->softness[row], history->force[row] * terms->half);
        block->bias[row] = history->mending_bias[row] + history->bend[row] * terms->half;
    } else if (is_one_sided(rule) && rule->measure.value > 0) {
        history->mending_bias[row] = rule->measure.value * terms->pace;
        block->bias[row] = history->mending_bias[row] + history->bend[row] * terms->half;
    }
}

/* The bounds are now on the whole substep, and a limit that was not reached stays idle. */
static void adjust_after_moving(Block *block, const History *history, int row, const Rule *rule,
                                const Terms *terms) {
    if (rule->kind == RULE_SPRING) {
        aim_spring(block, row, rule, terms);
        return;
    }
    double first = history->first_impulse[row];
    bool is_idle = is_one_sided(rule) && first == 0;
    block->lower[row] = rule->least_force * terms->seconds - first;
    block->upper[row] = is_idle ? 0 : rule->most_force * terms->seconds - first;
    block->bias[row] = speed_bias(rule, block->softness[row], history->force[row] * terms->half);
}

static inline Pair softness_of(const Block *block, const History *history, const Terms *terms) {
    return (terms->is_direct ? history->even_response : block->response) * terms->softness;
}

static inline void aim_block(const LinkedJoint *linked, int index, Half half, const Terms *terms) {
    Block *block = &linked->blocks[index];
    History *history = &linked->histories[index];
    const Rule *rules = &linked->rules[BLOCK_ROWS * index];
    Pair expected = history->force * terms->half;
    if (half == BEFORE_MOVING) {
        block->softness = softness_of(block, history, terms);
        history->start_value = values_of(rules);
        history->mending_bias =
            mending_bias(block, history->start_value, linked->joint, expected, terms);
        history->mending_bias -= block->softness * history->preload * terms->half;
        block->bias = history->mending_bias + history->bend * terms->half;
    } else {
        history->first_impulse = block->impulse;
        count_impulses(history, block);
        block_set_directions(block, rules[0].measure.on, rules[1].measure.on);
        block->softness = softness_of(block, history, terms);
        block->bias = -block->softness * expected;
    }
    block->lower = PAIR_ZERO - INFINITY;
    block->upper = PAIR_ZERO + INFINITY;
    for (int row = 0; !history->is_plain && row < BLOCK_ROWS; row++) {
        if (linked->has_snapped) {
            block->lower[row] = 0;
            block->upper[row] = 0;
        } else if (half == BEFORE_MOVING) {
            adjust_before_moving(block, history, row, &rules[row], terms);
        } else {
            adjust_after_moving(block, history, row, &rules[row], terms);
        }
    }
    block->impulse = PAIR_ZERO;
    /* A row that was at a bound starts there in spite of rounding, which saves a factorisation. */
    winged_set_impulse(block, pair_clamp(expected * (1 + ROUNDING), block->lower, block->upper),
                       false);
}

/* Rows are aimed as if the length stood still, and the motor kept the speed that it had when they
 * were listed. Before moving, what counts is the mean speed of the move. */
static void follow_courses(const mp_world *world, const LinkedJoint *linked, Half half) {
    double seconds = world->solver.substep_seconds;
    double substeps = world->solver.substep + (half == BEFORE_MOVING ? 0.5 : 1);
    Steering steering = joint_steering(world, linked->joint, substeps * seconds);
    for (int i = 0; i < BLOCK_ROWS * linked->block_count; i++) {
        const Rule *rule = &linked->rules[i];
        Block *block = &linked->blocks[i / BLOCK_ROWS];
        History *history = &linked->histories[i / BLOCK_ROWS];
        int row = i % BLOCK_ROWS;
        if (rule->role == ROLE_MOTOR) {
            block->bias[row] -= steering.motor_speed - rule->speed;
            history->mending_bias[row] -= steering.motor_speed - rule->speed;
        } else if (rule->role == ROLE_LENGTH) {
            double rate = rule_lean(rule) * steering.rate;
            block->bias[row] -= rate;
            history->mending_bias[row] -= rate;
            history->start_value[row] -= rate * seconds;
        }
    }
}

/* What few linkages need is added afterward, so that the rest pay nothing for it. */
static __attribute__((noinline)) void aim_extras(const mp_world *world, const Linkage *linkage,
                                                 Half half) {
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        Block *block = linked->blocks;
        if (block->wing && half == AFTER_MOVING) {
            block_aim_wing(block, linked->rules);
        }
        if (block->wing) {
            push_apart(block->wing->movers, block->wing->on, block->impulse);
        }
        if (linked->joint->is_steered) {
            follow_courses(world, linked, half);
        }
    }
}

void linkages_aim(const mp_world *world, Half half) {
    const Solver *solver = &world->solver;
    for (uint32_t n = 0; n < solver->linkages.all.count; n++) {
        Linkage *linkage = &solver->linkages.all.items[n];
        Terms terms = {
            solver->substep_seconds, solver->substep_seconds / 2, solver->pace, SWEPT_SOFTNESS,
            SWEPT_MENDING,           linkage->system.is_direct};
        if (linkage->system.is_direct) {
            terms.softness = RIGID_SOFTNESS * solver->refinement * solver->refinement;
            terms.mending = 1;
        }
        if (half != BEFORE_MOVING) {
            linkage->system.factored_blocks = 0;
        }
        for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
            for (int i = 0; i < linked->block_count; i++) {
                aim_block(linked, i, half, &terms);
            }
        }
        if (linkage->has_extras) {
            aim_extras(world, linkage, half);
        }
    }
}
