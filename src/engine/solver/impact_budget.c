#include "world.h"

/* What an island may owe is this much, and as much again for each FEW_BODIES bodies. */
static const double MOST_DEBTS[DEBT_KINDS] = {[PAIR_DEBT] = 1e5, [GROUP_DEBT] = 1000};
static const double STRIDES_TO_PAY = 200; /* of the coarsest */

static double most_debt(DebtKind kind, uint32_t bodies) {
    return MOST_DEBTS[kind] * (1 + bodies * (1.0 / FEW_BODIES));
}

/* A shorter stride asks for accuracy, so work is then far cheaper; and a world that refines asks
 * for it in every small island. */
static double price_of_work(const mp_world *world, uint32_t bodies) {
    double coarseness = world->stride.coarseness;
    if (world->settings.refine) {
        coarseness = min_of(coarseness, max_of(bodies, FEW_BODIES) / (FEW_BODIES * FEW_BODIES));
    }
    return coarseness * coarseness;
}

static float *debts_of(const mp_world *world, uint32_t body) {
    return world->bodies.items[world->briefs.items[body].island_root].debts;
}

static double credit_of(const mp_world *world, uint32_t body, DebtKind kind) {
    uint32_t size = world->briefs.items[body].island_size;
    return size > 0 ? most_debt(kind, size) - debts_of(world, body)[kind] : INFINITY;
}

bool impact_budget_is_spent(const mp_world *world, uint32_t body, DebtKind kind) {
    return world->impacts.is_owed && credit_of(world, body, kind) <= 0;
}

double impact_budget_left(const mp_world *world, const Contact *contact, DebtKind kind) {
    return min_of(credit_of(world, contact->bodies[SIDE_A], kind),
                  credit_of(world, contact->bodies[SIDE_B], kind)) /
           price_of_work(world, contact_island_size(world, contact));
}

/* Each then owes the most that any did, so that an island is charged once. */
void impact_budget_charge(mp_world *world, DebtKind kind, double work) {
    const ImpactGroup *group = &world->impacts.group;
    double debt = 0;
    uint32_t largest = 0;
    for (uint32_t i = 0; i < group->movers.count; i++) {
        debt = max_of(debt, debts_of(world, group->bodies.items[i])[kind]);
        uint32_t size = world->briefs.items[group->bodies.items[i]].island_size;
        largest = size > largest ? size : largest;
    }
    debt += work * price_of_work(world, largest);
    for (uint32_t i = 0; i < group->movers.count; i++) {
        if (group->movers.items[i].inverse_mass > 0) {
            debts_of(world, group->bodies.items[i])[kind] = (float)debt;
        }
    }
    world->impacts.is_owed = true;
}

void impact_budget_carry_over(mp_world *world) {
    Member *members = world->islands.members.items;
    Member *end = members + (world->impacts.is_owed ? world->islands.members.count : 0);
    for (const Member *member = members; member < end; member++) {
        const float *debts = debts_of(world, member->body);
        Member *island = &members[member->root];
        if (member->size > 0 && debts[PAIR_DEBT] + debts[GROUP_DEBT] > 0) {
            double share =
                min_of((double)island->size / world->briefs.items[member->body].island_size, 1);
            for (int kind = 0; kind < DEBT_KINDS; kind++) {
                island->debts[kind] = (float)max_of(island->debts[kind], debts[kind] * share);
            }
        }
    }
    bool is_owed = world->strides.span < WHOLE_STEP || world->strides.parked_count > 0;
    for (const Member *member = members; member < end; member++) {
        float *debts = world->bodies.items[member->body].debts;
        for (int kind = 0; member == &members[member->root] && kind < DEBT_KINDS; kind++) {
            double pay = most_debt((DebtKind)kind, member->size) * world->stride.coarseness *
                         (1 / STRIDES_TO_PAY);
            debts[kind] = (float)max_of(member->debts[kind] - pay, 0);
            is_owed |= debts[kind] > 0;
        }
    }
    world->impacts.is_owed &= is_owed;
}
