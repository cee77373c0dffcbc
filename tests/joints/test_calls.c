/* The public calls that make and steer the joints. */
#include "../unit/engine/worlds.h"

static const mp_body NO_BODY = {0, 0};

static mp_joint tie(mp_world *world, mp_joint_type type, mp_body body) {
    mp_joint_def def = joint_def(type, NO_BODY, body, ORIGIN);
    def.anchor_b = state_of(world, body).position;
    return add_joint(world, def);
}

static mp_joint_def gear_of(mp_joint first, mp_joint second) {
    mp_joint_def def = joint_def(MP_JOINT_GEAR, NO_BODY, NO_BODY, ORIGIN);
    def.joint_a = first;
    def.joint_b = second;
    return def;
}

Test(joint_calls, refuse_what_a_joint_does_not_have) {
    mp_world *world = new_world(G);
    mp_body bob = add_dynamic(world, circle(0.1), 0, -1);
    mp_joint rod = tie(world, MP_JOINT_DISTANCE, bob);
    mp_joint hinge = tie(world, MP_JOINT_REVOLUTE, bob);
    EXPECT_STATUS(mp_joint_set_length(world, hinge, 1, 0), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_joint_set_length(world, rod, 0, 0), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_joint_set_length(world, rod, 1, NAN), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_joint_set_length(NULL, rod, 1, 0), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_joint_set_rest(world, rod, 1, 0), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_joint_set_rest(world, hinge, INFINITY, 0), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_joint_ramp_motor_speed(world, rod, 1), MP_ERROR_ARGUMENT);
    mp_joint_def def = gear_of(hinge, rod);
    EXPECT_STATUS(mp_joint_create(world, &def, NULL), MP_ERROR_ARGUMENT);
    def = joint_def(MP_JOINT_RAIL, NO_BODY, bob, ORIGIN);
    EXPECT_STATUS(mp_joint_create(world, &def, NULL), MP_ERROR_ARGUMENT);
    def = gear_of(hinge, hinge);
    EXPECT_STATUS(mp_joint_create(world, &def, NULL), MP_ERROR_ARGUMENT);
    MUST(mp_joint_destroy(world, rod));
    def = gear_of(hinge, rod);
    EXPECT_STATUS(mp_joint_create(world, &def, NULL), MP_ERROR_HANDLE);
    EXPECT_STATUS(mp_joint_set_length(world, rod, 1, 0), MP_ERROR_HANDLE);
    mp_world_destroy(world);
}

Test(joint_calls, a_gear_breaks_when_a_carrier_goes) {
    mp_world *world = new_world(0);
    mp_body carrier = add_dynamic(world, circle(1), 5, 0);
    mp_body first = add_dynamic(world, circle(1), 0, 0);
    mp_body second = add_dynamic(world, circle(1), 9, 0);
    mp_joint axle =
        add_joint(world, joint_def(MP_JOINT_REVOLUTE, carrier, second, (mp_vec2){9, 0}));
    mp_joint drive = tie(world, MP_JOINT_REVOLUTE, first);
    mp_joint gear = add_joint(world, gear_of(drive, axle));
    MUST(mp_joint_set_motor_speed(world, drive, 2));
    run_for(world, 0.5);
    EXPECT_NEAR(joint_state_of(world, axle).angle, 1, 1e-4);
    MUST(mp_body_destroy(world, carrier));
    MUST(mp_joint_set_motor_speed(world, drive, 0));
    double spin = state_of(world, second).angular_velocity;
    run_for(world, 0.5);
    cr_expect(joint_state_of(world, gear).broken);
    EXPECT_NEAR(state_of(world, second).angular_velocity, spin, 1e-12);
    mp_world_destroy(world);
}

Test(joint_calls, the_forces_on_a_gears_carrier_add_up) {
    mp_world *world = new_world(0);
    mp_body cart = add_dynamic(world, box(4, 1), 0, 0);
    mp_body rack = add_dynamic(world, box(2, 1), 0, 0);
    mp_joint axle = tie(world, MP_JOINT_REVOLUTE, add_dynamic(world, circle(1), 0, 5));
    mp_joint guide = add_joint(world, joint_def(MP_JOINT_PRISMATIC, cart, rack, ORIGIN));
    mp_joint gear = add_joint(world, gear_of(axle, guide));
    MUST(mp_joint_set_motor_speed(world, axle, 0));
    MUST(mp_joint_ramp_motor_speed(world, axle, 0.03));
    MUST(mp_world_step(world, 0.01));
    mp_body_state state = state_of(world, cart);
    EXPECT_PERCENT(state.velocity.x, -0.01, 0.1);
    EXPECT_PERCENT(joint_state_of(world, guide).force_a.x, -state.mass, 0.1);
    EXPECT_PERCENT(joint_state_of(world, gear).force_b.x, state.mass, 0.1);
    mp_world_destroy(world);
}

static mp_world *world_of_two_substeps(void) {
    mp_world_def def = world_def();
    def.gravity = ORIGIN;
    def.substeps = 2;
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    return world;
}

/* Reeled in along r = 1 / √(1 + t), a puck turns through t + t² / 2. */
static double error_of_reeling(int steps) {
    mp_world *world = world_of_two_substeps();
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){0, -1});
    def.velocity = (mp_vec2){1, 0.5};
    mp_joint rod = tie(world, MP_JOINT_DISTANCE, add_body(world, def, circle(0.1)));
    for (int step = 1; step <= steps; step++) {
        double length = 1 / sqrt(1 + (double)step / steps);
        MUST(mp_joint_set_length(world, rod, length, -length * length * length / 2));
        MUST(mp_world_step(world, 1.0 / steps));
    }
    double error = fabs(joint_state_of(world, rod).angle - 1.5);
    mp_world_destroy(world);
    return error;
}

static double error_of_ramping(int steps) {
    mp_world *world = world_of_two_substeps();
    mp_joint axle = tie(world, MP_JOINT_REVOLUTE, add_dynamic(world, circle(1), 0, 0));
    MUST(mp_joint_set_motor_speed(world, axle, 0));
    for (int step = 1; step <= steps; step++) {
        MUST(mp_joint_ramp_motor_speed(world, axle, sin(3.0 * step / steps)));
        MUST(mp_world_step(world, 1.0 / steps));
    }
    double error = fabs(joint_state_of(world, axle).angle - (1 - cos(3)) / 3);
    mp_world_destroy(world);
    return error;
}

/* With a rest of t², a unit oscillator follows t² - 2 + 2·cos t. */
static double error_of_moving_rest(int steps) {
    mp_world *world = world_of_two_substeps();
    mp_body block = add_dynamic(world, box(1, 1), 0, 0);
    mp_joint_def def = joint_def(MP_JOINT_PRISMATIC, NO_BODY, block, ORIGIN);
    def.stiffness = state_of(world, block).mass;
    mp_joint guide = add_joint(world, def);
    for (int step = 1; step <= steps; step++) {
        double time = (double)step / steps;
        MUST(mp_joint_set_rest(world, guide, time * time, 2 * time));
        MUST(mp_world_step(world, 1.0 / steps));
    }
    double error = fabs(state_of(world, block).position.x - (2 * cos(1) - 1));
    mp_world_destroy(world);
    return error;
}

Test(joint_calls, steering_keeps_the_second_order) {
    EXPECT_AT_LEAST(error_of_reeling(30) / error_of_reeling(60), 3.5);
    EXPECT_AT_LEAST(error_of_ramping(30) / error_of_ramping(60), 3.5);
    EXPECT_AT_LEAST(error_of_moving_rest(30) / error_of_moving_rest(60), 3.5);
}

Test(joint_calls, a_length_stays_once_the_calls_stop) {
    mp_world *world = new_world(G);
    mp_joint rod = tie(world, MP_JOINT_DISTANCE, add_dynamic(world, circle(0.1), 0, -1));
    MUST(mp_joint_set_length(world, rod, 2, 1));
    run_for(world, 1);
    EXPECT_NEAR(joint_state_of(world, rod).length, 2, 1e-6);
    mp_world_destroy(world);
}
