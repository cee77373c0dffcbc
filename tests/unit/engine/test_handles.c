/* A handle to what is gone, or was never there, is an error and changes nothing. */
#include "worlds.h"

static void expect_stale_body(mp_world *world, mp_body body, mp_body living) {
    const mp_status stale = MP_ERROR_HANDLE;
    uint64_t before = hash_of(world);
    mp_body_state state;
    mp_vec2 point;
    size_t count = 0;
    EXPECT_STATUS(mp_body_get_state(world, body, &state, sizeof state), stale);
    EXPECT_STATUS(mp_body_set_pose(world, body, ORIGIN, 1), stale);
    EXPECT_STATUS(mp_body_set_velocity(world, body, ORIGIN, 1), stale);
    EXPECT_STATUS(mp_body_apply_force(world, body, ORIGIN, ORIGIN, 1), stale);
    EXPECT_STATUS(mp_body_apply_impulse(world, body, ORIGIN, ORIGIN, 1), stale);
    EXPECT_STATUS(mp_body_get_world_point(world, body, ORIGIN, &point), stale);
    EXPECT_STATUS(mp_body_get_local_point(world, body, ORIGIN, &point), stale);
    EXPECT_STATUS(mp_body_get_contacts(world, body, NULL, sizeof(mp_contact), 0, &count), stale);
    EXPECT_STATUS(mp_body_destroy(world, body), stale);
    mp_joint_def hinge = joint_def(MP_JOINT_REVOLUTE, living, body, ORIGIN);
    EXPECT_STATUS(mp_joint_create(world, &hinge, NULL), stale);
    cr_expect_eq(hash_of(world), before);
}

static void expect_stale_joint(mp_world *world, mp_joint joint) {
    mp_joint_state state;
    EXPECT_STATUS(mp_joint_get_state(world, joint, &state, sizeof state), MP_ERROR_HANDLE);
    EXPECT_STATUS(mp_joint_set_motor_speed(world, joint, 1), MP_ERROR_HANDLE);
    EXPECT_STATUS(mp_joint_destroy(world, joint), MP_ERROR_HANDLE);
}

Test(handles, of_a_destroyed_body_stay_stale_when_its_place_is_reused) {
    mp_world *world = new_world(G);
    mp_body living = add_dynamic(world, circle(1), 5, 0);
    mp_body gone = add_dynamic(world, circle(1), 0, 0);
    MUST(mp_body_destroy(world, gone));
    expect_stale_body(world, gone, living);
    mp_body successor = add_dynamic(world, circle(1), 0, 0);
    cr_expect(!same_body(successor, gone));
    expect_stale_body(world, gone, living);
    mp_joint_def hinge = joint_def(MP_JOINT_REVOLUTE, gone, living, ORIGIN);
    EXPECT_STATUS(mp_joint_create(world, &hinge, NULL), MP_ERROR_HANDLE);
    mp_world_destroy(world);
}

Test(handles, that_were_never_made_are_refused) {
    mp_world *world = new_world(G);
    mp_body living = add_dynamic(world, circle(1), 5, 0);
    mp_body gone = add_dynamic(world, circle(1), 0, 0);
    MUST(mp_body_destroy(world, gone));
    const mp_body invented[] = {{0, 0},
                                {1000, 1},
                                {UINT32_MAX, UINT32_MAX},
                                {living.index, living.generation + 1},
                                {gone.index, gone.generation + 1}};
    for (int i = 0; i < COUNT_OF(invented); i++) {
        checking("handle %d", i);
        expect_stale_body(world, invented[i], living);
        expect_stale_joint(world, (mp_joint){invented[i].index, invented[i].generation});
    }
    mp_world_destroy(world);
}

Test(handles, of_a_destroyed_joint_stay_stale_when_its_place_is_reused) {
    mp_world *world = new_world(G);
    mp_body wheel = add_dynamic(world, circle(1), 0, 0);
    mp_joint_def axle = joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, wheel, ORIGIN);
    mp_joint gone = add_joint(world, axle);
    MUST(mp_joint_destroy(world, gone));
    expect_stale_joint(world, gone);
    mp_joint successor = add_joint(world, axle);
    expect_stale_joint(world, gone);
    MUST(mp_joint_set_motor_speed(world, successor, 1));
    mp_world_destroy(world);
}

Test(handles, of_joints_go_with_either_body) {
    mp_world *world = new_world(G);
    mp_body hub = add_dynamic(world, circle(0.1), 0, 0);
    mp_body rim = add_dynamic(world, circle(0.1), 1, 0);
    mp_joint as_b = add_joint(world, joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, hub, ORIGIN));
    mp_joint as_a = add_joint(world, joint_def(MP_JOINT_WELD, hub, rim, ORIGIN));
    MUST(mp_body_destroy(world, hub));
    expect_stale_joint(world, as_a);
    expect_stale_joint(world, as_b);
    run_for(world, 1);
    EXPECT_VECTOR(state_of(world, rim).position, 1, -G / 2, 1e-9);
    mp_world_destroy(world);
}

Test(handles, of_a_broken_joint_stay_valid) {
    mp_world *world = new_world(G);
    mp_body weight = add_dynamic(world, box(1, 1), 0, 0);
    mp_joint_def def = joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, weight, ORIGIN);
    def.break_force = G / 2;
    mp_joint hook = add_joint(world, def);
    run_for(world, 0.5);
    cr_expect(joint_state_of(world, hook).broken);
    EXPECT_VECTOR(joint_state_of(world, hook).force_b, 0, 0, 0);
    MUST(mp_joint_destroy(world, hook));
    mp_world_destroy(world);
}
