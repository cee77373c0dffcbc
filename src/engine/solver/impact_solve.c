/* One impact, by Poisson's law: the group is squeezed until nothing approaches, springs back by the
 * restitution times those impulses, and then feels friction. No stage can add energy. */
#include "world.h"

/* Friction's bound depends on the normal impulses, which friction changes in turn. */
enum { FRICTION_ROUNDS = 4 };
static const double SETTLED_BOUND = 1e-3;

/* The work of a round, in pairs collided. */
static const double WORK_PER_BLOCK = 0.3;
static const double WORK_PER_PRODUCT = 0.08;

static void solve(RowSystem *system, double *work) {
    int rounds = rows_solve(system);
    *work += rounds * (WORK_PER_BLOCK * system->count + WORK_PER_PRODUCT * system->factor_work);
}

static void spring_back(ImpactGroup *group, double restitution) {
    /* Scaling the impulses by s changes the energy by s · before + s² · change / 2. If the squeeze
     * was solved exactly that is 0 at s = 2, and otherwise s must stop where it is 0. */
    double before = 0;
    double change = 0;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        const Block *block = &group->blocks.items[i];
        Pair approach = group->origins.items[i].approach;
        before += pair_sum(block->impulse * approach);
        change += pair_sum(block->impulse * (block_speed(block) + block->bias - approach));
    }
    double scale = change > 0 ? clamp(-2 * before / change, 1, 1 + restitution) : 1;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        Block *block = &group->blocks.items[i];
        block_set_impulse(block, pair_clamp(block->impulse * scale, block->lower, block->upper));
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
    for (int row = 0; row < BLOCK_ROWS; row++) {
        double impulse = block->impulse[row];
        joint_mean_forces(world, joint)[origin->first_rule + row] += impulse * world->step_rate;
        if (impulse != 0 && (impulse == block->lower[row] || impulse == block->upper[row])) {
            joint_bear(world, joint, INFINITY);
        }
    }
}

bool impact_group_solve(mp_world *world, double restitution, double *work) {
    ImpactGroup *group = &world->impacts.group;
    RowSystem system = {.blocks = group->blocks.items, .count = group->blocks.count};
    rows_plan(&system, group->movers.items, group->marks.items);
    if (!ARRAY_RESERVE(&world->memory, group->factors, system.factor_count + 1)) {
        return false;
    }
    system.factors = group->factors.items;
    for (uint32_t i = 0; i < system.count; i++) {
        group->origins.items[i].approach = block_residual(&system.blocks[i]);
    }
    solve(&system, work);
    if (restitution > 0) {
        spring_back(group, restitution);
    }
    for (int round = 0; round < FRICTION_ROUNDS && bound_friction(world, group); round++) {
        solve(&system, work);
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
