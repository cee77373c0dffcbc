#include "world.h"

static const double SECONDS_AT_REST = 0.5;

/* A body is at rest below a speed, given here in √m/s, times the root of its size. A pile is never
 * quite still, and friction will stop what creeps in it; but nothing stops a lone glider or a
 * motor, however slow. So the speed grows with the cube of the contacts that grip, up to a bound.
 */
static const double LONE_REST_SPEED = 4e-6;
static const double PILE_REST_SPEED = 0.01;

/* An island that nothing grips sleeps only while it is losing this share of its speed a second.
 * Otherwise it is coasting, however slowly. */
static const double LEAST_SLOWING = 0.02;

/* A slow world is given longer to come to rest, and must be stiller. */
static double slowness(const mp_world *world) {
    return max_of(world->settings.time_scale, 1) * world->settings.fineness;
}

static void wake_edges(mp_world *world, const Body *body) {
    FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
        bitset_add(&world->contacts.slots.awake, edge_item(edge));
    }
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        if (!world->joints.items[edge_item(edge)].is_broken) {
            bitset_add(&world->joints.slots.awake, edge_item(edge));
        }
    }
}

void body_resume(mp_world *world, uint32_t index) {
    const Body *body = &world->bodies.items[index];
    bitset_add(&world->bodies.slots.awake, index);
    wake_edges(world, body);
}

/* A sleeper that is woken within a step has borne its last forces until then. */
static void count_time_asleep(mp_world *world, const Body *body) {
    uint32_t span = world->strides.now % WHOLE_STEP;
    FOR_EACH_EDGE(edge, world->contact_edges, span > 0 ? body->first_contact : NONE) {
        const Contact *contact = &world->contacts.items[edge_item(edge)];
        Bearing bearing = bearing_of_means(contact, seconds_into_step(world, span));
        bool is_first = !is_moving(world, contact->bodies[edge_far_side(edge)]);
        if (is_first && !contact_tally(world, edge_item(edge), &bearing)) {
            world->lapse = MP_ERROR_MEMORY;
        }
    }
    FOR_EACH_EDGE(edge, world->joint_edges, span > 0 ? body->first_joint : NONE) {
        Joint *joint = &world->joints.items[edge_item(edge)];
        if (joint->counted_step != world->effort.steps) {
            joint_count_load(world, joint, joint->mean, span);
        }
    }
}

static void admit(mp_world *world, uint32_t index) {
    if (!is_parked(world, index)) {
        count_time_asleep(world, &world->bodies.items[index]);
    }
    strides_admit(world, index);
    bitset_add(&world->bodies.slots.awake, index);
}

static void wake_if_asleep(mp_world *world, uint32_t index, uint32_t *first_to_wake) {
    Body *body = &world->bodies.items[index];
    if (is_awake(world, index) || !is_dynamic(body)) {
        return;
    }
    admit(world, index);
    body->rest_seconds = 0;
    body->next_to_wake = *first_to_wake;
    *first_to_wake = index;
}

static void wake_around(mp_world *world, uint32_t index, uint32_t *first_to_wake) {
    const Body *body = &world->bodies.items[index];
    wake_edges(world, body);
    FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
        if (bitset_has(&world->near, edge_item(edge))) {
            const Contact *contact = &world->contacts.items[edge_item(edge)];
            wake_if_asleep(world, contact->bodies[edge_far_side(edge)], first_to_wake);
        }
    }
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        const Joint *joint = &world->joints.items[edge_item(edge)];
        if (!joint->is_broken) {
            wake_if_asleep(world, joint->bodies[edge_far_side(edge)], first_to_wake);
        }
    }
}

void body_wake_neighbours(mp_world *world, uint32_t index) {
    uint32_t first_to_wake = NONE;
    wake_around(world, index, &first_to_wake);
    while (first_to_wake != NONE) {
        uint32_t next = first_to_wake;
        first_to_wake = world->bodies.items[next].next_to_wake;
        wake_around(world, next, &first_to_wake);
    }
}

void body_wake(mp_world *world, uint32_t index) {
    Body *body = &world->bodies.items[index];
    body->rest_seconds = 0;
    if (body->type != MP_BODY_STATIC && !is_awake(world, index)) {
        admit(world, index);
        body_wake_neighbours(world, index);
    }
}

static void fall_asleep(mp_world *world, uint32_t index) {
    Body *body = &world->bodies.items[index];
    bitset_remove(&world->bodies.slots.awake, index);
    ledger_count_stop(world, body);
    body->velocity = (Twist){0};
    body->debts[PAIR_DEBT] = 0;
    body->debts[GROUP_DEBT] = 0;
    world->briefs.items[index].last = (Movement){0};
    world->briefs.items[index].next = (Movement){0};
    body->acceleration = (Twist){0};
    FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
        if (!is_awake(world, world->contacts.items[edge_item(edge)].bodies[edge_far_side(edge)])) {
            bitset_remove(&world->contacts.slots.awake, edge_item(edge));
        }
    }
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        if (!is_awake(world, world->joints.items[edge_item(edge)].bodies[edge_far_side(edge)])) {
            bitset_remove(&world->joints.slots.awake, edge_item(edge));
        }
    }
}

/* Bodies that only grip each other can still drift together. */
static uint32_t grips_of(const Member *island) {
    return island->is_anchored ? island->grips : 0;
}

static bool is_at_rest(const mp_world *world, uint32_t index, const Member *island) {
    const Body *body = &world->bodies.items[index];
    const Form *form = body->form;
    double company = island->is_powered ? 1 : 1.0 + grips_of(island);
    double allowed =
        min_of(LONE_REST_SPEED * company * company * company, PILE_REST_SPEED) / slowness(world);
    /* Easing out of an overlap moves a body that has no velocity. */
    double speed = max_of(twist_bound(body->velocity, form->extent),
                          movement_size(world->briefs.items[index].last) * world->stride.rate);
    return form->may_sleep && speed * speed < allowed * allowed * form->size;
}

/* Below 0 if the body is losing its energy fast enough to count as coming to rest. */
static double persistence(const mp_world *world, const Body *body) {
    const Form *form = body->form;
    Twist velocity = body->velocity;
    double rounding =
        ROUNDING * SECONDS_AT_REST * twist_bound(outside_acceleration(world, body), 0);
    if (twist_bound(velocity, form->extent) <= rounding) {
        return 0;
    }
    /* The forecast leaves damping out where no other force explains it. */
    Twist change = {vec_advance(body->acceleration.linear, velocity.linear,
                                LEAST_SLOWING - form->linear_damping),
                    body->acceleration.angular +
                        velocity.angular * (LEAST_SLOWING - form->angular_damping)};
    return body->mass * vec_dot(velocity.linear, change.linear) +
           body_inertia(body) * velocity.angular * change.angular;
}

static void note_rest(mp_world *world, const Member *member, Member *island) {
    Body *body = &world->bodies.items[member->body];
    bool rests = is_at_rest(world, member->body, island);
    body->rest_seconds = rests ? body->rest_seconds + (float)world->stride.seconds : 0;
    island->is_restless |= body->rest_seconds < SECONDS_AT_REST * slowness(world);
    if (!island->is_restless && grips_of(island) == 0) {
        island->persistence += persistence(world, body);
    }
}

void sleep_update(mp_world *world) {
    Member *members = world->islands.members.items;
    uint32_t count = world->islands.members.count;
    /* Under attraction, whatever moves pulls on everything else. */
    bool may_sleep = world->settings.sleep && world->settings.attraction == 0;
    for (uint32_t i = FIXED_MEMBER + 1; i < count; i++) {
        Member *island = &members[members[i].root];
        bool has_guide = is_guided(&world->guides, members[i].body);
        if (members[i].size == 0) {
            island->is_restless =
                has_guide || !twist_is_zero(world->bodies.items[members[i].body].velocity);
        } else if (may_sleep && !has_guide) {
            note_rest(world, &members[i], island);
        } else {
            island->is_restless = true;
        }
    }
    for (uint32_t i = FIXED_MEMBER + 1; is_last_stride(&world->strides) && i < count; i++) {
        const Member *island = &members[members[i].root];
        if (!island->is_restless && island->persistence <= 0) {
            fall_asleep(world, members[i].body);
        }
    }
}
