/* Times impacts, keeps them in order, and bounds their work. */
#include "world.h"

#include "collision/narrow_phase.h"

/* A meeting is an impact if it is faster than this many steps of what presses the two together,
 * and than this speed, in √m/s, times the root of their size. */
static const double PRESSING_STEPS = 2;
static const double SLOWEST_BOUNCE = 1e-7;
static const double SLOWEST_THUD = 0.01;

/* The substeps absorb a dead impact well enough in a crowd of like bodies. They are not trusted in
 * a small island, between unlike masses, or when a step's travel is this share of the size. */
enum { SMALL_ISLAND = 32 };
static const double UNLIKE_MASSES = 8;
static const double VIOLENT_TRAVEL = 0.5;

/* Work is counted in pairs collided. Each step pays off so much, and so much for each awake body.
 * Past one debt, groups are cut short; past the other, they are left dead. */
static const double GROUP_PAY = 64;
static const double GROUP_PAY_PER_BODY = 0.25;
static const double MOST_GROUP_DEBT = 5e4;
static const double PAIR_PAY = 256;
static const double PAIR_PAY_PER_BODY = 16;
static const double MOST_PAIR_DEBT = 1e6;
enum { LARGE_GROUP_BLOCKS = 1024, SMALL_GROUP_BLOCKS = 8 };
/* Shorter steps ask for accuracy: groups are up to this much cheaper. */
static const double MOST_DISCOUNT = 4;

Approach contact_approach(const mp_world *world, const Contact *contact, int point, double time) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    double opening = contact_opening(contact, point, a->velocity, b->velocity);
    double acceleration = contact_opening(contact, point, a->acceleration, b->acceleration);
    double load = contact->points[0].force + contact->points[1].force;
    double pressing = max_of(-acceleration, 0) + load * (a->inverse_mass + b->inverse_mass);
    double slowest = (contact->is_bouncy ? SLOWEST_BOUNCE : SLOWEST_THUD) * sqrtf(contact->size);
    return (Approach){
        .gap = contact->points[point].gap + time * (opening + acceleration * time / 2),
        .opening = opening + acceleration * time,
        .acceleration = acceleration,
        .least_impact = PRESSING_STEPS * world->step_seconds * pressing + slowest,
    };
}

/* The speed above which a contact's impacts are taken here, besides `least_impact`. */
static double speed_worth_taking(const mp_world *world, const Contact *contact) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    double heavier = min_of(a->inverse_mass, b->inverse_mass);
    double lighter = max_of(a->inverse_mass, b->inverse_mass);
    bool is_small = world->briefs.items[contact->bodies[SIDE_A]].island_size <= SMALL_ISLAND &&
                    world->briefs.items[contact->bodies[SIDE_B]].island_size <= SMALL_ISLAND;
    bool needs_care = is_small || (heavier > 0 && lighter > UNLIKE_MASSES * heavier);
    if (contact->is_bouncy || (needs_care && world->impacts.group_debt < MOST_GROUP_DEBT)) {
        return 0;
    }
    return VIOLENT_TRAVEL * contact->size / world->step_seconds;
}

bool impact_is_conceivable(const mp_world *world, const Contact *contact) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    double opening = min_of(contact_opening(contact, 0, a->velocity, b->velocity),
                            contact_opening(contact, contact->count - 1, a->velocity, b->velocity));
    return -opening > speed_worth_taking(world, contact);
}

/* When the contact's next impact falls, or infinity if not in this step. */
static double impact_time(const mp_world *world, const Contact *contact, double now) {
    double remaining = world->step_seconds - now;
    double worth_taking = speed_worth_taking(world, contact);
    double soonest = INFINITY;
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(world, contact, i, now);
        double gap = max_of(approach.gap, 0);
        double final_opening = approach.opening + approach.acceleration * remaining;
        double final_gap = gap + remaining * (approach.opening + final_opening) / 2;
        double least = max_of(approach.least_impact, worth_taking);
        if (approach.opening >= 0 || final_gap > 0) {
            continue;
        }
        double speed_squared =
            approach.opening * approach.opening - 2 * approach.acceleration * gap;
        if (speed_squared > least * least) {
            double wait = 2 * gap / (sqrt(speed_squared) - approach.opening);
            soonest = min_of(soonest, now + min_of(wait, remaining));
        }
    }
    return soonest;
}

/* If a bounce that was forecast for the next step came in this one, the substeps would deaden it.
 * So they are told that the gap is a little wider, and at worst it is taken a little late. */
static void spare_next_bounce(mp_world *world, uint32_t index, double now) {
    static const double SHARE_OF_TRAVEL = 0.1;
    Contact *contact = &world->contacts.items[index];
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(world, contact, i, now);
        if (approach.opening < -approach.least_impact) {
            double travel = -approach.opening * world->step_seconds;
            contact->points[i].gap += SHARE_OF_TRAVEL * min_of(travel, contact->size);
            world->contact_briefs.items[index].leeway = -1;
        }
    }
}

static bool comes_before(Impact a, Impact b) {
    return a.time < b.time || (a.time == b.time && a.ticket < b.ticket);
}

/* An impact is never taken out of the queue: it is timed again when its turn comes. */
static bool schedule(mp_world *world, uint32_t contact, double now) {
    Impacts *impacts = &world->impacts;
    if (!bitset_has(&world->touching, contact) ||
        !impact_is_conceivable(world, &world->contacts.items[contact])) {
        return true;
    }
    Impact impact = {impact_time(world, &world->contacts.items[contact], now), impacts->next_ticket,
                     contact};
    if (!isfinite(impact.time)) {
        if (world->contacts.items[contact].is_bouncy) {
            spare_next_bounce(world, contact, now);
        }
        return true;
    }
    if (!ARRAY_MAKE_ROOM(&world->memory, impacts->queue, 1)) {
        return false;
    }
    impacts->next_ticket++;
    Impact *heap = impacts->queue.items;
    uint32_t place = impacts->queue.count++;
    for (; place > 0 && comes_before(impact, heap[(place - 1) / 2]); place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = impact;
    return true;
}

static Impact take_first(Impacts *impacts) {
    Impact *heap = impacts->queue.items;
    Impact first = heap[0];
    Impact last = heap[--impacts->queue.count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < impacts->queue.count; child = 2 * place + 1) {
        child += child + 1 < impacts->queue.count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], last)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return first;
}

/* Collides a body's contacts anew; one between two of the group is left to the earlier. */
static bool look_ahead(mp_world *world, uint32_t index, double time, double *work) {
    const Body *body = &world->bodies.items[index];
    FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
        uint32_t other = world->contacts.items[edge_item(edge)].bodies[edge_far_side(edge)];
        if (member_of(world, other) > member_of(world, index)) {
            narrow_phase_collide(world, edge_item(edge), time);
            if (!schedule(world, edge_item(edge), time)) {
                return false;
            }
            *work += 1;
        }
    }
    return true;
}

static mp_status strike(mp_world *world, const Impact *impact, uint32_t most_blocks, double *work) {
    const ImpactGroup *group = &world->impacts.group;
    double restitution = contact_restitution(world, &world->contacts.items[impact->contact]);
    if (!impact_group_gather(world, impact, most_blocks) ||
        !impact_group_solve(world, restitution, work)) {
        return MP_ERROR_MEMORY;
    }
    impact_group_apply(world, impact->time, restitution > 0);
    mp_status status = broad_phase_find_pairs(world);
    for (uint32_t i = 0; status == MP_OK && i < group->movers.count; i++) {
        if (group->movers.items[i].inverse_mass > 0 &&
            !look_ahead(world, group->bodies.items[i], impact->time, work)) {
            status = MP_ERROR_MEMORY;
        }
    }
    return status;
}

static mp_status take_impact(mp_world *world, const Impact *impact) {
    Impacts *impacts = &world->impacts;
    const Contact *contact = &world->contacts.items[impact->contact];
    bool is_bouncy = contact->is_bouncy;
    double work = 0;
    uint32_t most_blocks =
        impacts->group_debt < MOST_GROUP_DEBT ? LARGE_GROUP_BLOCKS : SMALL_GROUP_BLOCKS;
    mp_status status = strike(world, impact, most_blocks, &work);
    if (most_blocks == SMALL_GROUP_BLOCKS ||
        (is_bouncy && impacts->group.blocks.count <= SMALL_GROUP_BLOCKS)) {
        impacts->pair_debt += work;
    } else {
        impacts->group_debt += work * max_of(world->coarseness, 1 / MOST_DISCOUNT);
    }
    impact_group_dissolve(world);
    return status;
}

static void pay_debts(mp_world *world) {
    Impacts *impacts = &world->impacts;
    if (impacts->group_debt > 0 || impacts->pair_debt > 0) {
        const Bitset *awake = &world->bodies.slots.awake;
        double bodies = (double)bitset_count_both(awake, awake);
        impacts->group_debt =
            max_of(impacts->group_debt - GROUP_PAY - GROUP_PAY_PER_BODY * bodies, 0);
        impacts->pair_debt = max_of(impacts->pair_debt - PAIR_PAY - PAIR_PAY_PER_BODY * bodies, 0);
    }
}

mp_status impacts_resolve(mp_world *world) {
    static const double SAME_INSTANT = 1e-9; /* of a step */
    Impacts *impacts = &world->impacts;
    pay_debts(world);
    impacts->queue.count = 0;
    impacts->next_ticket = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->closing) {
        bitset_remove(&world->closing, index);
        if (!schedule(world, index, 0)) {
            return MP_ERROR_MEMORY;
        }
    }
    mp_status status = MP_OK;
    while (status == MP_OK && impacts->queue.count > 0 && impacts->pair_debt < MOST_PAIR_DEBT) {
        Impact impact = take_first(impacts);
        const Contact *contact = &world->contacts.items[impact.contact];
        if (bitset_has(&world->touching, impact.contact) &&
            impact_time(world, contact, impact.time) <=
                impact.time + SAME_INSTANT * world->step_seconds) {
            status = take_impact(world, &impact);
        }
    }
    return status;
}
