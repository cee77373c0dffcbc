#include "world.h"

static void set_span(mp_world *world, uint32_t span) {
    world->strides.span = span;
    world->stride = stride_of(world, seconds_into_step(world, span));
}

bool strides_make_room(mp_world *world) {
    Memory *memory = &world->memory;
    Strides *strides = &world->strides;
    uint32_t bodies = world->settings.refine ? world->bodies.capacity : 0;
    return bitset_reserve(memory, &strides->parked, bodies) &&
           bitset_reserve(memory, &strides->recalled, bodies) &&
           ARRAY_RESERVE(memory, strides->starts, bodies) &&
           ARRAY_RESERVE(memory, world->neighbours, bodies);
}

static void note_start(mp_world *world, uint32_t index) {
    const Body *body = &world->bodies.items[index];
    world->strides.starts.items[index] = (Twist){body->position, body->angle};
}

void strides_begin(mp_world *world) {
    world->strides.now = 0;
    set_span(world, WHOLE_STEP);
}

static void park(mp_world *world, uint32_t index, uint32_t due) {
    world->bodies.items[index].since = world->strides.now;
    world->bodies.items[index].due = due;
    bitset_add(&world->strides.parked, index);
    world->strides.parked_count++;
}

/* A pair of which one is parked is out of step, and is collided anew in each stride of the other.
 */
static void put_parked_aside(mp_world *world) {
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, world->strides.parked, world->bodies.slots.awake) {
        const Body *body = &world->bodies.items[index];
        FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
            ContactBrief *brief = &world->contact_briefs.items[edge_item(edge)];
            uint32_t other = brief->bodies[edge_far_side(edge)];
            if (is_awake(world, other) && !is_parked(world, other)) {
                brief->leeway = -1;
            }
            if (!is_moving(world, other) || is_parked(world, other)) {
                bitset_remove(&world->contacts.slots.awake, edge_item(edge));
                bitset_remove(&world->closing, edge_item(edge));
            }
        }
        FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
            bitset_remove(&world->joints.slots.awake, edge_item(edge));
        }
        bitset_remove(&world->bodies.slots.awake, index);
    }
}

static bool needs_shorter_stride(const mp_world *world, const Body *body) {
    return is_dynamic(body) && body->rate_needed > (float)world->stride.rate;
}

bool strides_defer(mp_world *world) {
    if (!world->settings.refine || world->strides.span == 1) {
        return false;
    }
    uint32_t hasty = 0;
    uint32_t content = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        const Body *body = &world->bodies.items[index];
        hasty += needs_shorter_stride(world, body);
        content += is_dynamic(body) && !needs_shorter_stride(world, body);
    }
    /* Attraction ties every body to every other, so they keep in step. */
    if (hasty == 0 || content == 0 || world->settings.attraction != 0) {
        return hasty > 0;
    }
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        if (needs_shorter_stride(world, &world->bodies.items[index])) {
            park(world, index, world->strides.now);
        }
        note_start(world, index);
    }
    put_parked_aside(world);
    world->strides.has_deferred = true;
    return false;
}

static void unpark(mp_world *world, uint32_t index) {
    bitset_remove(&world->strides.parked, index);
    world->strides.parked_count--;
}

/* Of those that are due by `time`. */
static void resume(mp_world *world, uint32_t time) {
    if (world->strides.parked_count == 0) {
        return;
    }
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->strides.parked) {
        if (world->bodies.items[index].due <= time) {
            unpark(world, index);
            body_resume(world, index);
        }
    }
}

bool strides_advance(mp_world *world, bool was_taken) {
    Strides *strides = &world->strides;
    if (was_taken && !strides->has_deferred) {
        solver_move_kinematic_bodies(world);
        attraction_end_stride(world);
        strides->now += strides->span;
        if (strides->now < WHOLE_STEP) {
            set_span(world, strides->now & (0U - strides->now));
        }
    } else {
        if (was_taken) {
            uint32_t index = 0;
            FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
                if (is_dynamic(&world->bodies.items[index])) {
                    park(world, index, strides->now + strides->span);
                }
            }
            put_parked_aside(world);
        }
        set_span(world, strides->span / 2);
    }
    strides->has_deferred = false;
    resume(world, strides->now);
    return strides->now < WHOLE_STEP;
}

void strides_abandon(mp_world *world) {
    world->strides.has_deferred = false;
    world->strides.now = WHOLE_STEP;
    resume(world, WHOLE_STEP);
}

/* It is put on a parabola between its two true poses. The line of its last velocity might lead
 * back through a wall that it bounced off. */
Body strides_rewind(const mp_world *world, uint32_t index) {
    Body body = world->bodies.items[index];
    if (body.due == world->strides.now) {
        return body;
    }
    double ahead = seconds_into_step(world, body.due - world->strides.now);
    double whole = seconds_into_step(world, body.due - body.since);
    Twist travel =
        twist_sub((Twist){body.position, body.angle}, world->strides.starts.items[index]);
    body_move(&body, twist_advance(twist_scale(travel, -ahead / whole), body.acceleration,
                                   ahead * (ahead - whole) / 2));
    body.velocity = velocity_at(&body, -ahead);
    return body;
}

/* Takes from the step's forces those of the time that a body will live again. What joins two such
 * bodies is left to the one that is still parked. */
static void uncount_time_ahead(mp_world *world, const Body *body) {
    uint32_t now = world->strides.now;
    FOR_EACH_EDGE(edge, world->contact_edges, body->first_contact) {
        const Contact *contact = &world->contacts.items[edge_item(edge)];
        if (is_parked(world, contact->bodies[edge_far_side(edge)])) {
            continue;
        }
        bool is_tallied = contact->tally != NONE || body->due - body->since < WHOLE_STEP;
        Bearing bearing =
            bearing_of_means(contact, is_tallied ? -seconds_into_step(world, body->due - now)
                                                 : seconds_into_step(world, now));
        if (!contact_tally(world, edge_item(edge), &bearing)) {
            world->lapse = MP_ERROR_MEMORY;
        }
    }
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        Joint *joint = &world->joints.items[edge_item(edge)];
        if (!is_parked(world, joint->bodies[edge_far_side(edge)])) {
            joint->mean = load_advance((Load){0}, joint->mean, (double)now / body->due);
        }
    }
}

void strides_admit(mp_world *world, uint32_t index) {
    if (is_parked(world, index)) {
        if (world->bodies.items[index].due > world->strides.now) {
            uncount_time_ahead(world, &world->bodies.items[index]);
        }
        world->bodies.items[index] = strides_rewind(world, index);
        unpark(world, index);
        bitset_add(&world->strides.recalled, index);
        world->strides.has_recalled = true;
    }
    if (world->settings.refine) {
        note_start(world, index);
    }
}
