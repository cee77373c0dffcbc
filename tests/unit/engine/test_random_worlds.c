/* Seeded piles and linkages: always finite, and no energy gained without a source. */
#include "worlds.h"

enum { SEEDS = 12, MOST_BODIES = 40, MOST_JOINTS = 8 };

typedef struct Sample {
    mp_world *world;
    mp_joint joints[MOST_JOINTS];
    int joint_count;
    double scale; /* metres: the bodies are about this large */
} Sample;

static Sample new_sample(int seed) {
    seed_random((uint64_t)seed);
    Sample sample = {.world = new_world(G), .scale = pow(10, random_between(-1.5, 1))};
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

/* The energy never rises above its lowest so far by more than it takes to lift everything by a
 * hundredth of a body's size, which is about the overlap that soft contacts give back. */
static void expect_no_gain(const Sample *sample) {
    double mass = 0;
    double lowest = energy_of(sample, &mass);
    double gain = 0;
    int frames = (int)(120 * sqrt(sample->scale)) + 30;
    for (int frame = 0; frame < frames; frame++) {
        run_for(sample->world, 1.0 / 60);
        double energy = energy_of(sample, &mass);
        gain = worse(gain, energy - lowest);
        lowest = fmin(lowest, energy);
    }
    EXPECT_AT_MOST(gain / (mass * G * sample->scale), 0.01);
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
        expect_no_gain(&sample);
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            mp_vec2 position = state_of(sample.world, bodies[i]).position;
            EXPECT_NEAR(position.x / sample.scale, 0, 3);
            EXPECT_AT_LEAST(position.y / sample.scale, -0.5);
        }
        mp_world_destroy(sample.world);
    }
}

Test(random_piles, of_dead_bodies_gain_no_energy) {
    check_piles(100, 0, 0);
}

Test(random_piles, of_bouncy_bodies_gain_no_energy) {
    check_piles(200, 0, 1);
}

Test(random_piles, of_elastic_bodies_gain_no_energy) {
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
            previous = link;
        }
        expect_no_gain(&sample);
        mp_world_destroy(sample.world);
    }
}

Test(random_linkages, that_swing_gain_no_energy) {
    check_linkages(400, false);
}

Test(random_linkages, that_strike_a_floor_gain_no_energy) {
    check_linkages(500, true);
}
