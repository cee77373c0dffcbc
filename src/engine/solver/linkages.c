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
/* After an error this small against the joint's reach, what Newton's step leaves is negligible. */
static const double NEWTON_TOLERANCE = 3e-3;
/* A joint that sways by more radians a substep than this, squared, cannot be followed. */
static const double FASTEST_SWAY = 3;

static bool is_one_sided(const Rule *rule) {
    return rule->least_force == 0;
}

/* Half of the spring's impulse as it stands; damping, and stiffness that is too great to be
 * explicit, act through the speed. */
static void aim_spring(Row *row, const Rule *rule, double seconds) {
    double half = seconds / 2;
    double explicit_limit = STIFFEST_EXPLICIT / (row->response * seconds * seconds);
    double viscosity =
        half * (rule->damping + seconds * max_of(rule->stiffness - explicit_limit, 0));
    double pull = -half * rule->stiffness * rule->measure.value;
    bool is_slack = is_one_sided(rule) && rule->measure.value > 0;
    row->lower = is_slack ? 0 : half * rule->least_force;
    row->upper = is_slack ? 0 : half * rule->most_force;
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
static double mending_bias(const Row *row, const Rule *rule, const Joint *joint, double mending,
                           double warm_impulse, double per_second) {
    double error = rule->measure.value;
    if (is_one_sided(rule) && error > 0) {
        return error * per_second;
    }
    double speed = mending * error * per_second;
    if (speed * speed < joint->reach) {
        return speed;
    }
    double fastest = sqrt(max_of(joint->reach, fabs(error))) + row->softness * fabs(warm_impulse);
    return clamp(speed, -fastest, fastest);
}

static void start_row(const Solver *solver, const Linkage *linkage, const Joint *joint,
                      uint32_t index, double force, Half half) {
    Row *row = &solver->linkages.rows.items[index];
    const Rule *rule = &solver->linkages.rules.items[index];
    RowHistory *history = &solver->linkages.histories.items[index];
    double seconds = solver->substep_seconds;
    double warm = force * seconds / 2;
    if (rule->kind == RULE_SPRING) {
        aim_spring(row, rule, seconds);
    } else {
        bool is_direct = linkage->system.is_direct;
        double finer = solver->refinement * solver->refinement;
        row->softness = row->response * (is_direct ? RIGID_SOFTNESS * finer : SWEPT_SOFTNESS);
        row->bias = speed_bias(row, rule, warm);
        if (half == BEFORE_MOVING) {
            row->lower = rule->least_force * seconds / 2;
            row->upper = rule->most_force * seconds / 2;
        } else { /* the bounds are on the whole substep; a limit that was not reached stays idle */
            bool is_idle = is_one_sided(rule) && history->first_impulse == 0;
            row->lower = rule->least_force * seconds - history->first_impulse;
            row->upper = is_idle ? 0 : rule->most_force * seconds - history->first_impulse;
        }
        if (half == BEFORE_MOVING && rule->kind == RULE_HOLD) {
            row->bias =
                mending_bias(row, rule, joint, is_direct ? 1 : SWEPT_MENDING, warm, solver->pace);
        }
    }
    if (joint->is_broken) {
        row->lower = 0;
        row->upper = 0;
    }
    history->straight_bias = row->bias;
    row->impulse = 0;
    row_set_impulse(row, clamp(warm, row->lower, row->upper));
}

/* Reads the rules at the new poses. */
static void follow_move(mp_world *world, const LinkedJoint *linked) {
    Linkages *linkages = &world->solver.linkages;
    Row *rows = linkages->rows.items + linked->first_row;
    Rule *rules = linkages->rules.items + linked->first_row;
    const Twist shifts[SIDES] = {rows->movers[SIDE_A]->shift, rows->movers[SIDE_B]->shift};
    joint_list_rules(world, &world->joints.items[linked->joint], shifts, rules);
    for (int i = 0; i < linked->row_count; i++) {
        linkages->histories.items[linked->first_row + i].first_impulse = rows[i].impulse;
        row_point(&rows[i], rules[i].measure.on);
    }
}

void linkages_start_half(mp_world *world, Half half) {
    Linkages *linkages = &world->solver.linkages;
    for (uint32_t n = 0; n < linkages->all.count; n++) {
        Linkage *linkage = &linkages->all.items[n];
        for (uint32_t j = linkage->first_joint; j < linkage->end_joint; j++) {
            const LinkedJoint *linked = &linkages->joints.items[j];
            const Joint *joint = &world->joints.items[linked->joint];
            if (half == AFTER_MOVING && linked->row_count > 0) {
                follow_move(world, linked);
                linkage->system.is_factored = false;
            }
            for (int i = 0; i < linked->row_count; i++) {
                start_row(&world->solver, linkage, joint, linked->first_row + i, joint->forces[i],
                          half);
            }
        }
    }
}

/* Tries the move with the velocities as they are, and corrects the biases for the way that turning
 * bends it. Returns the largest error against the joint's reach; infinity if it sways too fast. */
static double try_move(mp_world *world, const LinkedJoint *linked) {
    Linkages *linkages = &world->solver.linkages;
    const Joint *joint = &world->joints.items[linked->joint];
    double seconds = world->solver.substep_seconds;
    Row *rows = linkages->rows.items + linked->first_row;
    const Rule *rules = linkages->rules.items + linked->first_row;
    Twist shifts[SIDES];
    for (int side = 0; side < SIDES; side++) {
        shifts[side] =
            twist_advance(rows->movers[side]->shift, rows->movers[side]->velocity, seconds);
    }
    Rule tried[MAX_RULES];
    joint_list_rules(world, joint, shifts, tried);
    double largest = 0;
    double tension = 0;
    for (int i = 0; i < linked->row_count; i++) {
        if (rules[i].kind != RULE_HOLD) {
            continue;
        }
        Row *row = &rows[i];
        double straight_bias = linkages->histories.items[linked->first_row + i].straight_bias;
        double wanted =
            straight_bias + (tried[i].measure.value - rules[i].measure.value) * world->solver.pace;
        double residual = wanted + row->softness * row->impulse;
        row->bias = wanted - row_speed(row);
        largest = max_of(largest, row->impulse < row->upper ? -residual : 0);
        largest = max_of(largest, row->impulse > row->lower ? residual : 0);
        tension = max_of(tension, twist_bound(row->on[SIDE_B], 0) * fabs(row->impulse));
    }
    bool can_follow = 2 * tension * joint->sway * seconds <= FASTEST_SWAY;
    return can_follow ? largest * seconds / joint->reach : INFINITY;
}

/* Newton's method on the positions after the move. */
static bool solve_bent(mp_world *world, Linkage *linkage) {
    double last_error = INFINITY;
    for (int step = 0; step < MAX_NEWTON_STEPS; step++) {
        double error = 0;
        for (uint32_t j = linkage->first_joint; j < linkage->end_joint; j++) {
            const LinkedJoint *linked = &world->solver.linkages.joints.items[j];
            error = linked->row_count > 0 ? max_of(try_move(world, linked), error) : error;
        }
        if (!(error < last_error)) {
            return false;
        }
        rows_solve(&linkage->system);
        if (error < NEWTON_TOLERANCE || !linkage->system.is_direct) {
            break;
        }
        last_error = error;
    }
    return true;
}

/* A plain projection of the velocities: it may lose energy, but cannot gain any. */
static void solve_straight(Linkages *linkages, Linkage *linkage) {
    const RowHistory *histories =
        linkages->histories.items + (linkage->system.rows - linkages->rows.items);
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        linkage->system.rows[i].bias = histories[i].straight_bias;
    }
    rows_solve(&linkage->system);
}

/* After a jolt the rules' slight give leaves a speed, which a second solution takes away. */
static void solve_speeds(Linkages *linkages, Linkage *linkage) {
    static const double NOTICEABLE_SPEED = 1e-4;
    RowSystem *system = &linkage->system;
    rows_solve(system);
    const Rule *rules = linkages->rules.items + (system->rows - linkages->rows.items);
    double left = 0;
    for (uint32_t i = 0; system->is_direct && i < system->count; i++) {
        Row *row = &system->rows[i];
        if (row->is_free && rules[i].kind != RULE_SPRING) {
            double bias = speed_bias(row, &rules[i], row->impulse);
            left = max_of(left, fabs(bias - row->bias));
            row->bias = bias;
        }
    }
    if (left > NOTICEABLE_SPEED) {
        rows_solve(system);
    }
}

void linkages_solve(mp_world *world, Half half) {
    Linkages *linkages = &world->solver.linkages;
    for (uint32_t n = 0; n < linkages->all.count; n++) {
        Linkage *linkage = &linkages->all.items[n];
        if (half == AFTER_MOVING) {
            solve_speeds(linkages, linkage);
        } else if (!solve_bent(world, linkage)) {
            solve_straight(linkages, linkage);
        }
    }
}

void linkages_end_substep(mp_world *world) {
    const Linkages *linkages = &world->solver.linkages;

    for (uint32_t j = 0; j < linkages->joints.count; j++) {
        const LinkedJoint *linked = &linkages->joints.items[j];
        Joint *joint = &world->joints.items[linked->joint];
        for (int i = 0; i < linked->row_count; i++) {
            uint32_t row = linked->first_row + i;
            double impulse =
                linkages->histories.items[row].first_impulse + linkages->rows.items[row].impulse;
            joint->forces[i] = impulse * world->solver.pace;
            linkages->histories.items[row].total_impulse += impulse;
        }
        if (joint->def.break_force < MP_UNLIMITED) {
            const Rule *rules = linkages->rules.items + linked->first_row;
            joint_bear(world, linked->joint,
                       joint_load(joint, rules, joint->forces, linked->row_count));
        }
    }
}

void linkages_end_step(mp_world *world) {
    const Linkages *linkages = &world->solver.linkages;
    for (uint32_t j = 0; j < linkages->joints.count; j++) {
        const LinkedJoint *linked = &linkages->joints.items[j];
        Joint *joint = &world->joints.items[linked->joint];
        for (int i = 0; i < linked->row_count; i++) {
            joint_count_impulse(world, joint, i,
                                linkages->histories.items[linked->first_row + i].total_impulse);
        }
        joint_note_pace(world, joint, linkages->rules.items + linked->first_row, linked->row_count);
    }
}
