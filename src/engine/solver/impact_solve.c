/* One impact, by Poisson's law: the group is squeezed until nothing approaches, springs back by the
 * restitution times those impulses, and then feels friction. No stage can add energy. */
#include "world.h"

/* Friction's bound depends on the normal impulses, which friction changes in turn. */
enum { FRICTION_ROUNDS = 4 };
static const double SETTLED_BOUND = 1e-3;

/* The work of a round, in pairs collided. */
static const double WORK_PER_ROW = 0.25;
static const double WORK_PER_MULTIPLICATION = 0.015;

static void solve(RowSystem *system, double *work) {
    int rounds = rows_solve(system);
    *work +=
        rounds * (WORK_PER_ROW * system->count + WORK_PER_MULTIPLICATION * system->factor_work);
}

static void spring_back(ImpactGroup *group, double restitution) {
    /* Scaling the impulses by s changes the energy by s · before + s² · change / 2. If the squeeze
     * was solved exactly that is 0 at s = 2, and otherwise s must stop where it is 0. */
    double before = 0;
    double change = 0;
    for (uint32_t i = 0; i < group->rows.count; i++) {
        const Row *row = &group->rows.items[i];
        double approach = group->origins.items[i].approach;
        before += row->impulse * approach;
        change += row->impulse * (row_speed(row) + row->bias - approach);
    }
    double scale = change > 0 ? clamp(-2 * before / change, 1, 1 + restitution) : 1;
    for (uint32_t i = 0; i < group->rows.count; i++) {
        Row *row = &group->rows.items[i];
        row_set_impulse(row, clamp(row->impulse * scale, row->lower, row->upper));
        if (group->origins.items[i].kind == FROM_POINT) {
            row->lower = row->impulse; /* friction cannot take the bounce back */
        }
    }
}

/* Returns whether any bound changed enough to matter. */
static bool bound_friction(const mp_world *world, ImpactGroup *group) {
    bool has_changed = false;
    for (uint32_t i = 0; i < group->rows.count; i++) {
        const RowOrigin *origin = &group->origins.items[i];
        Row *row = &group->rows.items[i];
        if (origin->kind == FROM_FRICTION) {
            double load = row[-1].impulse + (origin->part > 1 ? row[-2].impulse : 0);
            double bound = world->contacts.items[origin->item].friction * load;
            bool sticks = fabs(row->impulse) < min_of(bound, row->upper);
            has_changed |= !sticks && fabs(bound - row->upper) > SETTLED_BOUND * bound;
            row->lower = -bound;
            row->upper = bound;
        }
    }
    return has_changed;
}

static void report_to_contact(mp_world *world, const RowOrigin *origin, const Row *row) {
    Contact *contact = &world->contacts.items[origin->item];
    double force = row->impulse * world->step_rate;
    if (!contact->was_struck) {
        contact->was_struck = true;
        world->contact_briefs.items[origin->item].leeway = -1;
        contact->mean = (MeanForces){0};
    }
    *(origin->kind == FROM_POINT ? &contact->mean.normal[origin->part] : &contact->mean.friction) +=
        (float)force;
}

static void report_to_joint(mp_world *world, const RowOrigin *origin, const Row *row) {
    Joint *joint = &world->joints.items[origin->item];
    joint_mean_forces(world, joint)[origin->part] += row->impulse * world->step_rate;
    joint->bends[origin->part] = 0;
    if (row->impulse != 0 && (row->impulse == row->lower || row->impulse == row->upper)) {
        joint_bear(world, origin->item, INFINITY);
    }
}

bool impact_group_solve(mp_world *world, double restitution, double *work) {
    ImpactGroup *group = &world->impacts.group;
    RowSystem system = {.rows = group->rows.items, .count = group->rows.count};
    rows_plan(&system, group->movers.items, group->marks.items);
    if (!ARRAY_RESERVE(&world->memory, group->factors, system.factor_count + 1)) {
        return false;
    }
    system.factors = group->factors.items;
    for (uint32_t i = 0; i < system.count; i++) {
        group->origins.items[i].approach = row_residual(&system.rows[i]);
    }
    solve(&system, work);
    if (restitution > 0) {
        spring_back(group, restitution);
    }
    for (int round = 0; round < FRICTION_ROUNDS && bound_friction(world, group); round++) {
        solve(&system, work);
    }
    for (uint32_t i = 0; i < system.count; i++) {
        const RowOrigin *origin = &group->origins.items[i];
        if (origin->kind == FROM_JOINT) {
            report_to_joint(world, origin, &system.rows[i]);
        } else {
            report_to_contact(world, origin, &system.rows[i]);
        }
    }
    return true;
}
