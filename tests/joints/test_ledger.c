/* The work that joints do and the heat that they make. */
#include "../unit/engine/worlds.h"

static const mp_body NO_BODY = {0, 0};

static mp_world *world_with_ledger(double gravity) {
    mp_world_def def = world_def();
    def.gravity = (mp_vec2){0, -gravity};
    def.ledger = true;
    def.refine = true;
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    return world;
}

/* Of 2 kg, and touching nothing. */
static mp_body add_moving(mp_world *world, mp_vec2 position, mp_vec2 velocity) {
    mp_body_def def = body_def(MP_BODY_DYNAMIC, position);
    def.velocity = velocity;
    def.mass = 2;
    def.collides_with = 0;
    return add_body(world, def, box(0.6, 0.3));
}

/* Of a joint to the world, on a body that sets off along x with 9 J. */
static double heat_made_by(mp_joint_def def) {
    mp_world *world = world_with_ledger(0);
    def.body_b = add_moving(world, ORIGIN, (mp_vec2){3, 0});
    mp_joint joint = add_joint(world, def);
    run_for(world, 3);
    mp_joint_state state = joint_state_of(world, joint);
    EXPECT_NEAR(state.work, 0, 1e-9);
    mp_world_destroy(world);
    return state.heat;
}

static mp_joint_def plain(mp_joint_type type) {
    return joint_def(type, NO_BODY, NO_BODY, ORIGIN);
}

Test(joint_ledger, each_way_of_stopping_a_body_makes_its_energy_heat) {
    mp_joint_def defs[] = {plain(MP_JOINT_PRISMATIC), plain(MP_JOINT_SLOT),
                           plain(MP_JOINT_PRISMATIC), plain(MP_JOINT_FRICTION),
                           plain(MP_JOINT_ROPE),      plain(MP_JOINT_WELD),
                           plain(MP_JOINT_WELD)};
    defs[0].stiffness = 50;
    defs[0].damping = 12;
    defs[1].friction_force = 4;
    defs[2].limited = true;
    defs[2].upper = 1;
    defs[3].friction_force = 4;
    defs[4].length = 1;
    defs[5].frequency = 2;
    for (int i = 0; i < COUNT_OF(defs); i++) {
        checking("case %d", i);
        EXPECT_PERCENT(heat_made_by(defs[i]), 9, 0.01);
    }
}

Test(joint_ledger, a_spring_makes_no_heat_until_it_breaks) {
    mp_joint_def def = plain(MP_JOINT_PRISMATIC);
    def.stiffness = 50;
    EXPECT_NEAR(heat_made_by(def), 0, 1e-9);
    def.break_force = 20;
    EXPECT_PERCENT(heat_made_by(def), 20 * 20 / (2 * 50.0), 1);
}

Test(joint_ledger, a_motor_that_starts_at_a_blow_does_the_work_that_it_gives) {
    mp_world *world = world_with_ledger(0);
    mp_joint_def def = plain(MP_JOINT_PRISMATIC);
    def.body_b = add_moving(world, ORIGIN, (mp_vec2){0, 1});
    mp_joint ram = add_joint(world, def);
    MUST(mp_joint_set_motor_speed(world, ram, 3));
    MUST(mp_world_start_motors(world));
    EXPECT_PERCENT(joint_state_of(world, ram).work, 9, 1e-4);
    EXPECT_PERCENT(joint_state_of(world, ram).heat, 1, 1e-4);
    mp_world_destroy(world);
}

static mp_joint_def random_joint(const mp_world *world, mp_body a, mp_body b) {
    mp_joint_def def = joint_def((mp_joint_type)random_below(MP_JOINT_FRICTION + 1), a, b,
                                 state_of(world, b).position);
    def.anchor_b.x += random_between(-0.3, 0.3);
    bool is_strand = def.type >= MP_JOINT_DISTANCE && def.type <= MP_JOINT_SPRING;
    def.anchor_a = (mp_vec2){def.anchor_b.x - is_strand, def.anchor_b.y};
    def.axis = rotated((mp_vec2){1, 0}, random_between(0, 6));
    def.over_a = (mp_vec2){-5, 9};
    def.over_b = (mp_vec2){5, 9};
    def.spool_b = random_below(2) * 0.1;
    def.limited = random_below(2);
    def.lower = -0.4;
    def.upper = 0.6;
    def.motor = random_below(2);
    def.motor_speed = random_between(-2, 2);
    def.motor_strength = random_between(1, 30);
    def.stiffness = random_below(2) * random_between(10, 200);
    def.damping = random_below(2) * random_between(0, 5);
    def.rest = random_between(-0.2, 0.2);
    def.friction_force = random_below(2) * random_between(0, 9);
    def.friction_torque = random_below(2) * random_between(0, 1);
    def.frequency = random_below(4) == 0 ? 3 : 0;
    return def;
}

enum { LINKS = 3 };

/* Adds the size of its parts to `at_stake`. */
static double balance(const mp_world *world, const mp_body *bodies, const mp_joint *joints,
                      double *at_stake) {
    double sum = 0;
    double heat = 0;
    for (int i = 0; i < LINKS; i++) {
        mp_body_state body = state_of(world, bodies[i]);
        mp_joint_state joint = joint_state_of(world, joints[i]);
        double speed = distance_between(body.velocity, ORIGIN);
        double kinetic = (body.mass * speed * speed +
                          body.inertia * body.angular_velocity * body.angular_velocity) /
                         2;
        sum += kinetic + body.mass * G * body.position.y + joint.energy + joint.heat - joint.work;
        *at_stake += kinetic + joint.heat + fabs(joint.work);
        heat += joint.heat;
    }
    EXPECT_AT_LEAST(heat, -1e-6);
    return sum;
}

Test(joint_ledger, is_level_in_random_mechanisms) {
    for (int seed = 1; seed <= 100; seed++) {
        checking("seed %d", seed);
        seed_random(seed);
        mp_world *world = world_with_ledger(G);
        mp_body bodies[LINKS];
        mp_joint joints[LINKS];
        for (int i = 0; i < LINKS; i++) {
            bodies[i] = add_moving(world, (mp_vec2){i + 1, 0}, random_point(2));
            joints[i] =
                add_joint(world, random_joint(world, i == 0 ? NO_BODY : bodies[i - 1], bodies[i]));
        }
        double at_stake = 0;
        double first = balance(world, bodies, joints, &at_stake);
        run_for(world, 1);
        double last = balance(world, bodies, joints, &at_stake);
        EXPECT_NEAR(last, first, 5e-4 * at_stake);
        mp_world_destroy(world);
    }
}
