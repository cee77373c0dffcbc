#include "core/forest.h"
#include "world.h"

static uint8_t higher(uint8_t level, uint8_t other) {
    return level > other ? level : other;
}

static inline void unite(Member *members, uint32_t a, uint32_t b) {
    if (members[a].size > 0 && members[b].size > 0) {
        forest_unite(FOREST(Member, members), a, b);
    } else if (a != FIXED_MEMBER && b != FIXED_MEMBER) { /* one is kinematic, and moving */
        members[a].is_restless = true;
        members[b].is_restless = true;
    }
}

static uint32_t island_member(const mp_world *world, uint32_t body) {
    uint32_t member = member_of(world, body);
    return member == NONE ? FIXED_MEMBER : member;
}

static void add_members(mp_world *world) {
    Islands *islands = &world->islands;
    ARRAY_PUSH(islands->members, (Member){.body = GROUND});
    islands->dynamic_count = 0;
    islands->driven_count = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        const Body *body = &world->bodies.items[index];
        prefetch_body_after(world, index);
        Member *member = &islands->members.items[islands->members.count];
        *member = (Member){.body = index, .root = islands->members.count};
        islands->members.count++;
        world->briefs.items[index].member = member->root;
        if (is_dynamic(body)) {
            Vec2 pull = outside_acceleration(world, body).linear;
            member->size = 1;
            member->is_delicate = is_new_body(world, body);
            member->weight = (fabs(pull.x) + fabs(pull.y)) * body->mass;
            member->pressing = body->first_joint == NONE ? member->weight : 0;
            member->yield = body->inverse_mass / body->form->size;
            member->level = is_driven(body) ? LINKAGE_LEVEL : FLYING_LEVEL;
            islands->dynamic_count++;
            islands->driven_count += is_driven(body);
        }
    }
}

static void link_contacts(mp_world *world) {
    Islands *islands = &world->islands;
    Member *members = islands->members.items;
    Link *link = islands->links.items;
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, world->contacts.slots.awake, world->near) {
        const ContactBrief *brief = &world->contact_briefs.items[index];
        uint32_t a = island_member(world, brief->bodies[SIDE_A]);
        uint32_t b = island_member(world, brief->bodies[SIDE_B]);
        *link++ = (Link){index, {a, b}, brief->kind, 0};
        members[a].level = CONTACT_LEVEL;
        members[b].level = CONTACT_LEVEL;
        Member *dynamic = &members[members[b].size > 0 ? b : a];
        bool grips = brief->load == GRIPPING_LOAD;
        dynamic->grips += grips;
        dynamic->is_delicate |=
            brief->load != UNLOADED && members[a].size > 0 && members[b].size > 0;
        dynamic->is_anchored |= grips & (members[a].size == 0 || members[b].size == 0);
        dynamic->is_delicate |= grips && (brief->kind & HAS_TWO_POINTS);
        if (world->broad_phase.has_curves || world->broad_phase.has_static_friction) {
            const Contact *contact = &world->contacts.items[index];
            dynamic->is_delicate |= contact->is_on_curve || contact->has_static_friction;
        }
        if ((brief->kind & HAS_EXTRAS) && world->contacts.items[index].has_belt_or_rolling) {
            dynamic->is_powered |= contact_belt_speed(world, &world->contacts.items[index]) != 0;
        }
        unite(members, a, b);
    }
}

/* Of the members that have no `pressing` yet. */
static void note_pressed(const mp_world *world) {
    const Islands *islands = &world->islands;
    for (uint32_t i = 0; i < islands->links.count; i++) {
        const Link *link = &islands->links.items[i];
        for (int side = 0; side < SIDES; side++) {
            Member *member = &islands->members.items[link->members[side]];
            if (member->size > 0 && member->pressing == 0) {
                member->pressed =
                    max_of(member->pressed, contact_load(&world->contacts.items[link->contact]));
            }
        }
    }
}

/* A body that joints hold up may press on what it touches far less than it weighs, as a pendulum
 * does on its escapement. So the forces that a joint's bodies have lately met count instead. */
static double recent_pressing(const mp_world *world, Joint *joint, const Member *a,
                              const Member *b) {
    static const double MARGIN = 4;
    static const double MEMORY_SECONDS = 1;
    double kept = 1 - world->stride.seconds / (MEMORY_SECONDS * world->settings.time_scale);
    if (joint->pressing < 0) {
        joint->pressing = max_of(a->weight, b->weight);
    }
    joint->pressing = max_of(joint->pressing * kept, MARGIN * max_of(a->pressed, b->pressed));
    return joint->pressing;
}

static void link_joints(mp_world *world) {
    Member *members = world->islands.members.items;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->joints.slots.awake) {
        Joint *joint = &world->joints.items[index];
        uint32_t a = island_member(world, joint->bodies[SIDE_A]);
        uint32_t b = island_member(world, joint->bodies[SIDE_B]);
        Member *dynamic = &members[members[b].size > 0 ? b : a];

        dynamic->is_anchored |= members[a].size == 0 || members[b].size == 0;
        dynamic->is_delicate |= joint->is_passing || joint->is_elaborate;
        /* Limits are struck as contacts are. */
        dynamic->level = joint->def.limited ? CONTACT_LEVEL : dynamic->level;
        dynamic->grips += joint->def.friction_force > 0;
        dynamic->is_powered |= joint->def.motor && joint->def.motor_speed != 0;
        if (world->islands.links.count > 0) {
            dynamic->pressing =
                max_of(dynamic->pressing, recent_pressing(world, joint, &members[a], &members[b]));
        }
        dynamic->sway = (float)max_of(dynamic->sway, joint->sway);
        dynamic->pace = (float)max_of(dynamic->pace, joint->pace);
        unite(members, a, b);
    }
}

static void add_to_root(Member *member, Member *root) {
    if (member->level < CONTACT_LEVEL) {
        member->yield = 0;
    }
    if (member != root) {
        root->size++;
        root->grips += member->grips;
        root->weight = max_of(root->weight, member->weight);
        root->pressing = max_of(root->pressing, member->pressing);
        root->yield = max_of(root->yield, member->yield);
        root->sway = (float)max_of(root->sway, member->sway);
        root->pace = (float)max_of(root->pace, member->pace);
        root->level = higher(root->level, member->level);
        root->is_anchored |= member->is_anchored;
        root->is_delicate |= member->is_delicate;
        root->is_powered |= member->is_powered;
        root->is_restless |= member->is_restless;
    }
}

bool islands_form(mp_world *world) {
    Islands *islands = &world->islands;
    size_t near = bitset_count_both(&world->near, &world->contacts.slots.awake);
    if (!ARRAY_RESERVE(&world->memory, islands->members, world->bodies.count) ||
        !ARRAY_RESERVE(&world->memory, islands->links, near)) {
        return false;
    }
    islands->links.count = (uint32_t)near;
    add_members(world);
    link_contacts(world);
    if (world->joints.count > 0) {
        note_pressed(world);
        link_joints(world);
    }

    Member *members = islands->members.items;
    for (uint32_t i = 0; i < islands->members.count; i++) {
        members[i].root = members[members[i].root].root;
        if (members[i].size > 0) {
            add_to_root(&members[i], &members[members[i].root]);
        }
    }
    return true;
}

void islands_dissolve(mp_world *world) {
    Islands *islands = &world->islands;
    for (uint32_t i = 0; i < islands->members.count; i++) {
        const Member *member = &islands->members.items[i];
        BodyBrief *brief = &world->briefs.items[member->body];
        brief->member = NONE;
        brief->island_root = islands->members.items[member->root].body;
        brief->island_size = islands->members.items[member->root].size;
    }
    islands->members.count = 0;
    islands->links.count = 0;
}
