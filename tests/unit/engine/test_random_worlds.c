/* Seeded piles and linkages: always finite, no energy gained without a source, and forces that add
 * up. Odd seeds take the longest steps, and refine them. */
#include "worlds.h"

enum { SEEDS = 12, MOST_BODIES = 40, MOST_JOINTS = 8, MOST_CONTACTS = 64 };

typedef struct Sample {
    mp_world *world;
    mp_joint joints[MOST_JOINTS];
    mp_body joined[MOST_JOINTS][2];
    int joint_count;
    bool refines;
    double scale; /* metres: the bodies are about this large */
} Sample;

static Sample new_sample(int seed) {
    seed_random((uint64_t)seed);
    Sample sample = {.refines = seed % 2 == 1, .scale = pow(10, random_between(-1.5, 1))};
    mp_world_def def = world_def();
    def.refine = sample.refines;
    MUST(mp_world_create(&def, &sample.world));
    checking("seed %d, bodies of %.3g m", seed, sample.scale);
    return sample;
}

static double energy_of(const Sample *sample, double *mass) {
    mp_body_state states[MOST_BODIES];
    size_t count = 0;
    MUST(mp_world_get_snapshot(sample->world, states, sizeof *states, MOST_BODIES, &count));
    double energy = 0;
    *mass = 0;
    for (const mp_body_state *body = states; body < states + count; body++) {
        double speed = distance_between(body->velocity, ORIGIN);
        double spin = body->angular_velocity;
        energy += body->mass * (speed * speed / 2 + G * body->position.y);
        energy += body->inertia * spin * spin / 2;
        *mass += body->mass;
    }
    for (int i = 0; i < sample->joint_count; i++) {
        energy += joint_state_of(sample->world, sample->joints[i]).energy;
    }
    return energy;
}

static void add_force(mp_vec2 *sum, double *size, mp_vec2 force) {
    *sum = (mp_vec2){sum->x + force.x, sum->y + force.y};
    *size += hypot(force.x, force.y);
}

/* How far the forces on a body over the last step are from m·a, as a share of their sizes. */
static double imbalance(const Sample *sample, const mp_body_state *before, double rate) {
    mp_body_state now = state_of(sample->world, before->body);
    mp_vec2 sum = {0, 0};
    double size = 0;
    add_force(&sum, &size, (mp_vec2){0, -now.mass * G});
    mp_contact contacts[MOST_CONTACTS];
    size_t count = 0;
    MUST(mp_body_get_contacts(sample->world, now.body, contacts, sizeof *contacts, MOST_CONTACTS,
                              &count));
    for (const mp_contact *at = contacts; at < contacts + count; at++) {
        mp_vec2 force = {at->normal_force, at->friction_force};
        add_force(&sum, &size, rotated(force, atan2(at->normal.y, at->normal.x)));
    }
    for (int i = 0; i < 2 * sample->joint_count; i++) {
        if (sample->joined[i / 2][i % 2].index == now.body.index) {
            mp_joint_state joint = joint_state_of(sample->world, sample->joints[i / 2]);
            add_force(&sum, &size, i % 2 ? joint.force_b : joint.force_a);
        }
    }
    mp_vec2 needed = {now.mass * rate * (now.velocity.x - before->velocity.x),
                      now.mass * rate * (now.velocity.y - before->velocity.y)};
    return now.asleep || now.mass == 0 ? 0 : distance_between(sum, needed) / size;
}

/* Takes a sixtieth of a second, and returns the worst imbalance in it. */
static double take_frame(const Sample *sample) {
    int rate = 60;
    if (!sample->refines) {
        MUST(mp_world_suggest_rate(sample->world, 0, &rate));
    }
    double worst = 0;
    for (int step = 0; step < rate / 60; step++) {
        mp_body_state states[MOST_BODIES];
        size_t count = 0;
        MUST(mp_world_get_snapshot(sample->world, states, sizeof *states, MOST_BODIES, &count));
        MUST(mp_world_step(sample->world, 1.0 / rate));
        for (size_t i = 0; i < count; i++) {
            worst = worse(worst, imbalance(sample, &states[i], rate));
        }
    }
    return worst;
}

/* The energy never rises above its lowest so far by more than it takes to lift everything by a
 * hundredth of a body's size, which is about the overlap that soft contacts give back. */
static void expect_sound(const Sample *sample) {
    double mass = 0;
    double lowest = energy_of(sample, &mass);
    double gain = 0;
    double worst_imbalance = 0;
    int frames = (int)(120 * sqrt(sample->scale)) + 30;
    for (int frame = 0; frame < frames; frame++) {
        worst_imbalance = worse(worst_imbalance, take_frame(sample));
        double energy = energy_of(sample, &mass);
        gain = worse(gain, energy - lowest);
        lowest = fmin(lowest, energy);
    }
    EXPECT_AT_MOST(gain / (mass * G * sample->scale), 0.01);
    EXPECT_AT_MOST(worst_imbalance, 1e-5);
}

static mp_body add_random_body(const Sample *sample, mp_vec2 position, double restitution) {
    Figure figure = random_figure(sample->scale / 2);
    mp_shape_def shape = shape_def(&figure);
    shape.density = pow(10, random_between(-1, 1));
    shape.friction = random_below(3) ? random_between(0, 1) : 0;
    shape.restitution = restitution;
    mp_body_def def = body_def(MP_BODY_DYNAMIC, position);
    def.angle = random_between(0, 6);
    def.velocity = random_point(sqrt(G * sample->scale));
    def.angular_velocity = random_between(-2, 2) * sqrt(G / sample->scale);
    mp_body body;
    MUST(mp_body_create(sample->world, &def, &shape, 1, &body));
    return body;
}

static void add_bin(const Sample *sample) {
    double size = sample->scale;
    const mp_vec2 corners[] = {{-3 * size, 40 * size},
                               {-3 * size, 0},
                               {0, -size / 2},
                               {3 * size, 0},
                               {3 * size, 40 * size}};
    mp_shape_def shape = shape_def(&(Figure){.count = COUNT_OF(corners)});
    shape.kind = MP_SHAPE_POLYLINE;
    shape.points = corners;
    shape.closed = true; /* a light body can be knocked very high */
    mp_body_def def = body_def(MP_BODY_STATIC, ORIGIN);
    MUST(mp_body_create(sample->world, &def, &shape, 1, NULL));
}

static void check_piles(int first_seed, double least_restitution, double most_restitution) {
    for (int seed = first_seed; seed < first_seed + SEEDS; seed++) {
        Sample sample = new_sample(seed);
        add_bin(&sample);
        mp_body bodies[20];
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            mp_vec2 position = {(i % 5 - 2) * 1.1 * sample.scale,
                                (1 + floor(i / 5.0) * 1.1) * sample.scale};
            double restitution = random_between(least_restitution, most_restitution);
            bodies[i] = add_random_body(&sample, position, restitution);
        }
        expect_sound(&sample);
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            mp_vec2 position = state_of(sample.world, bodies[i]).position;
            EXPECT_NEAR(position.x / sample.scale, 0, 3);
            EXPECT_AT_LEAST(position.y / sample.scale, -0.5);
        }
        mp_world_destroy(sample.world);
    }
}

Test(random_piles, of_dead_bodies_stay_sound) {
    check_piles(100, 0, 0);
}

Test(random_piles, of_bouncy_bodies_stay_sound) {
    check_piles(200, 0, 1);
}

Test(random_piles, of_elastic_bodies_stay_sound) {
    check_piles(300, 1, 1);
}

static mp_joint_def random_joint(const Sample *sample, mp_body a, mp_body b, mp_vec2 anchor) {
    static const mp_joint_type types[] = {MP_JOINT_REVOLUTE, MP_JOINT_REVOLUTE, MP_JOINT_PRISMATIC,
                                          MP_JOINT_DISTANCE, MP_JOINT_ROPE,     MP_JOINT_SPRING,
                                          MP_JOINT_WELD,     MP_JOINT_WHEEL};
    mp_joint_def def = joint_def(types[random_below(COUNT_OF(types))], a, b, anchor);
    bool slides = def.type == MP_JOINT_PRISMATIC || def.type == MP_JOINT_WHEEL;
    if (def.type == MP_JOINT_DISTANCE || def.type == MP_JOINT_ROPE || def.type == MP_JOINT_SPRING) {
        def.anchor_a.x -= 0.4 * sample->scale;
        def.anchor_b.x += 0.4 * sample->scale;
    }
    if (def.type == MP_JOINT_SPRING || def.type == MP_JOINT_WHEEL) {
        def.stiffness = random_between(5, 50) * state_of(sample->world, b).mass * G / sample->scale;
    }
    def.axis = rotated(def.axis, random_between(0, 6));
    def.limited = slides || (def.type == MP_JOINT_REVOLUTE && random_below(2));
    def.upper = random_between(0.1, 1) * (slides ? sample->scale : 2);
    def.lower = -def.upper;
    return def;
}

static void check_linkages(int first_seed, bool over_a_floor) {
    for (int seed = first_seed; seed < first_seed + 2 * SEEDS; seed++) {
        Sample sample = new_sample(seed);
        if (over_a_floor) {
            mp_body_def floor = body_def(MP_BODY_STATIC, (mp_vec2){0, -3 * sample.scale});
            add_body(sample.world, floor, box(100 * sample.scale, sample.scale));
        }
        mp_body previous = {0};
        sample.joint_count = 2 + random_below(MOST_JOINTS - 1);
        for (int i = 0; i < sample.joint_count; i++) {
            mp_vec2 anchor = {1.2 * i * sample.scale, 0};
            mp_vec2 position = {anchor.x + 0.6 * sample.scale, 0};
            mp_body link = add_random_body(&sample, position, random_between(0, 1));
            sample.joints[i] =
                add_joint(sample.world, random_joint(&sample, previous, link, anchor));
            sample.joined[i][0] = previous;
            sample.joined[i][1] = link;
            previous = link;
        }
        expect_sound(&sample);
        mp_world_destroy(sample.world);
    }
}

Test(random_linkages, that_swing_stay_sound) {
    check_linkages(400, false);
}

Test(random_linkages, that_strike_a_floor_stay_sound) {
    check_linkages(500, true);
}
