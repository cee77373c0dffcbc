/* Turns rules into rows for each half of a substep, and solves them. */
#include "world.h"

enum { MAX_NEWTON_STEPS = 4 };

/* A rigid rule gives by this share of its response, at the usual substep. That is far too little to
 * see, but lets a redundant linkage be solved, and a chain that is pulled straight bear a load. */
static const double RIGID_SOFTNESS = 1e-4;
/* Sweeps leave an error that would grow unless the rules gave more and mended only part of it: as a
 * spring of 1.8 radians a substep, damped by half. */
static const double SWEPT_SOFTNESS = 1 / (1.8 * (1 + 1.8));
static const double SWEPT_MENDING = 1.8 / (1 + 1.8);
/* A spring is explicit, and so loses no energy, up to this many radians a substep, squared. */
static const double STIFFEST_EXPLICIT = 0.5;
/* A move that leaves this error, against the joint's reach, is mended in the next substep. */
static const double NEWTON_TOLERANCE = 3e-3;
/* A joint that sways by more radians a substep than this, squared, cannot be followed. */
static const double FASTEST_SWAY = 3;

/* What all the rows of a linkage share in a substep. */
typedef struct Terms {
    double seconds, half, pace;
    double softness, mending;
} Terms;

/* One joint's part of the arrays. */
typedef struct JointRows {
    Joint *joint;
    Row *rows;
    Rule *rules;
    RowHistory *histories;
    int count;
} JointRows;

static inline JointRows joint_rows(const mp_world *world, uint32_t linked_index) {
    const Linkages *linkages = &world->solver.linkages;
    LinkedJoint linked = linkages->joints.items[linked_index];
    return (JointRows){&world->joints.items[linked.joint], linkages->rows.items + linked.first_row,
                       linkages->rules.items + linked.first_row,
                       linkages->histories.items + linked.first_row, linked.row_count};
}

static bool is_one_sided(const Rule *rule) {
    return rule->least_force == 0;
}

/* Half of the spring's impulse as it stands; damping, and stiffness that is too great to be
 * explicit, act through the speed. */
static void aim_spring(Row *row, const Rule *rule, const Terms *terms) {
    double explicit_limit = STIFFEST_EXPLICIT * terms->pace * terms->pace / row->response;
    double implicit = max_of(rule->stiffness - explicit_limit, 0);
    double viscosity = terms->half * (rule->damping + terms->seconds * implicit);
    double pull = -terms->half * rule->stiffness * rule->measure.value;
    bool is_slack = is_one_sided(rule) && rule->measure.value > 0;
    row->lower = is_slack ? 0 : terms->half * rule->least_force;
    row->upper = is_slack ? 0 : terms->half * rule->most_force;
    row->softness = viscosity > 0 ? 1 / viscosity : 0;
    row->bias = -pull * row->softness;
    if (viscosity == 0) {
        row->lower = clamp(pull, row->lower, row->upper);
        row->upper = row->lower;
    }
}

/* The rule gives only as its impulse departs from the expected, so a steady load leaves no creep.
 */
static double speed_bias(const Row *row, const Rule *rule, double expected_impulse) {
    return -row->softness * expected_impulse - (rule->kind == RULE_DRIVE ? rule->speed : 0);
}

/* The speed that brings a held measure to 0 in one substep. A large error eases out instead. */
static double mending_bias(const Row *row, const Rule *rule, double reach, double expected_impulse,
                           const Terms *terms) {
    double error = rule->measure.value;
    if (is_one_sided(rule) && error > 0) {
        return error * terms->pace;
    }
    double speed = terms->mending * error * terms->pace;
    if (speed * speed < reach) {
        return speed;
    }
    double fastest = sqrt(max_of(reach, fabs(error))) + row->softness * fabs(expected_impulse);
    return clamp(speed, -fastest, fastest);
}

static inline void warm_start(Row *row, const Joint *joint, double expected_impulse) {
    if (joint->is_broken) {
        row->lower = 0;
        row->upper = 0;
    }
    row->impulse = 0;
    row_set_impulse(row, clamp(expected_impulse, row->lower, row->upper));
}

static void start_before_moving(JointRows own, const Terms *terms) {
    for (int i = 0; i < own.count; i++) {
        Row *row = &own.rows[i];
        const Rule *rule = &own.rules[i];
        double expected = own.joint->forces[i] * terms->half;
        row->softness = row->response * terms->softness;
        row->lower = rule->least_force * terms->half;
        row->upper = rule->most_force * terms->half;
        if (rule->kind == RULE_HOLD) {
            own.histories[i].start_value = rule->measure.value;
            own.histories[i].mending_bias =
                mending_bias(row, rule, own.joint->reach, expected, terms);
            row->bias = own.histories[i].mending_bias + own.joint->bends[i] * terms->half;
        } else if (rule->kind == RULE_DRIVE) {
            row->bias = speed_bias(row, rule, expected);
        } else {
            aim_spring(row, rule, terms);
        }
        warm_start(row, own.joint, expected);
    }
}

static void start_after_moving(JointRows own, const Terms *terms) {
    for (int i = 0; i < own.count; i++) {
        Row *row = &own.rows[i];
        const Rule *rule = &own.rules[i];
        double expected = own.joint->forces[i] * terms->half;
        double first = row->impulse;
        own.histories[i].first_impulse = first;
        row_point(row, rule->measure.on);
        if (rule->kind == RULE_SPRING) {
            aim_spring(row, rule, terms);
        } else { /* the bounds are on the whole substep; a limit that was not reached stays idle */
            bool is_idle = is_one_sided(rule) && first == 0;
            row->softness = row->response * terms->softness;
            row->lower = rule->least_force * terms->seconds - first;
            row->upper = is_idle ? 0 : rule->most_force * terms->seconds - first;
            row->bias = speed_bias(row, rule, expected);
        }
        warm_start(row, own.joint, expected);
    }
}

void linkages_start_half(mp_world *world, Half half) {
    const Solver *solver = &world->solver;
    for (uint32_t n = 0; n < solver->linkages.all.count; n++) {
        Linkage *linkage = &solver->linkages.all.items[n];
        Terms terms = {solver->substep_seconds, solver->substep_seconds / 2, solver->pace,
                       SWEPT_SOFTNESS, SWEPT_MENDING};
        if (linkage->system.is_direct) {
            terms.softness = RIGID_SOFTNESS * solver->refinement * solver->refinement;
            terms.mending = 1;
        }
        linkage->system.is_factored &= half == BEFORE_MOVING;
        for (uint32_t j = linkage->first_joint; j < linkage->end_joint; j++) {
            if (half == BEFORE_MOVING) {
                start_before_moving(joint_rows(world, j), &terms);
            } else {
                start_after_moving(joint_rows(world, j), &terms);
            }
        }
    }
}

/* Reads the rules where the velocities will take the bodies, and corrects the biases for the way
 * that turning bent the move. Returns the largest error against the joint's reach. */
static double try_move(const mp_world *world, JointRows own) {
    double seconds = world->solver.substep_seconds;
    double pace = world->solver.pace;
    Twist shifts[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const Mover *mover = own.rows->movers[side];
        shifts[side] = twist_advance(mover->shift, mover->velocity, seconds);
    }
    joint_list_rules(world, own.joint, shifts, own.rules);
    double largest = 0;
    for (int i = 0; i < own.count; i++) {
        Row *row = &own.rows[i];
        if (own.rules[i].kind == RULE_HOLD) {
            double speed = row_speed(row);
            double bend =
                (own.rules[i].measure.value - own.histories[i].start_value) * pace - speed;
            double bias = own.histories[i].mending_bias + bend;
            bool is_held = row->is_free || (is_one_sided(&own.rules[i]) && speed + bias < 0);
            largest = is_held ? max_of(largest, fabs(bias - row->bias)) : largest;
            row->bias = bias;
            own.joint->bends[i] = 2 * bend * pace;
        }
    }
    return largest * seconds / own.joint->reach;
}

static double try_moves(const mp_world *world, const Linkage *linkage) {
    double error = 0;
    for (uint32_t j = linkage->first_joint; j < linkage->end_joint; j++) {
        error = max_of(try_move(world, joint_rows(world, j)), error);
    }
    return error;
}

/* With no allowance for bending, solving is a plain projection of the velocities: it may lose
 * energy, but cannot gain any. */
static void straighten(const mp_world *world, const Linkage *linkage) {
    for (uint32_t j = linkage->first_joint; j < linkage->end_joint; j++) {
        JointRows own = joint_rows(world, j);
        for (int i = 0; i < own.count; i++) {
            if (own.rules[i].kind == RULE_HOLD) {
                own.rows[i].bias = own.histories[i].mending_bias;
            }
        }
    }
}

/* Newton's method on the poses after the move. It leaves the rules as they will be there. */
static void solve_poses(const mp_world *world, Linkage *linkage) {
    double last_error = INFINITY;
    for (int step = 1; linkage->can_follow; step++) {
        rows_solve(&linkage->system);
        double error = try_moves(world, linkage);
        bool is_converging = error < last_error;
        if (error < NEWTON_TOLERANCE || !linkage->system.is_direct ||
            (is_converging && step == MAX_NEWTON_STEPS)) {
            return;
        }
        linkage->can_follow = is_converging;
        last_error = error;
    }
    straighten(world, linkage);
    rows_solve(&linkage->system);
    try_moves(world, linkage);
}

/* After a jolt the rules' slight give leaves a speed, which a second solution takes away. */
static void solve_speeds(const Linkages *linkages, RowSystem *system) {
    static const double NOTICEABLE_SPEED = 1e-3;
    rows_solve(system);
    const Rule *rule = linkages->rules.items + (system->rows - linkages->rows.items);
    double left = 0;
    for (Row *row = system->rows, *end = row + system->count; row < end; row++, rule++) {
        if (row->is_free && rule->kind != RULE_SPRING) {
            double bias = speed_bias(row, rule, row->impulse);
            left = max_of(left, fabs(bias - row->bias));
            row->bias = bias;
        }
    }
    if (left > NOTICEABLE_SPEED && system->is_direct) {
        rows_solve(system);
    }
}

void linkages_solve(mp_world *world, Half half) {
    Linkages *linkages = &world->solver.linkages;
    for (uint32_t n = 0; n < linkages->all.count; n++) {
        if (half == BEFORE_MOVING) {
            solve_poses(world, &linkages->all.items[n]);
        } else {
            solve_speeds(linkages, &linkages->all.items[n].system);
        }
    }
}

/* Returns the square of the radians a substep by which the joint's load makes it sway. */
static double note_forces(mp_world *world, uint32_t linked_index) {
    JointRows own = joint_rows(world, linked_index);
    double tension = 0;
    for (int i = 0; i < own.count; i++) {
        double impulse = own.histories[i].first_impulse + own.rows[i].impulse;
        own.joint->forces[i] = impulse * world->solver.pace;
        own.histories[i].total_impulse += impulse;
        tension = max_of(tension, fabs(impulse) * twist_bound(own.rows[i].on[SIDE_B], 0));
    }
    if (own.joint->def.break_force < MP_UNLIMITED) {
        joint_bear(world, world->solver.linkages.joints.items[linked_index].joint,
                   joint_load(own.joint, own.rules, own.joint->forces, own.count));
    }
    return tension * own.joint->sway * world->solver.substep_seconds;
}

void linkages_end_substep(mp_world *world) {
    for (uint32_t n = 0; n < world->solver.linkages.all.count; n++) {
        Linkage *linkage = &world->solver.linkages.all.items[n];
        double sway = 0;
        for (uint32_t j = linkage->first_joint; j < linkage->end_joint; j++) {
            sway = max_of(sway, note_forces(world, j));
        }
        linkage->can_follow = sway <= FASTEST_SWAY;
    }
}

void linkages_end_step(mp_world *world) {
    for (uint32_t j = 0; j < world->solver.linkages.joints.count; j++) {
        JointRows own = joint_rows(world, j);
        double *mean_forces = joint_mean_forces(world, own.joint);
        for (int i = 0; i < own.count; i++) {
            mean_forces[i] += own.histories[i].total_impulse * world->step_rate;
        }
        joint_note_pace(world, own.joint, own.rules, own.count);
    }
}
