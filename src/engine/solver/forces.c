#include "world.h"

/* e^-x, to the third order, and between 0 and 1 however large x is. */
static double decay(double x) {
    return 1 / (1 + x * (1 + x * (0.5 + x * (1.0 / 6))));
}

void damp(const Form *form, Twist *velocity, double seconds) {
    double dragged = 1 / (1 + form->drag / form->mass * vec_length(velocity->linear) * seconds);
    velocity->linear = vec_scale(velocity->linear, dragged * decay(form->linear_damping * seconds));
    velocity->angular *= decay(form->angular_damping * seconds);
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
