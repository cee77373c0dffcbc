#include "world.h"

/* Over a time in which damping alone would leave e^-damped of a speed, and drag alone
 * 1 / (1 + dragged): the share that is left, and the share of a steady push that is. */
typedef struct Decay {
    double of_speed, of_push;
} Decay;

static Decay decay(double damped, double dragged) {
    /* e^x - 1 to the third order, which keeps both shares between 0 and 1 for any x. */
    double growth = damped * (1 + damped * (0.5 + damped * (1.0 / 6)));
    double excess = growth + dragged + growth * dragged;
    double left = 1 / (1 + excess);
    return (Decay){left, excess > 0 ? left * excess / (damped + dragged) : 1};
}

Twist damp(const Form *form, Twist velocity, Twist kick, double seconds) {
    Twist before = twist_sub(velocity, kick);
    double drag_rate = form->drag / form->mass * vec_length(before.linear);
    Decay linear = decay(form->linear_damping * seconds, drag_rate * seconds);
    Decay angular = decay(form->angular_damping * seconds, 0);
    return (Twist){
        vec_advance(vec_scale(before.linear, linear.of_speed), kick.linear, linear.of_push),
        before.angular * angular.of_speed + kick.angular * angular.of_push};
}

static void attract_pair(Attractor *a, Attractor *b) {
    Vec2 apart = vec_sub(b->position, a->position);
    double square = vec_dot(apart, apart);
    double cube = square * sqrt(square);
    if (cube >= DBL_MIN) {
        Vec2 field = vec_scale(apart, 1 / cube);
        a->acceleration = vec_advance(a->acceleration, field, b->mass);
        b->acceleration = vec_advance(b->acceleration, field, -a->mass);
    }
}

/* Renews each body's attraction, and adds the change, over a time, to its velocity. */
static void attract(mp_world *world, double seconds) {
    Attractor *attractors = world->attractors.items;
    uint32_t count = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        const Body *body = &world->bodies.items[index];
        if (body->form->mass > 0) {
            Attractor next = {.position = body->position, .mass = body->form->mass, .body = index};
            for (uint32_t i = 0; i < count; i++) {
                attract_pair(&attractors[i], &next);
            }
            attractors[count++] = next;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        Body *body = &world->bodies.items[attractors[i].body];
        if (is_dynamic(body)) {
            Vec2 attraction = vec_scale(attractors[i].acceleration, world->settings.attraction);
            Vec2 change = vec_sub(attraction, body->attraction);
            body->velocity.linear = vec_advance(body->velocity.linear, change, seconds);
            body->attraction = attraction;
        }
    }
}

bool attraction_begin_step(mp_world *world) {
    if (world->settings.attraction != 0 && world->attraction_is_stale) {
        if (!ARRAY_RESERVE(&world->memory, world->attractors, world->bodies.count)) {
            return false;
        }
        attract(world, 0);
        world->attraction_is_stale = false;
    }
    return true;
}

void attraction_end_step(mp_world *world) {
    if (world->settings.attraction != 0) {
        attract(world, world->step_seconds / 2);
    }
}
