#include "world.h"

/* Over a time in which damping alone would leave e^-damped of a speed, and drag alone
 * 1 / (1 + dragged): the share that is left, and the share of a steady push that is. */
typedef struct Decay {
    double of_speed, of_push;
} Decay;

static Decay decay(double damped, double dragged) {
    if (damped + dragged == 0) {
        return (Decay){1, 1};
    }
    /* e^x - 1 to the third order, which keeps both shares between 0 and 1 for any x. */
    double growth = damped * (1 + damped * (0.5 + damped * (1.0 / 6)));
    double excess = growth + dragged + growth * dragged;
    double left = 1 / (1 + excess);
    return (Decay){left, left * excess / (damped + dragged)};
}

Twist damp(const Body *body, Twist velocity, Twist kick, double seconds) {
    const Form *form = body->form;
    Twist before = twist_sub(velocity, kick);
    double drag_rate = form->drag > 0 ? form->drag / body->mass * vec_length(before.linear) : 0;
    Decay linear = decay(form->linear_damping * seconds, drag_rate * seconds);
    Decay angular = decay(form->angular_damping * seconds, 0);
    return (Twist){
        vec_advance(vec_scale(before.linear, linear.of_speed), kick.linear, linear.of_push),
        before.angular * angular.of_speed + kick.angular * angular.of_push};
}

/* The pair whose pull on each other changes fastest. */
typedef struct ClosestPass {
    double frequency; /* to the fourth power */
    const Attractor *pair[SIDES];
} ClosestPass;

/* An orbit's frequency squared is G·M / r³, and also v² / r². A faster pass is over sooner but
 * bends the path less, and bodies that are held apart do not pass at all, so the two are
 * multiplied. */
static void time_pass(const mp_world *world, const Attractor *a, const Attractor *b, double square,
                      double cube, ClosestPass *closest) {
    Vec2 velocity = vec_sub(b->velocity, a->velocity);
    double mass = (b->is_dynamic ? a->mass : 0) + (a->is_dynamic ? b->mass : 0);
    double orbit = fabs(world->settings.attraction) * mass / cube;
    double gained = orbit * world->stride.seconds; /* so that a fall from rest counts */
    double frequency = orbit * (vec_dot(velocity, velocity) / square + gained * gained);
    if (frequency > closest->frequency) {
        *closest = (ClosestPass){frequency, {a, b}};
    }
}

static void attract_pair(const mp_world *world, Attractor *a, Attractor *b, ClosestPass *closest) {
    Vec2 apart = vec_sub(b->position, a->position);
    double square = vec_dot(apart, apart);
    double cube = square * sqrt(square);
    if (cube >= DBL_MIN && (a->is_dynamic || b->is_dynamic)) {
        Vec2 field = vec_scale(apart, 1 / cube);
        a->acceleration = vec_advance(a->acceleration, field, b->mass);
        b->acceleration = vec_advance(b->acceleration, field, -a->mass);
        if (world->settings.refine) {
            time_pass(world, a, b, square, cube, closest);
        }
    }
}

/* A close pass holds far more energy than the orbit around it, and an error in it stays. So it is
 * followed as if it were faster than it is, unless many bodies as heavy will make more of them. It
 * is brief, so what bounds it is the work since the world began. */
static double rate_for_pass(mp_world *world, const ClosestPass *closest, uint32_t count) {
    static const double PAIRS_FOR_A_BODY = 32; /* in cost */
    double lighter = min_of(closest->pair[SIDE_A]->mass, closest->pair[SIDE_B]->mass);
    double peers = 0;
    for (uint32_t i = 0; i < count; i++) {
        peers += min_of(world->attractors.items[i].mass / lighter, 1);
    }
    double frequency = sqrt(sqrt(closest->frequency));
    double rate = rate_needed(&world->stride, peers,
                              (Frequencies){frequency, care_among(peers) * frequency, 0});
    smooth_note_rate(world,
                     care_among(peers) * frequency * world->settings.fineness / COARSE_ANGLE);
    double work = count + (double)count * count / 2 / PAIRS_FOR_A_BODY;
    world->orbit_work += work;
    if (is_affordable(&world->stride, world->orbit_work,
                      1 / (world->settings.time_scale + world_time(world)))) {
        return rate;
    }
    return bound_rate(world, rate, work, closest->pair[SIDE_A]->body, closest->pair[SIDE_B]->body);
}

/* Renews each body's attraction, and adds the change, over a time, to its velocity. */
static void attract(mp_world *world, double seconds) {
    Attractor *attractors = world->attractors.items;
    ClosestPass closest = {0};
    uint32_t count = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.used) {
        const Body *body = &world->bodies.items[index];
        if (body->mass > 0) {
            attractors[count] = (Attractor){.position = body->position,
                                            .velocity = body->velocity.linear,
                                            .mass = body->mass,
                                            .body = index,
                                            .is_dynamic = is_dynamic(body)};
            for (uint32_t i = 0; i < count; i++) {
                attract_pair(world, &attractors[i], &attractors[count], &closest);
            }
            count++;
        }
    }
    world->orbit_rate = closest.pair[SIDE_A] ? rate_for_pass(world, &closest, count) : 0;
    for (uint32_t i = 0; i < count; i++) {
        Body *body = &world->bodies.items[attractors[i].body];
        Vec2 attraction = vec_scale(attractors[i].acceleration, world->settings.attraction);
        if (is_dynamic(body)) {
            Vec2 change = vec_sub(attraction, body->attraction);
            body->velocity.linear = vec_advance(body->velocity.linear, change, seconds);
            body->rate_needed = (float)max_of(body->rate_needed, world->orbit_rate);
        } else { /* whatever moves it works against the pull */
            world->ledger.work -=
                body->mass * seconds *
                vec_dot(vec_add(attraction, body->attraction), body->velocity.linear);
        }
        body->attraction = attraction;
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

void attraction_end_stride(mp_world *world) {
    if (world->settings.attraction != 0) {
        attract(world, world->stride.seconds / 2);
    }
}
