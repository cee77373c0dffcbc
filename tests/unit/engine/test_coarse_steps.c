/* What a caller changes between steps must count at once, even at 60 steps a second. */
#include "worlds.h"

static void step(mp_world *world, int times) {
    for (int i = 0; i < times; i++) {
        MUST(mp_world_step(world, 1.0 / 60));
    }
}

/* Of 1 kg and 0.1 m in radius, on the x axis. */
static mp_body add_ball(mp_world *world, double x, double speed, double restitution) {
    Figure figure = circle(0.1);
    mp_shape_def shape = shape_def(&figure);
    shape.restitution = restitution;
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){x, 0});
    def.mass = 1;
    def.velocity.x = speed;
    mp_body ball;
    MUST(mp_body_create(world, &def, &shape, 1, &ball));
    return ball;
}

static void add_wall(mp_world *world, double x) {
    add_body(world, body_def(MP_BODY_STATIC, (mp_vec2){x, 0}), box(0.02, 2));
}

static void push(mp_world *world, mp_body body, double force) {
    MUST(mp_body_apply_force(world, body, (mp_vec2){force, 0}, state_of(world, body).position, 0));
}

Test(coarse_step, a_force_that_has_ended_does_not_change_the_next_bounce) {
    for (int restitution = 0; restitution <= 1; restitution++) {
        mp_world *world = new_world(0);
        add_wall(world, 0.5);
        mp_body ball = add_ball(world, 0, 10, restitution);
        push(world, ball, 300);
        step(world, 5);
        EXPECT_NEAR(state_of(world, ball).velocity.x, -15 * restitution, 1e-6);
        mp_world_destroy(world);
    }
}

Test(coarse_step, a_bounce_is_reported_where_the_bodies_touched) {
    for (int i = 0; i < 8; i++) {
        mp_world *world = new_world(0);
        add_wall(world, 0.13 + 0.02 * i);
        mp_body ball = add_ball(world, 0, 0, 0.8);
        MUST(mp_body_set_velocity(world, ball, (mp_vec2){12, 6}, 0));
        step(world, 1);
        mp_contact contact;
        size_t count = 0;
        MUST(mp_body_get_contacts(world, ball, &contact, sizeof contact, 1, &count));
        cr_assert_eq(count, 1);
        EXPECT_VECTOR(contact.point, 0.12 + 0.02 * i, 0.01 + 0.01 * i, 1e-4);
        EXPECT_NEAR(contact.gap, 0, 1e-4);
        EXPECT_PERCENT(contact.normal_force, 12 * 1.8 * 60, 0.01);
        mp_world_destroy(world);
    }
}

Test(coarse_step, a_motor_jolts_within_the_step_unless_it_is_started_first) {
    for (int is_started = 0; is_started <= 1; is_started++) {
        mp_world *world = new_world(0);
        mp_body ball = add_ball(world, 0, 0, 0);
        mp_joint_def def = joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, ball, ORIGIN);
        def.motor = true;
        def.motor_speed = 4;
        mp_joint axle = add_joint(world, def);
        if (is_started) {
            MUST(mp_world_start_motors(world));
        }
        step(world, 1);
        EXPECT_NEAR(state_of(world, ball).angular_velocity, 4, 1e-3);
        EXPECT_NEAR(joint_state_of(world, axle).torque, is_started ? 0 : 0.005 * 4 * 60, 1e-3);
        mp_world_destroy(world);
    }
}

Test(coarse_step, a_query_finds_a_body_that_collides_with_nothing) {
    mp_world *world = new_world(0);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, ORIGIN);
    def.collides_with = 0;
    def.velocity.x = 60;
    add_body(world, def, circle(0.1));
    step(world, 10);
    size_t count = 0;
    MUST(mp_world_query_point(world, (mp_vec2){10, 0}, ALL_LAYERS, NULL, 0, &count));
    cr_expect_eq(count, 1);
    mp_world_destroy(world);
}

Test(coarse_step, a_sudden_force_does_not_send_a_body_through_a_wall) {
    mp_world *world = new_world(0);
    add_wall(world, 0.25);
    mp_body ball = add_ball(world, 0, 0, 0);
    step(world, 2);
    push(world, ball, 3000);
    step(world, 10);
    EXPECT_NEAR(state_of(world, ball).position.x, 0.14, 0.01);
    mp_world_destroy(world);
}

Test(coarse_step, a_stiff_spring_keeps_its_energy_from_the_first_step) {
    mp_world *world = new_world(0);
    mp_body ball = add_ball(world, 1.1, 0, 0);
    mp_joint_def def = joint_def(MP_JOINT_SPRING, (mp_body){0}, ball, ORIGIN);
    def.anchor_b.x = 1.1;
    def.length = 1;
    def.stiffness = 2e4;
    mp_joint spring = add_joint(world, def);
    step(world, 60);
    double speed = state_of(world, ball).velocity.x;
    EXPECT_PERCENT(speed * speed / 2 + joint_state_of(world, spring).energy, 100, 1);
    mp_world_destroy(world);
}

Test(coarse_step, a_blow_on_a_sprung_slider_keeps_the_momentum) {
    mp_world *world = new_world(0);
    const mp_body balls[] = {add_ball(world, -0.33, 5, 1), add_ball(world, 0, 0, 1),
                             add_ball(world, 1, 0, 1)};
    mp_joint_def def = joint_def(MP_JOINT_PRISMATIC, balls[1], balls[2], (mp_vec2){1, 0});
    def.stiffness = 400;
    add_joint(world, def);
    step(world, 4);
    double momentum = 0;
    for (int i = 0; i < COUNT_OF(balls); i++) {
        momentum += state_of(world, balls[i]).velocity.x;
    }
    EXPECT_AT_MOST(state_of(world, balls[0]).velocity.x, 1);
    EXPECT_NEAR(momentum, 5, 1e-9);
    mp_world_destroy(world);
}

Test(coarse_step, a_blow_breaks_a_hinge_from_any_side) {
    for (int degrees = 0; degrees <= 90; degrees += 15) {
        checking("from %d degrees", degrees);
        mp_world *world = new_world(0);
        mp_joint_def def =
            joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, add_ball(world, 0, 0, 0), ORIGIN);
        def.break_force = 100;
        mp_joint hinge = add_joint(world, def);
        mp_body shot = add_ball(world, 5, 0, 0);
        MUST(mp_body_set_pose(world, shot, rotated((mp_vec2){-0.3, 0}, degrees * DEGREE), 0));
        MUST(mp_body_set_velocity(world, shot, rotated((mp_vec2){2, 0}, degrees * DEGREE), 0));
        step(world, 10);
        cr_expect(joint_state_of(world, hinge).broken);
        mp_world_destroy(world);
    }
}

Test(coarse_step, pairs_that_have_parted_do_not_count_toward_the_limit) {
    mp_world_def def = world_def();
    def.gravity = ORIGIN;
    def.max_pairs = 1;
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    add_wall(world, 0.11);
    add_wall(world, 10.11);
    mp_body ball = add_ball(world, 0, 0, 0);
    step(world, 1);
    MUST(mp_body_set_pose(world, ball, (mp_vec2){10, 0}, 0));
    EXPECT_STATUS(mp_world_step(world, 1.0 / 60), MP_OK);
    mp_world_destroy(world);
}

Test(coarse_step, queries_work_again_once_an_overflowed_body_is_gone) {
    mp_world *world = new_world(0);
    for (int i = 1; i <= 20; i++) {
        add_wall(world, i);
    }
    mp_body wild = add_ball(world, 0, 0, 0);
    push(world, wild, -DBL_MAX);
    push(world, wild, -DBL_MAX);
    EXPECT_STATUS(mp_world_step(world, 1.0 / 60), MP_ERROR_NOT_FINITE);
    EXPECT_STATUS(mp_world_step(world, 1.0 / 60), MP_ERROR_NOT_FINITE);
    MUST(mp_body_destroy(world, wild));
    for (int i = 1; i <= 20; i++) {
        size_t count = 0;
        MUST(mp_world_query_point(world, (mp_vec2){i, 0}, ALL_LAYERS, NULL, 0, &count));
        cr_expect_eq(count, 1);
    }
    mp_world_destroy(world);
}
