#include "core/forest.h"
#include "world.h"

static void unite(mp_world *world, const uint32_t bodies[SIDES], bool holds) {
    Neighbour *all = world->neighbours.items;
    const bool moves[SIDES] = {is_moving(world, bodies[SIDE_A]), is_moving(world, bodies[SIDE_B])};
    for (int side = 0; side < SIDES; side++) {
        Neighbour *own = &all[bodies[side]];
        uint32_t other = bodies[SIDE_B - side];
        if (!moves[side]) {
            continue;
        }
        own->held_count |= holds;
        if (holds && !moves[SIDE_B - side] && is_awake(world, other)) {
            own->guided_rate = (float)max_of(own->guided_rate, guide_rate(&world->guides, other));
        }
        if (is_parked(world, other) && world->briefs.items[other].island_size > own->parked_count) {
            own->parked_count = world->briefs.items[other].island_size;
        }
    }
    if (moves[SIDE_A] && moves[SIDE_B]) {
        forest_unite(FOREST(Neighbour, all), bodies[SIDE_A], bodies[SIDE_B]);
    }
}

static bool may_soon_meet(const mp_world *world, const ContactBrief *contact) {
    const BodyBrief *a = &world->briefs.items[contact->bodies[SIDE_A]];
    const BodyBrief *b = &world->briefs.items[contact->bodies[SIDE_B]];
    return contact->leeway <
           min_of(a->size, b->size) + movement_size(a->next) + movement_size(b->next);
}

/* What slides along a curve turns by no more than this in a stride, however fast it goes. */
static void follow_curve(mp_world *world, const ContactBrief *contact) {
    static const double RADIANS = 1.0 / 32;
    for (int side = 0; side < SIDES; side++) {
        if (is_moving(world, contact->bodies[side])) {
            Neighbour *own = &world->neighbours.items[contact->bodies[side]];
            own->guided_rate = (float)max_of(own->guided_rate, contact_turning(contact) / RADIANS);
        }
    }
}

/* Whether a near pair is about to bounce hard, for the length of this stride. */
static bool strikes(const mp_world *world, const ContactBrief *contact) {
    static const float SHARE_OF_SIZE = 0.01F;
    const BodyBrief *a = &world->briefs.items[contact->bodies[SIDE_A]];
    const BodyBrief *b = &world->briefs.items[contact->bodies[SIDE_B]];
    return contact->may_bounce && contact->load == UNLOADED &&
           movement_between(a->next, b->next) > SHARE_OF_SIZE * max_of(a->size, b->size);
}

static void link_all(mp_world *world) {
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->contacts.slots.awake) {
        const ContactBrief *brief = &world->contact_briefs.items[index];
        bool is_near = bitset_has(&world->near, index);
        if (is_near || may_soon_meet(world, brief)) {
            unite(world, brief->bodies, is_near);
        }
        if (strikes(world, brief)) {
            uint32_t body = brief->bodies[is_moving(world, brief->bodies[SIDE_B])];
            world->neighbours.items[body].is_struck = true;
        }
        if (brief->turning != 0) {
            follow_curve(world, brief);
        }
    }
    FOR_EACH_MEMBER(index, world->joints.slots.awake) {
        const Joint *joint = &world->joints.items[index];
        Neighbour *own = &world->neighbours.items[joint_dynamic_body(world, joint)];
        own->quickest = max_of(own->quickest, joint->pace * joint->pace);
        own->has_joints = true;
        unite(world, joint->bodies, true);
    }
}

/* Free flight is exact at any stride, and counts for nothing. */
static void measure(const mp_world *world, const Body *body, Neighbour *own) {
    if (own->held_count > 0) {
        const Form *form = body->form;
        double pull = twist_bound((Twist){outside_acceleration(world, body).linear, 0}, 0);
        double turning = body->velocity.angular * form->swing / form->size;
        own->weight = pull * body->mass;
        own->yield = body->inverse_mass / form->size;
        own->falling = pull / form->size;
        own->quickest = max_of(own->quickest, max_of(own->falling, turning * turning));
    }
}

static void add_to_root(const Neighbour *own, Neighbour *root) {
    root->count++;
    root->parked_count =
        own->parked_count > root->parked_count ? own->parked_count : root->parked_count;
    root->held_count += own->held_count;
    root->weight = max_of(root->weight, own->weight);
    root->yield = max_of(root->yield, own->yield);
    root->quickest = max_of(root->quickest, own->quickest);
    root->is_struck |= own->is_struck;
    root->has_joints |= own->has_joints;
    root->falling += own->falling;
    root->guided_rate = (float)max_of(root->guided_rate, own->guided_rate);
}

/* A blow strains joints by the length of the stride, so a small mechanism then spares no cost. */
static double bodies_to_afford(const Neighbour *root) {
    uint32_t count = root->count + root->parked_count;
    return root->has_joints && root->is_struck && count <= FEW_BODIES ? 1 : count;
}

static double choose_rate(mp_world *world, uint32_t body) {
    /* A long step follows the quickest motion at this angle, and a curve this much more finely than
     * it must be. */
    static const double LONG_ANGLE = 1.0 / 8;
    static const double CURVE_CARE = 8;
    const Neighbour *root = &world->neighbours.items[body];
    double least = world->orbit_rate;
    if (root->guided_rate > 0) {
        least = max_of(least, affordable_part(&world->stride, root->guided_rate, root->count));
    }
    double quickest = sqrt(root->quickest);
    smooth_note_rate(world, max_of(CURVE_CARE * root->guided_rate,
                                   quickest * world->settings.fineness / LONG_ANGLE));
    if (root->held_count == 0) {
        return least;
    }
    Frequencies frequencies = {quickest, sqrt(root->falling / root->held_count),
                               sqrt(root->weight * root->yield)};
    double needed = rate_needed(&world->stride, bodies_to_afford(root), frequencies);
    return max_of(bound_rate(world, needed, root->count, GROUND, body), least);
}

void needs_update(mp_world *world) {
    Neighbour *all = world->neighbours.items;
    Body *bodies = world->bodies.items;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        all[index] = (Neighbour){
            .root = index, .count = 1, .guided_rate = guide_rate(&world->guides, index)};
    }
    link_all(world);
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        if (is_dynamic(&bodies[index])) {
            measure(world, &bodies[index], &all[index]);
            all[index].root = all[all[index].root].root;
            if (all[index].root != index) {
                add_to_root(&all[index], &all[all[index].root]);
            }
        }
    }
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        uint32_t root = all[index].root;
        if (is_dynamic(&bodies[index])) {
            bodies[index].rate_needed =
                root == index ? (float)choose_rate(world, root) : bodies[root].rate_needed;
        }
    }
}
