#include "world.h"

/* A rate is kept for so many strides, times the care, which is over half a period of what asked for
 * it. So an oscillation keeps one stride throughout, and with that its energy. */
enum { WINDOW = 32 };
/* A leap in a force is no stiffness, so a stride is never shorter than this share of the time in
 * which the force would move the body by its size. */
static const double SHORTEST_SHARE = 1e-4;
/* With no past to judge by, the first stride is this many times as short. */
static const double FIRST_STRIDES = 1024;
/* A force that is about to change by this share of its size is approached in shorter strides. */
static const double SUDDEN_SHARE = 1.0 / 8;

static bool make_room_for(mp_world *world, uint32_t bodies) {
    Guides *guides = &world->guides;
    if (!ARRAY_RESERVE(&world->memory, guides->all, bodies) ||
        !bitset_reserve(&world->memory, &guides->guided, bodies)) {
        return false;
    }
    while (guides->all.count < bodies) {
        ARRAY_PUSH(guides->all, (Guide){0});
    }
    return true;
}

bool guides_make_room(mp_world *world) {
    return world->guides.all.count == 0 || make_room_for(world, world->bodies.count + 1);
}

void guide_remove(mp_world *world, uint32_t body) {
    Guides *guides = &world->guides;
    if (is_guided(guides, body)) {
        bitset_remove(&guides->guided, body);
        guides->count--;
    }
    if (body < guides->all.count) {
        guides->all.items[body] = (Guide){0};
    }
}

static void renew_force(Body *body, Twist old, Twist fresh) {
    body->force = twist_add(twist_sub(body->force, old), fresh);
    body->acceleration = twist_add(body->acceleration, body_yield(body, twist_sub(fresh, old)));
}

static mp_status set_guide(mp_world *world, mp_body body, mp_body_type type, Guide guide) {
    mp_status status = body_check_type(world, body, type);
    if (status != MP_OK) {
        return status;
    }
    if (!make_room_for(world, world->bodies.count)) {
        return MP_ERROR_MEMORY;
    }
    Body *own = &world->bodies.items[body.index];
    if (is_dynamic(own)) {
        renew_force(own, guide_force(&world->guides, body.index), (Twist){0});
    } else {
        own->acceleration = (Twist){0};
    }
    guide_remove(world, body.index);
    if (guide.push || guide.move) {
        guide.trend = own->acceleration;
        world->guides.all.items[body.index] = guide;
        bitset_add(&world->guides.guided, body.index);
        world->guides.count++;
    }
    body_wake(world, body.index);
    return MP_OK;
}

mp_status mp_body_set_force_callback(mp_world *world, mp_body body, mp_force_callback *callback,
                                     void *context) {
    return set_guide(world, body, MP_BODY_DYNAMIC, (Guide){.push = callback, .context = context});
}

mp_status mp_body_set_motion_callback(mp_world *world, mp_body body, mp_motion_callback *callback,
                                      void *context) {
    return set_guide(world, body, MP_BODY_KINEMATIC, (Guide){.move = callback, .context = context});
}

mp_body_state state_as_foreseen(const mp_world *world, uint32_t body) {
    mp_body_state state = state_of_body(world, body);
    double lead = world->guides.lead;
    if (lead == 0 || (!is_awake(world, body) && !is_parked(world, body))) {
        return state;
    }
    const Body *own = &world->bodies.items[body];
    Body rewound;
    if (is_parked(world, body)) {
        rewound = strides_rewind(world, body);
        own = &rewound;
    }
    Twist velocity = twist_advance(own->velocity, world->guides.all.items[body].trend, lead);
    state.asleep = false;
    state.position = vec_advance(own->position, own->velocity.linear, lead);
    state.angle = own->angle + own->velocity.angular * lead;
    state.velocity = velocity.linear;
    state.angular_velocity = velocity.angular;
    return state;
}

Twist body_lead(const mp_world *world, uint32_t body) {
    if (world->guides.lead == 0) {
        return (Twist){0};
    }
    const Body *own = &world->bodies.items[body];
    mp_body_state state = state_as_foreseen(world, body);
    return (Twist){vec_sub(state.position, own->position), state.angle - own->angle};
}

static Twist ask_force(const mp_world *world, uint32_t index, double start) {
    const Body *body = &world->bodies.items[index];
    const Guide *guide = &world->guides.all.items[index];
    mp_body_state state = state_as_foreseen(world, index);
    mp_push push = {start + world->guides.lead, start, body->position, .start_angle = body->angle};
    guide->push(guide->context, world, &state, &push);
    return (Twist){push.force, push.torque};
}

/* The stride is crossed at one acceleration, and ends exactly where the guide says. */
static Twist ask_motion(mp_world *world, uint32_t index, double start) {
    Body *body = &world->bodies.items[index];
    Guide *guide = &world->guides.all.items[index];
    mp_body_state state = state_of_body(world, index);
    guide->move(guide->context, start, start + world->stride.seconds, &state);
    Twist pose = {state.position, state.angle};
    Twist velocity = {state.velocity, state.angular_velocity};
    guide->is_finite = twist_is_finite(pose) && twist_is_finite(velocity);
    guide->end_pose = guide->is_finite ? pose : (Twist){body->position, body->angle};
    guide->end_velocity = guide->is_finite ? velocity : body->velocity;
    guide->trend = body->acceleration =
        twist_scale(twist_sub(guide->end_velocity, body->velocity), world->stride.rate);
    return body->acceleration;
}

static double care_of_guides(const mp_world *world) {
    return min_of(care_among(world->guides.count), FEW_BODIES / 2.0);
}

static double acceleration_of(const Body *body, Twist value) {
    return twist_bound(is_dynamic(body) ? body_yield(body, value) : value, body->form->extent);
}

/* Of a sinusoid of this amplitude that would bend as the last three samples do. */
static double frequency_of(const Body *body, const Guide *guide, double amplitude) {
    double recent = guide->now.time - guide->last.time;
    double older = guide->last.time - guide->earlier.time;
    if (guide->known < 2 || !(recent > 0 && older > 0 && amplitude > 0)) {
        return 0;
    }
    Twist bend = twist_advance(twist_scale(twist_sub(guide->now.value, guide->last.value), older),
                               twist_sub(guide->last.value, guide->earlier.value), -recent);
    return sqrt(2 * acceleration_of(body, bend) / (recent * older * (recent + older) * amplitude));
}

static void choose_rate(const mp_world *world, const Body *body, Guide *guide, bool has_probe) {
    const Stride *stride = &world->stride;
    guide->latest.acceleration = acceleration_of(body, guide->now.value);
    double amplitude = max_of(guide->latest.acceleration,
                              max_of(guide->lately.acceleration, guide->before.acceleration));
    double change =
        has_probe ? acceleration_of(body, twist_sub(guide->probe, guide->now.value)) : 0;
    double size = body->form->piece_count > 0 ? body->form->size : 1;
    double highest = sqrt(max_of(change, amplitude) / size) * (stride->fineness / SHORTEST_SHARE);
    double coarse = frequency_of(body, guide, amplitude) * (stride->fineness / COARSE_ANGLE);
    guide->is_starved = is_dynamic(body) && min_of(coarse, highest) > stride->rate;
    guide->latest.rate = min_of(coarse * care_of_guides(world), highest);
    double rate = max_of(guide->latest.rate, max_of(guide->lately.rate, guide->before.rate));
    if (guide->known == 0) {
        rate = min_of(FIRST_STRIDES * world->step_rate, highest);
    } else if (change > SUDDEN_SHARE * amplitude || !guide->is_finite) {
        rate = max_of(rate, min_of(2 * stride->rate, highest));
    }
    guide->rate = (float)rate;
}

/* A new force has no trend yet, so its first is taken from a look at the stride's start. */
static void start_trend(mp_world *world, uint32_t index, double start) {
    const Body *body = &world->bodies.items[index];
    Guide *guide = &world->guides.all.items[index];
    Twist change = twist_sub(ask_force(world, index, start), guide->now.value);
    if (twist_is_finite(change)) {
        guide->trend = twist_add(body->acceleration, body_yield(body, change));
    }
}

static void ask_forces(mp_world *world, double start, bool probes) {
    Guides *guides = &world->guides;
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, guides->guided, world->bodies.slots.awake) {
        if (guides->all.items[index].known == 0 && guides->all.items[index].push) {
            start_trend(world, index, start);
        }
    }
    guides->lead = world->stride.seconds;
    FOR_EACH_IN_BOTH(index, guides->guided, world->bodies.slots.awake) {
        Guide *guide = &guides->all.items[index];
        if (probes && guide->push) {
            guide->probe = ask_force(world, index, start);
        }
    }
    guides->lead /= 2;
    FOR_EACH_IN_BOTH(index, guides->guided, world->bodies.slots.awake) {
        Guide *guide = &guides->all.items[index];
        if (guide->push) {
            Twist force = ask_force(world, index, start);
            guide->is_finite = twist_is_finite(force) && (!probes || twist_is_finite(guide->probe));
            if (!guide->is_finite) {
                guide->probe = force = guide->now.value;
            }
            renew_force(&world->bodies.items[index], guide->now.value, force);
            guide->now.value = force;
        }
    }
    guides->lead = 0;
}

void guides_ask(mp_world *world) {
    Guides *guides = &world->guides;
    if (guides->count == 0) {
        return;
    }
    double start = stride_time(world);
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, guides->guided, world->kinematic) {
        guides->all.items[index].now.value = ask_motion(world, index, start);
    }
    /* A second look, at the stride's end, finds a wall before the body is deep in it. */
    bool probes = world->settings.refine && guides->count <= FEW_BODIES;
    ask_forces(world, start, probes);
    uint32_t hasty = 0;
    FOR_EACH_IN_BOTH(index, guides->guided, world->bodies.slots.awake) {
        Guide *guide = &guides->all.items[index];
        guide->now.time = start + world->stride.seconds / 2;
        choose_rate(world, &world->bodies.items[index], guide, probes && guide->push);
        hasty += guide->rate > world->stride.rate;
    }
    float most = hasty > 0 ? (float)affordable_part(&world->stride, INFINITY, hasty) : 0;
    FOR_EACH_IN_BOTH(index, guides->guided, world->bodies.slots.awake) {
        Guide *guide = &guides->all.items[index];
        guide->rate = hasty > 0 && guide->rate > most ? most : guide->rate;
    }
}

void guide_arrive(mp_world *world, uint32_t body, Twist acceleration) {
    Guide *guide = &world->guides.all.items[body];
    guide->trend = acceleration;
    if (!is_guided(&world->guides, body) || guide->now.time == guide->last.time) {
        return;
    }
    world->lapse = guide->is_finite ? world->lapse : MP_ERROR_NOT_FINITE;
    guide->earlier = guide->last;
    guide->last = guide->now;
    guide->known += guide->known < 2;
    guide->lately = (Peaks){max_of(guide->lately.acceleration, guide->latest.acceleration),
                            max_of(guide->lately.rate, guide->latest.rate)};
    /* A leap starves a stride or two; a force that is too quick starves most. */
    guide->starved += guide->is_starved;
    if (++guide->age >= WINDOW * care_of_guides(world)) {
        if (guide->starved > guide->age / 2) {
            note_shortcut(world, MP_SHORTCUT_FEW_SUBSTEPS, GROUND, body);
        }
        /* What has settled may still be stiff, so the rate comes down by halves. */
        guide->before =
            (Peaks){guide->lately.acceleration, max_of(guide->lately.rate, guide->before.rate / 2)};
        guide->lately = (Peaks){0, 0};
        guide->age = guide->starved = 0;
    }
}
