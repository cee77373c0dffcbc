/* The calls that push, place and read bodies between steps. */
#include "worlds.h"

#define EXACT 1e-12

Test(body, an_impulse_off_centre_moves_and_spins_it_at_once) {
    mp_world *world = new_world(0);
    mp_body slab = add_dynamic(world, box(4, 2), 10, 0);
    MUST(mp_body_apply_impulse(world, slab, (mp_vec2){0, 16}, (mp_vec2){12, 0}, 8));
    EXPECT_VECTOR(state_of(world, slab).velocity, 0, 2, EXACT);
    EXPECT_NEAR(state_of(world, slab).angular_velocity, 3, EXACT);
    mp_world_destroy(world);
}

Test(body, forces_add_up_and_last_one_step) {
    mp_world *world = new_world(0);
    mp_body slab = add_dynamic(world, box(4, 2), 0, 0);
    MUST(mp_body_apply_force(world, slab, (mp_vec2){0, 16}, (mp_vec2){2, 0}, 0));
    MUST(mp_body_apply_force(world, slab, (mp_vec2){8, 0}, ORIGIN, 8));
    MUST(mp_world_step(world, 0.01));
    EXPECT_VECTOR(state_of(world, slab).position, 0.5e-4, 1e-4, EXACT);
    MUST(mp_world_step(world, 0.01));
    EXPECT_VECTOR(state_of(world, slab).velocity, 0.01, 0.02, EXACT);
    EXPECT_NEAR(state_of(world, slab).angular_velocity, 0.03, EXACT);
    mp_world_destroy(world);
}

Test(body, local_points_are_measured_from_its_origin) {
    mp_world *world = new_world(0);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){10, 20});
    def.angle = 90 * DEGREE;
    mp_body body = add_body(world, def, placed(circle(1), (mp_vec2){5, 0}, 0));
    mp_vec2 point;
    MUST(mp_body_get_world_point(world, body, (mp_vec2){1, 2}, &point));
    EXPECT_VECTOR(point, 8, 21, EXACT);
    MUST(mp_body_get_local_point(world, body, point, &point));
    EXPECT_VECTOR(point, 1, 2, EXACT);
    MUST(mp_body_set_pose(world, body, ORIGIN, 0));
    MUST(mp_body_get_world_point(world, body, ORIGIN, &point));
    EXPECT_VECTOR(point, -5, 0, EXACT);
    mp_world_destroy(world);
}

Test(body, a_jump_does_not_meet_what_lies_between) {
    mp_world *world = new_world(0);
    mp_body bystander = add_dynamic(world, box(1, 1), 0, 0);
    mp_body jumper = add_dynamic(world, circle(0.5), -5, 0);
    run_for(world, 0.1);
    MUST(mp_body_set_pose(world, jumper, (mp_vec2){5, 0}, 7));
    run_for(world, 0.1);
    EXPECT_VECTOR(state_of(world, bystander).position, 0, 0, 0);
    EXPECT_VECTOR(state_of(world, jumper).position, 5, 0, 0);
    EXPECT_NEAR(state_of(world, jumper).angle, 7, 0);
    mp_world_destroy(world);
}

Test(body, its_contacts_bear_its_weight_awake_or_asleep) {
    const double slope = 20 * DEGREE;
    mp_world *world = new_world(G);
    mp_body_def ramp = body_def(MP_BODY_STATIC, ORIGIN);
    ramp.angle = slope;
    add_body(world, ramp, box(20, 1));
    mp_body_def def = body_def(MP_BODY_DYNAMIC, rotated((mp_vec2){0, 1}, slope));
    def.angle = slope;
    mp_body crate = add_body(world, def, box(2, 1));
    for (int asleep = 0; asleep <= 1; asleep++) {
        run_for(world, asleep ? 2 : 0.3);
        cr_expect_eq(state_of(world, crate).asleep, asleep);
        mp_contact points[2];
        size_t count = 0;
        MUST(mp_body_get_contacts(world, crate, points, sizeof *points, 2, &count));
        cr_assert_eq(count, 2);
        EXPECT_PERCENT(points[0].normal_force + points[1].normal_force, 2 * G * cos(slope), 0.1);
        EXPECT_PERCENT(points[0].friction_force + points[1].friction_force, -2 * G * sin(slope),
                       0.1);
    }
    mp_world_destroy(world);
}

Test(body, a_joint_reports_equal_and_opposite_forces_and_its_torque) {
    mp_world *world = new_world(G);
    mp_body beam = add_dynamic(world, box(4, 0.5), 2, 0);
    mp_joint weld = add_joint(world, joint_def(MP_JOINT_WELD, (mp_body){0}, beam, ORIGIN));
    run_for(world, 2);
    mp_joint_state state = joint_state_of(world, weld);
    EXPECT_VECTOR(state.force_b, 0, 2 * G, 0.02);
    EXPECT_VECTOR(state.force_a, 0, -2 * G, 0.02);
    EXPECT_PERCENT(state.torque, 4 * G, 0.1);
    mp_world_destroy(world);
}

/* Two boxes asleep, one on the other. */
typedef struct Sleepers {
    mp_world *world;
    mp_body floor, lower, upper;
} Sleepers;

static Sleepers put_to_sleep(void) {
    Sleepers pile = {.world = new_world(G)};
    pile.floor = add_floor(pile.world);
    pile.lower = add_dynamic(pile.world, box(1, 1), 0, 0.5);
    pile.upper = add_dynamic(pile.world, box(1, 1), 0, 1.5);
    run_for(pile.world, 1.5);
    cr_assert(state_of(pile.world, pile.upper).asleep);
    return pile;
}

static void expect_upper_at(Sleepers pile, double seconds, double height) {
    run_for(pile.world, seconds);
    EXPECT_VECTOR(state_of(pile.world, pile.upper).position, 0, height, 0.01);
    mp_world_destroy(pile.world);
}

Test(waking, by_destroying_the_support) {
    Sleepers pile = put_to_sleep();
    MUST(mp_body_destroy(pile.world, pile.lower));
    expect_upper_at(pile, 1, 0.5);
}

Test(waking, by_moving_a_static_support_away) {
    Sleepers pile = put_to_sleep();
    MUST(mp_body_set_pose(pile.world, pile.floor, (mp_vec2){0, -1.5}, 0));
    expect_upper_at(pile, 1.5, 0.5);
}

Test(waking, by_a_static_body_that_appears_in_it) {
    Sleepers pile = put_to_sleep();
    add_body(pile.world, body_def(MP_BODY_STATIC, (mp_vec2){0, -0.3}), box(4, 1));
    expect_upper_at(pile, 3, 1.7);
}

Test(waking, by_a_new_velocity) {
    Sleepers pile = put_to_sleep();
    MUST(mp_body_set_velocity(pile.world, pile.lower, (mp_vec2){0, 2 * G}, 0));
    expect_upper_at(pile, 1, 1.5 + G / 2);
}

Test(waking, by_a_new_joint) {
    Sleepers pile = put_to_sleep();
    mp_joint_def lift = joint_def(MP_JOINT_PRISMATIC, (mp_body){0}, pile.lower, ORIGIN);
    lift.axis = (mp_vec2){0, 1};
    lift.motor = true;
    lift.motor_speed = 0.5;
    add_joint(pile.world, lift);
    expect_upper_at(pile, 1, 2);
}

Test(waking, not_by_setting_the_same_gravity) {
    Sleepers pile = put_to_sleep();
    MUST(mp_world_set_gravity(pile.world, (mp_vec2){0, -G}));
    cr_expect(state_of(pile.world, pile.upper).asleep);
    MUST(mp_world_set_gravity(pile.world, (mp_vec2){0, 2}));
    expect_upper_at(pile, 1, 2.5);
}

Test(step, of_uneven_lengths_flings_nothing) {
    const double short_steps[] = {1e-3, 1e-5, INSTANT};
    for (int i = 0; i < COUNT_OF(short_steps); i++) {
        checking("steps of 1/60 s and %g s in turn", short_steps[i]);
        mp_world *world = new_world(G);
        add_floor(world);
        add_dynamic(world, box(1, 1), 0, 0.5);
        mp_body sunk = add_dynamic(world, box(1, 1), 0.1, 1.2);
        mp_body bob = add_dynamic(world, circle(0.2), 7, 4);
        add_joint(world, joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, bob, (mp_vec2){5, 4}));
        double highest = 0;
        for (int step = 0; step < 240; step++) {
            MUST(mp_world_step(world, step % 2 ? 1.0 / 60 : short_steps[i]));
            highest = worse(highest, state_of(world, sunk).position.y - 1.5);
            highest = worse(highest, state_of(world, bob).position.y - 4);
        }
        EXPECT_AT_MOST(highest, 0.02);
        mp_world_destroy(world);
    }
}
