#include "core/sized.h"
#include "world.h"

static void add_event(mp_world *world, mp_contact_event_kind kind, mp_contact_event event) {
    event.kind = kind;
    if (ARRAY_MAKE_ROOM(&world->memory, world->touches.events, 1)) {
        ARRAY_PUSH(world->touches.events, event);
    } else {
        world->lapse = MP_ERROR_MEMORY;
    }
}

static uint64_t key_of(uint32_t a, uint32_t b) {
    return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

/* Where the key is, or would go. */
static Touch *place_of_key(const Touches *touches, uint64_t key) {
    uint32_t low = 0;
    for (uint32_t high = touches->all.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (touches->all.items[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return touches->all.items + low;
}

static bool has_lost_a_body(const mp_world *world, const Touch *touch) {
    return !body_exists(world, touch->last.body_a) || !body_exists(world, touch->last.body_b);
}

static void add_end(mp_world *world, mp_contact_event event, double time, double speed) {
    event.time = max_of(time, event.time);
    event.speed = speed;
    event.impulse = 0;
    add_event(world, MP_CONTACT_END, event);
}

mp_contact_event touch_at(const mp_world *world, const Contact *contact, int point, double time) {
    uint32_t a = contact->bodies[SIDE_A];
    uint32_t b = contact->bodies[SIDE_B];
    return (mp_contact_event){
        .time = stride_time(world) + time,
        .body_a = body_handle(world, a),
        .body_b = body_handle(world, b),
        .tag_a = world->bodies.items[a].tag,
        .tag_b = world->bodies.items[b].tag,
        .point = contact_place(world, contact, point, time),
        .normal = contact->normal,
    };
}

void touches_note(mp_world *world, mp_contact_event event, Meeting meeting, double parting) {
    Touches *touches = &world->touches;
    if (!ARRAY_MAKE_ROOM(&world->memory, touches->all, 1)) {
        world->lapse = MP_ERROR_MEMORY;
        return;
    }
    uint64_t key = key_of(event.body_a.index, event.body_b.index);
    Touch *touch = place_of_key(touches, key);
    Touch *end = touches->all.items + touches->all.count;
    bool is_known = touch < end && touch->key == key;
    if (!is_known) {
        memmove(touch + 1, touch, (size_t)(end++ - touch) * sizeof *touch);
        touches->all.count++;
    } else if (has_lost_a_body(world, touch)) { /* and a new one has its place */
        add_end(world, touch->last, world_time(world), 0);
        is_known = false;
    }
    if (!is_known || meeting != MEETS_SOFTLY) {
        add_event(world, is_known ? MP_CONTACT_BLOW : MP_CONTACT_BEGIN, event);
    }
    bool is_stuck = meeting == MEETS_AND_STICKS || (is_known && touch->stride == UINT64_MAX);
    *touch = (Touch){key, is_stuck ? UINT64_MAX : world->effort.strides, event};
    if (meeting == MEETS_AND_BOUNCES && !is_stuck) {
        add_end(world, event, event.time, parting);
        memmove(touch, touch + 1, (size_t)(end - touch - 1) * sizeof *touch);
        touches->all.count--;
    }
}

/* One that is only passing, on its way to a bounce or from it, has its own events. */
static void note_link(mp_world *world, const Link *link) {
    const Contact *contact = &world->contacts.items[link->contact];
    const Mover *a = link_mover(world, link, SIDE_A);
    const Mover *b = link_mover(world, link, SIDE_B);
    int point = contact->count > 1 && contact->points[1].gap < contact->points[0].gap;
    double gap = contact->points[point].gap;
    double load = contact->mean.normal[0] + contact->mean.normal[1];
    Approach approach = contact_approach(world, contact, point, 0);
    bool lingers =
        fabs(contact_opening(contact, point, a->velocity, b->velocity)) <= approach.least_impact;
    if (!(load > 0 || (gap <= CONTACT_TOUCH * contact->size && lingers))) {
        return;
    }
    double seconds = world->stride.seconds;
    double speed = max_of(-approach.opening, 0);
    double first_gap = gap - contact_opening(contact, point, a->shift, b->shift);
    double time = first_gap > 0 && speed > 0 ? min_of(first_gap / speed, seconds) : 0;
    mp_contact_event event = touch_at(world, contact, point, time);
    event.speed = speed;
    event.impulse = speed > approach.least_impact
                        ? vec_length((Vec2){load, contact->mean.friction}) * seconds
                        : 0;
    touches_note(world, event, MEETS_SOFTLY, 0);
}

void touches_note_team(mp_world *world) {
    for (const Link *link = world->solver.links; link < world->solver.links_end; link++) {
        note_link(world, link);
    }
}

static double opening_of(const mp_world *world, const mp_contact_event *event) {
    const Body *a = &world->bodies.items[event->body_a.index];
    const Body *b = &world->bodies.items[event->body_b.index];
    return twist_dot(twist_at(vec_sub(event->point, b->position), event->normal), b->velocity) -
           twist_dot(twist_at(vec_sub(event->point, a->position), event->normal), a->velocity);
}

void touches_note_sensors(mp_world *world) {
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->contacts.slots.awake) {
        const Contact *contact = &world->contacts.items[index];
        if (contact->is_sensed) {
            bool is_new = contact->sensed.step == world->effort.steps;
            double time =
                is_new ? contact->sensed.seconds - seconds_into_step(world, world->strides.now) : 0;
            mp_contact_event event = touch_at(world, contact, 0, max_of(time, 0));
            event.speed = max_of(-opening_of(world, &event), 0);
            touches_note(world, event, MEETS_SOFTLY, 0);
        }
    }
}

/* A sensor also sees kinematic bodies. */
static bool was_looked_at(const mp_world *world, const mp_contact_event *event) {
    uint32_t a = event->body_a.index;
    uint32_t b = event->body_b.index;
    bool has_dynamic = is_dynamic(&world->bodies.items[a]) || is_dynamic(&world->bodies.items[b]);
    return has_dynamic ? is_moving(world, a) || is_moving(world, b)
                       : is_awake(world, a) || is_awake(world, b);
}

void touches_end_stride(mp_world *world) {
    Touches *touches = &world->touches;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < touches->all.count; i++) {
        const Touch *touch = &touches->all.items[i];
        if (has_lost_a_body(world, touch)) {
            add_end(world, touch->last, world_time(world), 0);
        } else if (touch->stride < world->effort.strides && was_looked_at(world, &touch->last)) {
            add_end(world, touch->last, stride_time(world),
                    max_of(opening_of(world, &touch->last), 0));
        } else {
            touches->all.items[kept++] = *touch;
        }
    }
    touches->all.count = kept;
}

mp_status mp_world_get_contact_events(const mp_world *world, mp_contact_event *events,
                                      size_t element_size, size_t capacity, size_t *count) {
    Listing list = {events, element_size, capacity, 0};
    if (!world ||
        !NEED(world, world, world->settings.contact_events, "must be made with `contact_events`") ||
        !NEED_LISTING(world, events, &list, SIZE_THROUGH(mp_contact_event, impulse), count)) {
        return MP_ERROR_ARGUMENT;
    }
    for (uint32_t i = 0; i < world->touches.events.count; i++) {
        listing_add(&list, &world->touches.events.items[i], sizeof *events);
    }
    *count = list.count;
    return MP_OK;
}
