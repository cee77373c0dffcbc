/* One impact, by Poisson's law: the group is squeezed until nothing approaches, springs back by the
 * restitution times those impulses, and then feels friction. No stage can add energy. */
#include "world.h"

/* Friction's bound depends on the normal impulses, which friction changes in turn. */
enum { FRICTION_ROUNDS = 4 };
static const double SETTLED_BOUND = 1e-3;
/* A solution this near the lowest energy was exact. */
static const double SETTLED = 1e-6;

/* The work of a round, in pairs collided. */
static const double WORK_PER_BLOCK = 0.3;
static const double WORK_PER_PRODUCT = 0.08;

/* Along the change of impulses since the last solution began, the energy is a parabola. Returns the
 * share of that change at which it is lowest. */
static double lowest_energy_share(const ImpactGroup *group) {
    double slope = 0;
    double curvature = 0;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        const Block *block = &group->blocks.items[i];
        const BlockOrigin *origin = &group->origins.items[i];
        Pair change = block->impulse - origin->impulse;
        slope += pair_sum(change * origin->residual);
        curvature += pair_sum(change * (block_residual(block) - origin->residual));
    }
    return curvature > 0 ? max_of(-slope / curvature, 0) : 1;
}

/* Solves from the impulses as they are, and keeps as much of the change as lowers the energy: all
 * of it, unless the solution was given up. */
static void solve(ImpactGroup *group, RowSystem *system, double *work) {
    for (uint32_t i = 0; i < system->count; i++) {
        Block *block = &system->blocks[i];
        block_set_impulse(block, pair_clamp(block->impulse, block->lower, block->upper));
    }
    for (uint32_t i = 0; i < system->count; i++) {
        group->origins.items[i].impulse = system->blocks[i].impulse;
        group->origins.items[i].residual = block_residual(&system->blocks[i]);
    }
    int rounds = rows_solve(system);
    *work += rounds * (WORK_PER_BLOCK * system->count + WORK_PER_PRODUCT * system->factor_work);
    double share = lowest_energy_share(group);
    for (uint32_t i = 0; share < 1 - SETTLED && i < system->count; i++) {
        Pair start = group->origins.items[i].impulse;
        block_set_impulse(&system->blocks[i], start + (system->blocks[i].impulse - start) * share);
    }
}

static void spring_back(ImpactGroup *group, double restitution) {
    /* The squeeze ended at the lowest energy, so twice its impulses give back just what it took. */
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        Block *block = &group->blocks.items[i];
        block_set_impulse(
            block, pair_clamp(block->impulse * (1 + restitution), block->lower, block->upper));
        if (group->origins.items[i].kind == FROM_POINTS) {
            block->lower = block->impulse; /* friction cannot take the bounce back */
        }
    }
}

/* Returns whether any bound changed enough to matter. */
static bool bound_friction(const mp_world *world, ImpactGroup *group) {
    bool has_changed = false;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        const BlockOrigin *origin = &group->origins.items[i];
        Block *block = &group->blocks.items[i];
        if (origin->kind == FROM_FRICTION) {
            double bound =
                world->contacts.items[origin->item].friction * pair_sum(block[-1].impulse);
            bool sticks = fabs(block->impulse[0]) < min_of(bound, block->upper[0]);
            has_changed |= !sticks && fabs(bound - block->upper[0]) > SETTLED_BOUND * bound;
            block->upper = (Pair){bound, 0};
            block->lower = -block->upper;
        }
    }
    return has_changed;
}

static void report_to_contact(mp_world *world, const BlockOrigin *origin, Pair forces) {
    Contact *contact = &world->contacts.items[origin->item];
    if (!contact->was_struck) {
        contact->was_struck = true;
        contact->mean = (MeanForces){0};
        world->contact_briefs.items[origin->item].leeway = -1;
    }
    if (origin->kind == FROM_FRICTION) {
        contact->mean.friction += (float)forces[0];
    } else {
        contact->mean.normal[0] += (float)forces[0];
        contact->mean.normal[1] += (float)forces[1];
    }
}

static void report_to_joint(mp_world *world, const BlockOrigin *origin, const Block *block) {
    Joint *joint = &world->joints.items[origin->item];
    double *mean_forces = joint_mean_forces(world, joint);
    for (int row = 0; row < BLOCK_ROWS; row++) {
        mean_forces[origin->first_rule + row] += block->impulse[row] * world->step_rate;
    }
    if (joint->def.break_force < MP_UNLIMITED) {
        Rule rules[MAX_RULES];
        joint_list_rules(world, joint, UNSHIFTED, rules);
        joint_bear(world, joint, joint_load(joint, rules, mean_forces));
    }
}

bool impact_group_solve(mp_world *world, double restitution, double *work) {
    ImpactGroup *group = &world->impacts.group;
    RowSystem system = {.blocks = group->blocks.items,
                        .count = group->blocks.count,
                        .is_thorough = true,
                        .is_hopeful = true};
    rows_plan(&system, group->movers.items, group->marks.items);
    if (!ARRAY_RESERVE(&world->memory, group->factors, system.factor_count + 1)) {
        return false;
    }
    system.factors = group->factors.items;

    solve(group, &system, work);
    system.is_hopeful = false;
    if (restitution > 0) {
        spring_back(group, restitution);
    }
    int rounds = system.is_direct ? FRICTION_ROUNDS : 1;
    for (int round = 0; round < rounds && bound_friction(world, group); round++) {
        solve(group, &system, work);
    }
    for (uint32_t i = 0; i < system.count; i++) {
        const BlockOrigin *origin = &group->origins.items[i];
        if (origin->kind == FROM_JOINT) {
            report_to_joint(world, origin, &system.blocks[i]);
        } else {
            report_to_contact(world, origin, system.blocks[i].impulse * world->step_rate);
        }
    }
    return true;
}
