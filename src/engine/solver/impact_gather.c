/* Finds what feels an impact at once, and gives it rows. */
#include "collision/bend.h"
#include "world.h"

/* Two meetings are one if they differ by this share of a stride, or this share of size. */
static const double SAME_MOMENT = 2e-4;
static const double SAME_GAP = 1e-6;
/* A contact passes a bounce on at once if it presses this hard, against the pull of gravity. With
 * less, as in Newton's cradle, the bounce travels as a sequence of impacts. */
static const double FIRM_PRESSURE = 0.1;

typedef struct Gathering {
    mp_world *world;
    double time;
    uint32_t seed; /* the contact that is struck, or NONE when motors start */
    uint32_t most_blocks;
    uint32_t affordable_blocks; /* fewer, once it holds a body whose island has spent its budget */
    Bulk bulk;
} Gathering;

/* In a crowd of loose bodies the blow then travels from pair to pair, which are exact and cheap. */
static uint32_t blocks_for_the_poor(const mp_world *world, uint32_t body) {
    enum { PAIR_BLOCKS = 2 };
    bool is_loose = world->bodies.items[body].first_joint == NONE;
    return is_loose && world->briefs.items[body].island_size > FEW_BODIES ? PAIR_BLOCKS
                                                                          : SMALL_GROUP_BLOCKS;
}

/* A body that is not dynamic passes nothing on, so it gets a new mover each time it is met. */
static Mover *mover_for(Gathering *gathering, uint32_t index) {
    ImpactGroup *group = &gathering->world->impacts.group;
    const Body *body = &gathering->world->bodies.items[index];
    uint32_t *member = &gathering->world->briefs.items[index].member;
    if (*member != NONE) {
        return &group->movers.items[*member];
    }
    *member = is_dynamic(body) ? group->movers.count : NONE;
    if (is_dynamic(body)) {
        if (gathering->seed != NONE &&
            impact_budget_is_spent(gathering->world, index, GROUP_DEBT)) {
            gathering->affordable_blocks = blocks_for_the_poor(gathering->world, index);
        }
        bulk_add(&gathering->bulk, body->mass, body_inertia(body));
    }
    group->bodies.items[group->movers.count] = index;
    ARRAY_PUSH(group->movers, (Mover){velocity_at(body, gathering->time), body->inverse_mass,
                                      .inverse_inertia = body->inverse_inertia});
    return &group->movers.items[group->movers.count - 1];
}

/* Both rows start spare. */
static Block *add_block(Gathering *gathering, const uint32_t bodies[SIDES],
                        const Twist first[SIDES], const Twist second[SIDES], BlockOrigin origin) {
    ImpactGroup *group = &gathering->world->impacts.group;
    Block *block = &group->blocks.items[group->blocks.count];
    group->origins.items[group->blocks.count++] = origin;
    for (int side = 0; side < SIDES; side++) {
        block->movers[side] = mover_for(gathering, bodies[side]);
    }
    block->wing = NULL;
    block_set_directions(block, first, second);
    /* It keeps redundant rows solvable. */
    block->softness = ROUNDING / gathering->world->stride.fineness * block->response;
    block->bias = PAIR_ZERO;
    block->lower = PAIR_ZERO;
    block->upper = PAIR_ZERO;
    block->impulse = PAIR_ZERO;
    return block;
}

/* Adds the points whose bits are set in `points`, and then their friction. */
static void add_contact(Gathering *gathering, uint32_t index, unsigned points) {
    const Contact *contact = &gathering->world->contacts.items[index];
    Twist on[MAX_MANIFOLD_POINTS][SIDES];
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        on[i][SIDE_A] = (Twist){vec_negate(contact->normal), -contact->points[i].lever[SIDE_A]};
        on[i][SIDE_B] = (Twist){contact->normal, contact->points[i].lever[SIDE_B]};
    }
    Block *block = add_block(gathering, contact->bodies, on[0], on[1],
                             (BlockOrigin){.kind = FROM_POINTS, .item = index});
    block->upper = (Pair){points & 1 ? INFINITY : 0, points & 2 ? INFINITY : 0};
    double bent = bent_speed(gathering->time, gathering->world->stride.seconds);
    block->bias += contact->bend * bent;
    if (contact->friction > 0) {
        Vec2 tangent = vec_left(contact->normal);
        const Twist along[SIDES] = {{vec_negate(tangent), -contact->depth[SIDE_A]},
                                    {tangent, contact->depth[SIDE_B]}};
        block = add_block(gathering, contact->bodies, along, along,
                          (BlockOrigin){.kind = FROM_FRICTION, .item = index});
        block->bias[0] = contact_belt_speed(gathering->world, contact) + contact->slip_bend * bent;
    }
}

static bool is_firm(const mp_world *world, const Contact *contact) {
    return contact_pressing(world, contact) > FIRM_PRESSURE * vec_length(world->settings.gravity);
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
            SAME_GAP * contact->size - SAME_MOMENT * world->stride.seconds * approach.opening;
        bool is_meeting =
            approach.opening < -approach.least_impact && approach.gap <= extra_gap + tie;
        bool is_closed = contact->points[i].force > 0 || approach.gap < CONTACT_TIE * contact->size;
        points |= (unsigned)(is_meeting || (is_closed && !gives_way)) << i;
    }
    return points;
}

static void add_seed(Gathering *gathering, uint32_t index) {
    const Contact *contact = &gathering->world->contacts.items[index];
    int nearest = 0;
    double least_gap = INFINITY;
    for (int i = 0; i < contact->count; i++) {
        Approach approach = contact_approach(gathering->world, contact, i, gathering->time);
        if (approach.opening < approach.least_impact && approach.gap < least_gap) {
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
    if (rule->kind == RULE_HOLD && rule->role != ROLE_SPARE) {
        return !is_one_sided(rule) || joint->forces[index] > 0 ||
               rule->measure.value <= SAME_GAP * joint->reach;
    }
    return rule->kind == RULE_DRIVE && rule->most_force >= MP_UNLIMITED;
}

/* Rules keep their speed, within what they can bear in a stride. When motors start, they are asked
 * for the speed that they should have. */
static void add_joint(Gathering *gathering, uint32_t index) {
    const mp_world *world = gathering->world;
    const Joint *joint = &world->joints.items[index];
    Rule rules[MAX_RULES];
    joint_list_rules(world, joint, UNSHIFTED, rules);
    for (int first = 0; first < joint->rule_count; first += BLOCK_ROWS) {
        const bool acts[BLOCK_ROWS] = {acts_at_once(joint, rules, first),
                                       acts_at_once(joint, rules, first + 1)};
        if (!acts[0] && !acts[1]) {
            continue;
        }
        BlockOrigin origin = {.kind = FROM_JOINT, .item = index, .first_rule = first};
        Block *block = add_block(gathering, joint->bodies, rules[first].measure.on,
                                 rules[first + 1].measure.on, origin);
        if (joint->has_wing) {
            block->wing = &gathering->world->joints.items[index].gearing.wing;
            for (int side = 0; side < SIDES; side++) {
                block->wing->movers[side] = mover_for(gathering, joint->gearing.carriers[side]);
            }
            block_aim_wing(block, rules);
        }
        Pair speed = block_speed(block);
        for (int row = 0; row < BLOCK_ROWS; row++) {
            const Rule *rule = &rules[first + row];
            if (gathering->seed == NONE) {
                speed[row] =
                    rule->kind == RULE_DRIVE
                        ? rule->speed
                        : rule_lean(rule) * joint_steering(world, joint, gathering->time).rate;
            }
            if (acts[row]) {
                block->bias[row] = is_one_sided(rule) ? max_of(-speed[row], 0) : -speed[row];
                block->lower[row] = rule->least_force * world->stride.seconds;
                block->upper[row] = rule->most_force * world->stride.seconds;
            }
        }
    }
}

static bool has_room(Gathering *gathering) {
    ImpactGroup *group = &gathering->world->impacts.group;
    group->is_partial |= group->blocks.count >= gathering->affordable_blocks;
    return !group->is_partial;
}

/* What joins two members is added from the earlier. */
static void add_surroundings(Gathering *gathering, uint32_t member) {
    const mp_world *world = gathering->world;
    const Body *body = &world->bodies.items[world->impacts.group.bodies.items[member]];
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        const Joint *joint = &world->joints.items[edge_item(edge)];
        uint32_t other = member_of(world, joint->bodies[edge_far_side(edge)]);
        if (other > member && !joint->is_broken && has_room(gathering)) {
            add_joint(gathering, edge_item(edge));
        }
    }
    FOR_EACH_EDGE(edge, world->contact_edges,
                  gathering->seed != NONE ? body->first_contact : NONE) {
        uint32_t index = edge_item(edge);
        const Contact *contact = &world->contacts.items[index];
        if (contact->count > 0 && index != gathering->seed &&
            member_of(world, contact->bodies[edge_far_side(edge)]) > member) {
            unsigned points = points_in_play(gathering, contact, 0);
            if (points != 0 && has_room(gathering)) {
                add_contact(gathering, index, points);
            }
        }
    }
}

static bool gather_once(Gathering gathering, uint32_t first_body) {
    Memory *memory = &gathering.world->memory;
    ImpactGroup *group = &gathering.world->impacts.group;
    size_t room = (size_t)gathering.most_blocks + MAX_RULES;
    if (!ARRAY_RESERVE(memory, group->blocks, room) ||
        !ARRAY_RESERVE(memory, group->origins, room) ||
        !ARRAY_RESERVE(memory, group->movers, 3 * room) ||
        !ARRAY_RESERVE(memory, group->bodies, 3 * room) ||
        !ARRAY_RESERVE(memory, group->marks, 3 * room)) {
        return false;
    }
    if (gathering.seed != NONE) {
        add_seed(&gathering, gathering.seed);
    } else {
        mover_for(&gathering, first_body);
    }
    for (uint32_t i = 0; i < group->movers.count && !group->is_partial; i++) {
        if (group->movers.items[i].inverse_mass > 0) {
            add_surroundings(&gathering, i);
        }
    }
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        if (group->origins.items[i].kind == FROM_JOINT) {
            Block *block = &group->blocks.items[i];
            block->softness = ROUNDING * block_even_response(block, &gathering.bulk);
        }
    }
    return true;
}

/* Blocks point at movers, so the arrays cannot grow on the way. If they fill, it starts over. */
static bool gather(Gathering gathering, uint32_t first_body) {
    enum { FIRST_TRY = SMALL_GROUP_BLOCKS, GROWTH = 4 };
    uint32_t most_blocks = gathering.most_blocks;
    uint32_t at_hand = gathering.world->impacts.group.blocks.capacity / 2;
    for (uint32_t limit = at_hand > FIRST_TRY ? at_hand : FIRST_TRY;; limit *= GROWTH) {
        gathering.most_blocks = limit < most_blocks ? limit : most_blocks;
        gathering.affordable_blocks = gathering.most_blocks;
        if (!gather_once(gathering, first_body)) {
            return false;
        }
        if (limit >= most_blocks || gathering.world->impacts.group.blocks.count < limit) {
            return true;
        }
        impact_group_dissolve(gathering.world);
    }
}

bool impact_group_gather(mp_world *world, const Impact *impact) {
    return gather(
        (Gathering){world, impact->time, impact->contact, .most_blocks = LARGEST_GROUP_BLOCKS},
        NONE);
}

bool impact_group_gather_linkage(mp_world *world, uint32_t body, double time) {
    return gather((Gathering){world, time, NONE, .most_blocks = NONE}, body);
}

void impact_group_dissolve(mp_world *world) {
    ImpactGroup *group = &world->impacts.group;
    for (uint32_t i = 0; i < group->movers.count; i++) {
        world->briefs.items[group->bodies.items[i]].member = NONE;
    }
    group->movers.count = 0;
    group->blocks.count = 0;
    group->is_partial = false;
}
