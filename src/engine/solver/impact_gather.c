/* Finds what feels an impact at once, and gives it rows. */
#include "world.h"

/* Two meetings are one if they differ by this share of a step, or this share of size. */
static const double SAME_MOMENT = 2e-4;
static const double SAME_GAP = 1e-6;
/* A contact passes a bounce on at once if it presses this hard, against the pull of gravity. With
 * less, as in Newton's cradle, the bounce travels as a sequence of impacts. */
static const double FIRM_PRESSURE = 0.1;

typedef struct Gathering {
    mp_world *world;
    ImpactGroup *group;
    double time;
} Gathering;

/* A body that is not dynamic passes nothing on, so it gets a new mover each time it is met. */
static Mover *mover_for(const Gathering *gathering, uint32_t index) {
    ImpactGroup *group = gathering->group;
    const Body *body = &gathering->world->bodies.items[index];
    uint32_t *member = &gathering->world->briefs.items[index].member;
    if (*member != NONE) {
        return &group->movers.items[*member];
    }
    *member = is_dynamic(body) ? group->movers.count : NONE;
    group->bodies.items[group->movers.count] = index;
    ARRAY_PUSH(group->movers, (Mover){velocity_at(body, gathering->time), body->inverse_mass,
                                      .inverse_inertia = body->inverse_inertia});
    return &group->movers.items[group->movers.count - 1];
}

/* Both rows start spare. */
static Block *add_block(const Gathering *gathering, const uint32_t bodies[SIDES],
                        const Twist first[SIDES], const Twist second[SIDES], BlockOrigin origin) {
    /* Just enough to keep redundant rows solvable. */
    static const double SOFTNESS = 2e-9;
    ImpactGroup *group = gathering->group;
    Block *block = &group->blocks.items[group->blocks.count];
    group->origins.items[group->blocks.count++] = origin;
    for (int side = 0; side < SIDES; side++) {
        block->movers[side] = mover_for(gathering, bodies[side]);
    }
    block_set_directions(block, first, second);
    block->softness = SOFTNESS * block->response;
    block->bias = PAIR_ZERO;
    block->lower = PAIR_ZERO;
    block->upper = PAIR_ZERO;
    block->impulse = PAIR_ZERO;
    return block;
}

/* Adds the points whose bits are set in `points`, and then their friction. */
static void add_contact(const Gathering *gathering, uint32_t index, unsigned points) {
    const Contact *contact = &gathering->world->contacts.items[index];
    Twist on[MAX_MANIFOLD_POINTS][SIDES];
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        on[i][SIDE_A] = (Twist){vec_negate(contact->normal), -contact->points[i].lever[SIDE_A]};
        on[i][SIDE_B] = (Twist){contact->normal, contact->points[i].lever[SIDE_B]};
    }
    Block *block = add_block(gathering, contact->bodies, on[0], on[1],
                             (BlockOrigin){.kind = FROM_POINTS, .item = index});
    block->upper = (Pair){points & 1 ? INFINITY : 0, points & 2 ? INFINITY : 0};
    if (contact->friction > 0) {
        Vec2 tangent = vec_left(contact->normal);
        const Twist along[SIDES] = {{vec_negate(tangent), -contact->depth[SIDE_A]},
                                    {tangent, contact->depth[SIDE_B]}};
        block = add_block(gathering, contact->bodies, along, along,
                          (BlockOrigin){.kind = FROM_FRICTION, .item = index});
        block->bias[0] = contact_belt_speed(gathering->world, contact);
    }
}

static bool is_firm(const mp_world *world, const Contact *contact) {
    double inverse_mass = world->bodies.items[contact->bodies[SIDE_A]].inverse_mass +
                          world->bodies.items[contact->bodies[SIDE_B]].inverse_mass;
    double pressing = (contact->points[0].force + contact->points[1].force) * inverse_mass;
    return pressing > FIRM_PRESSURE * vec_length(world->settings.gravity);
}

/* The bits of the points that take part. `extra_gap` allows for rounding in its time. */
static unsigned points_in_play(const Gathering *gathering, const Contact *contact,
                               double extra_gap) {
    const mp_world *world = gathering->world;
    bool gives_way = contact->is_bouncy && !is_firm(world, contact);
    unsigned points = 0;
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(world, contact, i, gathering->time);
        double tie =
            SAME_GAP * contact->size - SAME_MOMENT * world->step_seconds * approach.opening;
        bool is_meeting =
            approach.opening < -approach.least_impact && approach.gap <= extra_gap + tie;
        bool is_closed =
            contact->points[i].force > 0 || approach.gap < 0.1 * CONTACT_SLOP * contact->size;
        points |= (unsigned)(is_meeting || (is_closed && !gives_way)) << i;
    }
    return points;
}

static void add_seed(const Gathering *gathering, uint32_t index) {
    const Contact *contact = &gathering->world->contacts.items[index];
    int nearest = 0;
    double least_gap = INFINITY;
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(gathering->world, contact, i, gathering->time);
        if (approach.opening < 0 && approach.gap < least_gap) {
            nearest = i;
            least_gap = approach.gap;
        }
    }
    add_contact(gathering, index,
                points_in_play(gathering, contact, max_of(least_gap, 0)) | 1U << nearest);
}

/* Springs, slack limits and motors of finite strength have no time to act. */
static bool acts_at_once(const Joint *joint, const Rule *rules, int index) {
    const Rule *rule = &rules[index];
    if (rule->kind == RULE_HOLD) {
        return !is_one_sided(rule) || joint->forces[index] > 0 ||
               rule->measure.value <= SAME_GAP * joint->reach;
    }
    return rule->kind == RULE_DRIVE && rule->most_force >= MP_UNLIMITED;
}

/* Rules keep their speed, within what they can bear in a step. */
static void add_joint(const Gathering *gathering, uint32_t index) {
    const mp_world *world = gathering->world;
    const Joint *joint = &world->joints.items[index];
    Rule rules[MAX_RULES];
    joint_list_rules(world, joint, UNSHIFTED, rules);
    for (int first = 0; first < joint->rule_count; first += BLOCK_ROWS) {
        if (!acts_at_once(joint, rules, first) && !acts_at_once(joint, rules, first + 1)) {
            continue;
        }
        BlockOrigin origin = {.kind = FROM_JOINT, .item = index, .first_rule = first};
        Block *block = add_block(gathering, joint->bodies, rules[first].measure.on,
                                 rules[first + 1].measure.on, origin);
        Pair speed = block_speed(block);
        for (int row = 0; row < BLOCK_ROWS; row++) {
            const Rule *rule = &rules[first + row];
            if (acts_at_once(joint, rules, first + row)) {
                block->bias[row] = is_one_sided(rule) ? max_of(-speed[row], 0) : -speed[row];
                block->lower[row] = rule->least_force * world->step_seconds;
                block->upper[row] = rule->most_force * world->step_seconds;
            }
        }
    }
}

/* What joins two members is added from the earlier. */
static void add_surroundings(const Gathering *gathering, uint32_t member, uint32_t seed,
                             uint32_t most_blocks) {
    const mp_world *world = gathering->world;
    const ImpactGroup *group = gathering->group;
    const Body *body = &world->bodies.items[group->bodies.items[member]];
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        const Joint *joint = &world->joints.items[edge_item(edge)];
        uint32_t other = member_of(world, joint->bodies[edge_far_side(edge)]);
        if (group->blocks.count < most_blocks && other > member && !joint->is_broken) {
            add_joint(gathering, edge_item(edge));
        }
    }
    FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
        uint32_t index = edge_item(edge);
        const Contact *contact = &world->contacts.items[index];
        uint32_t other = member_of(world, contact->bodies[edge_far_side(edge)]);
        if (group->blocks.count < most_blocks && index != seed && other > member &&
            bitset_has(&world->touching, index)) {
            unsigned points = points_in_play(gathering, contact, 0);
            if (points != 0) {
                add_contact(gathering, index, points);
            }
        }
    }
}

static bool gather_at_most(mp_world *world, const Impact *impact, uint32_t most_blocks) {
    Memory *memory = &world->memory;
    ImpactGroup *group = &world->impacts.group;
    size_t room = (size_t)most_blocks + MAX_RULES;
    if (!ARRAY_RESERVE(memory, group->blocks, room) ||
        !ARRAY_RESERVE(memory, group->origins, room) ||
        !ARRAY_RESERVE(memory, group->movers, room) ||
        !ARRAY_RESERVE(memory, group->bodies, room) || !ARRAY_RESERVE(memory, group->marks, room)) {
        return false;
    }
    Gathering gathering = {world, group, impact->time};
    add_seed(&gathering, impact->contact);
    for (uint32_t i = 0; i < group->movers.count && group->blocks.count < most_blocks; i++) {
        if (group->movers.items[i].inverse_mass > 0) {
            add_surroundings(&gathering, i, impact->contact, most_blocks);
        }
    }
    return true;
}

bool impact_group_gather(mp_world *world, const Impact *impact, uint32_t most_blocks) {
    /* Blocks point at movers, so the arrays cannot grow on the way. If they fill, it starts over.
     */
    enum { FIRST_TRY = 8, GROWTH = 4 };
    for (uint32_t limit = FIRST_TRY;; limit *= GROWTH) {
        if (!gather_at_most(world, impact, limit < most_blocks ? limit : most_blocks)) {
            return false;
        }
        if (limit >= most_blocks || world->impacts.group.blocks.count < limit) {
            return true;
        }
        impact_group_dissolve(world);
    }
}

void impact_group_dissolve(mp_world *world) {
    ImpactGroup *group = &world->impacts.group;
    for (uint32_t i = 0; i < group->movers.count; i++) {
        world->briefs.items[group->bodies.items[i]].member = NONE;
    }
    group->movers.count = 0;
    group->blocks.count = 0;
}
