/* The impulses of one impact. A group is squeezed until nothing approaches, and springs back by the
 * restitution times those impulses, with friction in both phases (Poisson's law, as Christoph
 * Glocker and Friedrich Pfeiffer put it). It gives back no more energy than it took. */
#include "world.h"

/* Friction's bound depends on the normal impulses, which friction changes in turn. */
enum { FRICTION_ROUNDS = 4 };
enum { MOST_SWEEPS = 300 };
/* A share of an impulse that is not worth another round. */
static const double SETTLED = 1e-3;

/* The work of a round, in pairs collided. */
static const double WORK_PER_BLOCK = 0.3;
static const double WORK_PER_PRODUCT = 0.08;

static Stage stage_of(const Block *block) {
    return (Stage){block->impulse, block_residual(block)};
}

/* Along a straight path from some earlier impulses to the present ones, the energy changes by
 * slope · share + curvature · share² / 2. */
typedef struct Parabola {
    double slope, curvature;
} Parabola;

typedef enum Since { SINCE_EARLIER, SINCE_SQUEEZED } Since;

static const Stage *stage_at(const ImpactGroup *group, uint32_t block, Since since) {
    const BlockOrigin *origin = &group->origins.items[block];
    return since == SINCE_EARLIER ? &origin->earlier : &origin->squeezed;
}

static Parabola energy_along(const ImpactGroup *group, Since since) {
    Parabola energy = {0, 0};
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        const Stage *start = stage_at(group, i, since);
        Stage now = stage_of(&group->blocks.items[i]);
        energy.slope += pair_sum((now.impulse - start->impulse) * start->speed);
        energy.curvature += pair_sum((now.impulse - start->impulse) * (now.speed - start->speed));
    }
    return energy;
}

static void keep_share(ImpactGroup *group, Since since, double share) {
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        Block *block = &group->blocks.items[i];
        Pair start = stage_at(group, i, since)->impulse;
        block_set_impulse(block, start + (block->impulse - start) * share);
    }
}

/* Solves from the impulses as they are, and keeps as much of the change as lowers the energy: all
 * of it, unless the solution was given up. */
static void solve(ImpactGroup *group, RowSystem *system, Allowance *allowance) {
    for (uint32_t i = 0; i < system->count; i++) {
        Block *block = &system->blocks[i];
        Pair allowed = pair_clamp(block->impulse, block->lower, block->upper);
        if (LANES_WHERE(allowed != block->impulse)) {
            block_set_impulse(block, allowed);
        }
    }
    for (uint32_t i = 0; i < system->count; i++) {
        group->origins.items[i].earlier = stage_of(&system->blocks[i]);
    }
    double round_work = WORK_PER_BLOCK * system->count + WORK_PER_PRODUCT * system->factor_work;
    system->most_sweeps =
        (int)clamp((allowance->most - allowance->spent) / round_work, 0, MOST_SWEEPS);
    int rounds = rows_solve(system);
    system->is_hopeful = false;
    allowance->spent += rounds * round_work;
    group->is_partial |=
        !system->is_direct && rounds >= system->most_sweeps && rounds < MOST_SWEEPS;
    Parabola energy = energy_along(group, SINCE_EARLIER);
    if (-energy.slope < (1 - SETTLED) * energy.curvature) {
        keep_share(group, SINCE_EARLIER, max_of(-energy.slope / energy.curvature, 0));
    }
}

/* The most friction that this phase's normal impulses allow a friction block. */
static double cone_of(const mp_world *world, const Block *block, const BlockOrigin *origin) {
    return world->contacts.items[origin->item].friction *
           max_of(pair_sum(block[-1].impulse - origin[-1].squeezed.impulse), 0);
}

static void set_bound(Block *block, const BlockOrigin *origin, double bound) {
    block->lower = origin->squeezed.impulse - (Pair){bound, 0};
    block->upper = origin->squeezed.impulse + (Pair){bound, 0};
}

/* Moves the bound of a sliding contact to where the secant through its last two meets the cone.
 * Returns how far its friction was from right. */
static double renew_bound(Block *block, BlockOrigin *origin, double cone) {
    static const double LONGEST_LEAP = 4;
    double used = fabs(block->impulse[0] - origin->squeezed.impulse[0]);
    double excess = cone - used;
    bool is_bounded = block->impulse[0] <= block->lower[0] || block->impulse[0] >= block->upper[0];
    if (!is_bounded && excess >= 0) {
        set_bound(block, origin, cone);
        return 0;
    }
    double leap = origin->excess != 0 ? (used - origin->bound) / (origin->excess - excess) : 1;
    origin->bound = used;
    origin->excess = excess;
    set_bound(block, origin,
              max_of(used + excess * (leap > 0 ? min_of(leap, LONGEST_LEAP) : 1), 0));
    return fabs(excess);
}

/* Returns whether any bound changed enough to matter. */
static bool bound_friction(const mp_world *world, ImpactGroup *group) {
    double worst = 0;
    double widest = 0;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        BlockOrigin *origin = &group->origins.items[i];
        if (origin->kind == FROM_FRICTION) {
            double cone = cone_of(world, &group->blocks.items[i], origin);
            widest = max_of(widest, cone);
            worst = max_of(worst, renew_bound(&group->blocks.items[i], origin, cone));
        }
    }
    return worst > SETTLED * widest;
}

static void solve_phase(const mp_world *world, ImpactGroup *group, RowSystem *system,
                        Allowance *allowance) {
    int rounds = system->is_direct && !group->is_partial ? FRICTION_ROUNDS : 1;
    solve(group, system, allowance);
    for (int round = 0; round < rounds && bound_friction(world, group); round++) {
        solve(group, system, allowance);
    }
}

static void mark_squeezed(ImpactGroup *group) {
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        group->origins.items[i].squeezed = stage_of(&group->blocks.items[i]);
        group->origins.items[i].excess = 0;
    }
}

static void spring_back(const mp_world *world, ImpactGroup *group, RowSystem *system,
                        double restitution, Allowance *allowance) {
    Parabola squeeze = energy_along(group, SINCE_SQUEEZED);
    mark_squeezed(group);
    bool has_friction = false;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        Block *block = &group->blocks.items[i];
        const BlockOrigin *origin = &group->origins.items[i];
        if (origin->kind == FROM_FRICTION) {
            set_bound(block, origin, cone_of(world, block, origin));
            has_friction = true;
        }
        block_set_impulse(
            block, pair_clamp(block->impulse * (1 + restitution), block->lower, block->upper));
        if (origin->kind == FROM_POINTS) {
            block->lower = block->impulse;
        }
    }
    /* Without friction the squeeze ended at the lowest energy, so twice its impulses give back just
     * what it took. */
    if (!has_friction) {
        return;
    }
    solve_phase(world, group, system, allowance);
    double taken = max_of(-(squeeze.slope + squeeze.curvature / 2), 0);
    Parabola rebound = energy_along(group, SINCE_SQUEEZED);
    if (rebound.slope + rebound.curvature / 2 > taken && rebound.curvature > 0) {
        double root = sqrt(rebound.slope * rebound.slope + 2 * rebound.curvature * taken);
        keep_share(group, SINCE_SQUEEZED, (root - rebound.slope) / rebound.curvature);
    }
}

/* Returns false unless the group is one point and its friction. */
static bool solve_as_pair(const mp_world *world, ImpactGroup *group, double restitution) {
    Block *blocks = group->blocks.items;
    const BlockOrigin *origins = group->origins.items;
    bool rubs = group->blocks.count == 2 && origins[1].kind == FROM_FRICTION;
    if (group->blocks.count != 1U + rubs || origins->kind != FROM_POINTS ||
        LANES_WHERE(blocks->upper > 0) == BOTH_LANES) {
        return false;
    }
    impact_solve_pair(blocks, blocks->upper[1] > 0, rubs ? blocks + 1 : NULL,
                      world->contacts.items[origins->item].friction, restitution);
    return true;
}

bool impact_group_solve(mp_world *world, double restitution, Allowance *allowance) {
    ImpactGroup *group = &world->impacts.group;
    if (solve_as_pair(world, group, restitution)) {
        return true;
    }
    RowSystem system = {.blocks = group->blocks.items,
                        .count = group->blocks.count,
                        .is_thorough = true,
                        .is_hopeful = true};
    rows_plan(&system, group->movers.items, group->marks.items);
    system.is_direct &= !group->is_partial;
    if (!ARRAY_RESERVE(&world->memory, group->factors, system.factor_count + 1)) {
        return false;
    }
    system.factors = group->factors.items;

    mark_squeezed(group);
    /* Friction starts at nothing, except where it may jam: that is only found from the other side.
     */
    const BlockOrigin *seed = group->origins.items;
    if (system.count > 1 && seed[1].kind == FROM_FRICTION &&
        contact_digs_in(world, &world->contacts.items[seed->item])) {
        set_bound(&system.blocks[1], &seed[1], INFINITY);
    }
    solve_phase(world, group, &system, allowance);
    /* Redundant rows, as of two faces that meet, leave only seven figures right the first time. */
    if (system.is_direct && !group->is_partial) {
        solve(group, &system, allowance);
    }
    if (restitution > 0) {
        spring_back(world, group, &system, restitution, allowance);
    }
    return true;
}
