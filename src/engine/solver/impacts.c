/* Times impacts, and takes them in order. */
#include "world.h"

#include "collision/bend.h"
#include "collision/narrow_phase.h"

/* A meeting is an impact if it is faster than this many strides of what presses the two together,
 * and than this speed, in √m/s, times the root of their size. */
static const double PRESSING_STRIDES = 2;
static const double SLOWEST_BOUNCE = 1e-7;
static const double SLOWEST_THUD = 0.01;

/* The substeps absorb a dead impact well enough among many like bodies. They are not trusted with
 * few, between unlike masses, or when a stride's travel is this share of the size. */
static const double UNLIKE_MASSES = 8;
static const double VIOLENT_TRAVEL = 0.5;

double contact_pressing(const mp_world *world, const Contact *contact) {
    return contact_load(contact) * (world->bodies.items[contact->bodies[SIDE_A]].inverse_mass +
                                    world->bodies.items[contact->bodies[SIDE_B]].inverse_mass);
}

static bool is_among_few(const mp_world *world, const Contact *contact) {
    return contact_island_size(world, contact) <= FEW_BODIES;
}

/* The speed that a contact's load explains. A light body that a blow has caught between two others
 * bears a vast load, so among few this stops at the speed of a fall by its size, or at a stride's
 * travel that is just felt. */
static inline double resting_speed(const mp_world *world, const Contact *contact) {
    static const double FALLING = 3; /* in √m/s */
    double speed = PRESSING_STRIDES * world->stride.seconds * contact_pressing(world, contact);
    if (speed * speed <= FALLING * FALLING * contact->size || !is_among_few(world, contact)) {
        return speed;
    }
    return min_of(speed, max_of(FALLING * sqrtf(contact->size),
                                CONTACT_TIE * contact->size * world->stride.rate));
}

Approach contact_approach(const mp_world *world, const Contact *contact, int point, double time) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    double seconds = world->stride.seconds;
    double opening = contact_opening(contact, point, a->velocity, b->velocity) +
                     contact->bend * bent_speed(0, seconds);
    double acceleration =
        contact_opening(contact, point, a->acceleration, b->acceleration) + contact->bend;
    double slowest = (contact->is_bouncy ? SLOWEST_BOUNCE : SLOWEST_THUD) * sqrtf(contact->size);
    return (Approach){
        .gap = contact->points[point].gap + time * (opening + acceleration * time / 2),
        .opening = opening + acceleration * time,
        .acceleration = acceleration,
        .least_impact = PRESSING_STRIDES * seconds * max_of(-acceleration, 0) +
                        resting_speed(world, contact) + slowest,
    };
}

/* The speed above which a contact's impacts are taken here, besides `least_impact`. */
static double speed_worth_taking(const mp_world *world, const Contact *contact) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    double heavier = min_of(a->inverse_mass, b->inverse_mass);
    double lighter = max_of(a->inverse_mass, b->inverse_mass);
    bool needs_care =
        is_among_few(world, contact) || (heavier > 0 && lighter > UNLIKE_MASSES * heavier);
    if (contact->is_bouncy ||
        (needs_care && !impact_budget_is_spent(world, contact->bodies[SIDE_A], GROUP_DEBT) &&
         !impact_budget_is_spent(world, contact->bodies[SIDE_B], GROUP_DEBT))) {
        return 0;
    }
    return VIOLENT_TRAVEL * contact->size * world->stride.rate;
}

/* Whether the friction of a sliding point digs it in faster than its normal force lifts it. No
 * force can then hold it up, so it jams in an impact, however gently it is pressed (Painlevé). */
static bool digs_in(const mp_world *world, const Contact *contact, int point) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    const double *lever = contact->points[point].lever;
    double turn_a = a->inverse_inertia * lever[SIDE_A];
    double turn_b = b->inverse_inertia * lever[SIDE_B];
    double lift =
        a->inverse_mass + b->inverse_mass + turn_a * lever[SIDE_A] + turn_b * lever[SIDE_B];
    double dig =
        contact->friction * (turn_a * contact->depth[SIDE_A] + turn_b * contact->depth[SIDE_B]);
    if (fabs(dig) <= lift) {
        return false;
    }
    double slip =
        contact_slip(contact, a->velocity, b->velocity) + contact_belt_speed(world, contact);
    return (dig > 0 ? slip : -slip) > contact_approach(world, contact, point, 0).least_impact;
}

bool contact_digs_in(const mp_world *world, const Contact *contact) {
    return digs_in(world, contact, 0) || (contact->count > 1 && digs_in(world, contact, 1));
}

bool impact_is_conceivable(const mp_world *world, const Contact *contact) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    int last = contact->count - 1;
    double opening = min_of(contact_opening(contact, 0, a->velocity, b->velocity),
                            contact_opening(contact, last, a->velocity, b->velocity));
    return (-opening > resting_speed(world, contact) &&
            -opening > speed_worth_taking(world, contact)) ||
           (is_among_few(world, contact) && contact_digs_in(world, contact));
}

/* When the contact's next impact falls, or infinity if not in this stride. */
static double impact_time(const mp_world *world, const Contact *contact, double now, bool may_jam) {
    if (contact_is_sticky(world, contact)) {
        return sticking_time(world, contact, now);
    }
    double remaining = world->stride.seconds - now;
    double worth_taking = speed_worth_taking(world, contact);
    double soonest = INFINITY;
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(world, contact, i, now);
        double gap = max_of(approach.gap, 0);
        double final_opening = approach.opening + approach.acceleration * remaining;
        double final_gap = gap + remaining * (approach.opening + final_opening) / 2;
        if (may_jam && (final_gap < 0 || contact->points[i].force > 0) &&
            fabs(approach.opening) <= approach.least_impact && digs_in(world, contact, i)) {
            return now;
        }
        if (approach.opening >= 0 || final_gap > 0) {
            continue;
        }
        double least = max_of(approach.least_impact, worth_taking);
        double speed_squared =
            approach.opening * approach.opening - 2 * approach.acceleration * gap;
        if (speed_squared > least * least) {
            double wait = 2 * gap / (sqrt(speed_squared) - approach.opening);
            soonest = min_of(soonest, now + min_of(wait, remaining));
        }
    }
    return soonest;
}

/* If a bounce that was forecast for the next stride came in this one, the substeps would deaden it.
 * So they are told that the gap is a little wider, and at worst it is taken a little late. */
static void spare_next_bounce(mp_world *world, uint32_t index, double now) {
    Contact *contact = &world->contacts.items[index];
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(world, contact, i, now);
        if (approach.opening < -approach.least_impact) {
            double travel = -approach.opening * world->stride.seconds;
            contact->points[i].gap += CONTACT_DEEPEST * min_of(travel, contact->size);
            world->contact_briefs.items[index].leeway = -1;
        }
    }
}

/* An impact is never taken out of the queue: it is timed again when its turn comes. One that has
 * just been taken allowed for jamming, so only a contact's first in a stride may be a jam. */
static bool schedule(mp_world *world, uint32_t index, double now, bool is_first) {
    const Contact *contact = &world->contacts.items[index];
    if (contact->count == 0 ||
        !(impact_is_conceivable(world, contact) || contact_is_sticky(world, contact))) {
        return true;
    }
    bool may_jam = is_first && is_among_few(world, contact);
    Impact impact = {impact_time(world, contact, now, may_jam), .contact = index,
                     .may_jam = may_jam};
    if (isfinite(impact.time)) {
        return impact_queue_add(&world->memory, &world->impacts.queue, impact);
    }
    if (contact->is_bouncy) {
        spare_next_bounce(world, index, now);
    }
    return true;
}

static mp_status schedule_closing(mp_world *world, double now, bool is_first) {
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->closing) {
        bitset_remove(&world->closing, index);
        if (!schedule(world, index, now, is_first)) {
            return MP_ERROR_MEMORY;
        }
    }
    return MP_OK;
}

static bool was_struck(const ImpactGroup *group, uint32_t member) {
    return !twist_is_zero(group->movers.items[member].shift);
}

/* Collides a body's contacts anew; one between two that were struck is left to the earlier. */
static bool look_ahead(mp_world *world, uint32_t index, double time, double *work) {
    const Body *body = &world->bodies.items[index];
    FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
        uint32_t other = world->contact_briefs.items[edge_item(edge)].bodies[edge_far_side(edge)];
        uint32_t member = member_of(world, other);
        if (member > member_of(world, index) || !was_struck(&world->impacts.group, member)) {
            narrow_phase_collide(world, edge_item(edge), time);
            if (!schedule(world, edge_item(edge), time, false)) {
                return false;
            }
            *work += 1;
        }
    }
    return true;
}

static mp_status strike(mp_world *world, const Impact *impact, Allowance *allowance) {
    const ImpactGroup *group = &world->impacts.group;
    const Contact *contact = &world->contacts.items[impact->contact];
    double restitution = contact_restitution(world, contact);
    mp_status status = MP_OK;
    if (contact_is_sticky(world, contact)) {
        status = stick(world, impact);
    } else if (!impact_group_gather(world, impact) ||
               !impact_group_solve(world, restitution, allowance) ||
               !impact_group_apply(world, impact->time, restitution > 0)) {
        status = MP_ERROR_MEMORY;
    }
    status = status == MP_OK ? broad_phase_find_pairs(world) : status;
    for (uint32_t i = 0; status == MP_OK && i < group->movers.count; i++) {
        if (was_struck(group, i) &&
            !look_ahead(world, group->bodies.items[i], impact->time, &allowance->spent)) {
            status = MP_ERROR_MEMORY;
        }
    }
    return status;
}

static mp_status take_impact(mp_world *world, const Impact *impact) {
    const Contact *contact = &world->contacts.items[impact->contact];
    const uint32_t bodies[SIDES] = {contact->bodies[SIDE_A], contact->bodies[SIDE_B]};
    if (impact_budget_left(world, contact, PAIR_DEBT) <= 0) {
        note_shortcut(world, MP_SHORTCUT_DEAD_IMPACT, bodies[SIDE_A], bodies[SIDE_B]);
        return MP_OK;
    }
    const ImpactGroup *group = &world->impacts.group;
    bool is_bouncy = contact->is_bouncy;
    Allowance allowance = {.most = impact_budget_left(world, contact, GROUP_DEBT)};
    mp_status status = strike(world, impact, &allowance);
    if (group->is_partial) {
        note_shortcut(world, MP_SHORTCUT_PARTIAL_IMPACT, bodies[SIDE_A], bodies[SIDE_B]);
    }
    bool is_cheap = allowance.most <= 0 || (is_bouncy && group->blocks.count <= SMALL_GROUP_BLOCKS);
    impact_budget_charge(world, is_cheap ? PAIR_DEBT : GROUP_DEBT, allowance.spent);
    impact_group_dissolve(world);
    world->effort.impacts++;
    if (status == MP_OK && world->strides.has_recalled) {
        status = narrow_phase_catch_up(world, impact->time);
        return status == MP_OK ? schedule_closing(world, impact->time, false) : status;
    }
    return status;
}

mp_status impacts_foresee(mp_world *world) {
    world->impacts.queue.heap.count = 0;
    world->impacts.queue.next_ticket = 0;
    return schedule_closing(world, 0, true);
}

mp_status impacts_resolve(mp_world *world) {
    ImpactQueue *queue = &world->impacts.queue;
    mp_status status = MP_OK;
    while (status == MP_OK && queue->heap.count > 0) {
        Impact impact = impact_queue_take(queue);
        const Contact *contact = &world->contacts.items[impact.contact];
        if (impact_time(world, contact, impact.time, impact.may_jam) <=
            impact.time + ROUNDING * world->stride.seconds) {
            status = take_impact(world, &impact);
        }
    }
    return status;
}
