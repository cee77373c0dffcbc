/* The builder is shorthand: it gives the same bits as the plain calls. */
#include "worlds.h"

enum { CRATES = 6 };

static const mp_vec2 PIVOT = {-3, 5};

static mp_body add_plain(mp_world *world, mp_body_type type, mp_vec2 center, Figure figure) {
    mp_body_def def = body_def(type, center);
    mp_shape_def shape = shape_def(&figure);
    shape.density = 2;
    shape.friction = 0.3;
    shape.restitution = 0.4;
    mp_body body;
    MUST(mp_body_create(world, &def, &shape, 1, &body));
    return body;
}

static mp_vec2 crate_center(int index) {
    return (mp_vec2){0.1 * index, 0.6 + 1.1 * index};
}

static mp_joint_def tether(mp_body body) {
    mp_joint_def def = joint_def(MP_JOINT_ROPE, (mp_body){0}, body, (mp_vec2){1, 9});
    def.anchor_a = (mp_vec2){4, 9};
    return def;
}

static void fill_plainly(mp_world *world, const mp_shape_def *hammer) {
    add_body(world, body_def(MP_BODY_STATIC, (mp_vec2){0, -0.5}), box(40, 1));
    for (int i = 0; i < CRATES; i++) {
        add_plain(world, MP_BODY_DYNAMIC, crate_center(i), box(1.2, 1));
    }
    mp_body ball = add_plain(world, MP_BODY_DYNAMIC, (mp_vec2){-7, 5}, circle(0.6));
    add_joint(world, joint_def(MP_JOINT_REVOLUTE, (mp_body){0}, ball, PIVOT));
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){1, 9});
    mp_body compound;
    MUST(mp_body_create(world, &def, hammer, 2, &compound));
    add_joint(world, tether(compound));
}

static void fill_by_builder(mp_world *world, const mp_shape_def *hammer) {
    mp_builder *builder = NULL;
    MUST(mp_builder_create(world, &builder));
    mp_builder_add_box(builder, MP_BODY_STATIC, (mp_vec2){0, -0.5}, (mp_vec2){40, 1}, NULL);
    mp_builder_set_material(builder, 2, 0.3, 0.4);
    for (int i = 0; i < CRATES; i++) {
        mp_builder_add_box(builder, MP_BODY_DYNAMIC, crate_center(i), (mp_vec2){1.2, 1}, NULL);
    }
    mp_body ball;
    mp_builder_add_ball(builder, MP_BODY_DYNAMIC, (mp_vec2){-7, 5}, 0.6, &ball);
    mp_builder_add_hinge(builder, (mp_body){0}, ball, PIVOT, NULL);
    mp_builder_add_shape(builder, &hammer[0]);
    mp_builder_add_shape(builder, &hammer[1]);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){1, 9});
    mp_body compound;
    mp_builder_add_body(builder, &def, &compound);
    mp_joint_def rope = tether(compound);
    mp_builder_add_joint(builder, &rope, NULL);
    MUST(mp_builder_finish(builder));
}

Test(builder, gives_the_same_hash_as_the_plain_calls) {
    Figure handle = capsule(1.5, 0.1);
    Figure head = placed(box(0.4, 0.8), (mp_vec2){0.9, 0}, 0);
    const mp_shape_def hammer[] = {shape_def(&handle), shape_def(&head)};
    mp_world *plain = new_world(G);
    mp_world *built = new_world(G);
    fill_plainly(plain, hammer);
    fill_by_builder(built, hammer);
    uint64_t at_start = hash_of(plain);
    cr_expect_eq(hash_of(built), at_start);
    for (int step = 0; step < 300; step++) {
        MUST(mp_world_step(plain, 1.0 / 60));
        MUST(mp_world_step(built, 1.0 / 60));
    }
    cr_expect_neq(hash_of(plain), at_start);
    cr_expect_eq(hash_of(built), hash_of(plain));
    mp_world_destroy(plain);
    mp_world_destroy(built);
}

Test(builder, keeps_its_first_failure_and_adds_nothing_after_it) {
    mp_world *world = new_world(G);
    mp_builder *builder = NULL;
    MUST(mp_builder_create(world, &builder));
    MUST(mp_builder_add_ball(builder, MP_BODY_DYNAMIC, ORIGIN, 1, NULL));
    EXPECT_STATUS(mp_builder_add_ball(builder, MP_BODY_DYNAMIC, ORIGIN, -1, NULL),
                  MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_builder_add_ball(builder, MP_BODY_DYNAMIC, ORIGIN, 1, NULL),
                  MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_builder_add_hinge(builder, (mp_body){0}, (mp_body){99, 99}, ORIGIN, NULL),
                  MP_ERROR_ARGUMENT);
    EXPECT_STATUS(mp_builder_finish(builder), MP_ERROR_ARGUMENT);
    cr_expect_eq(body_count(world), 1);
    mp_world_destroy(world);
}

Test(builder, copies_the_points_of_the_shapes_that_it_keeps) {
    mp_world *world = new_world(G);
    mp_builder *builder = NULL;
    MUST(mp_builder_create(world, &builder));
    Figure reused;
    for (int i = 0; i < 50; i++) {
        reused = placed(box(1, 1), (mp_vec2){i, 0}, 0);
        mp_shape_def shape = shape_def(&reused);
        MUST(mp_builder_add_shape(builder, &shape));
    }
    mp_body_def def = body_def(MP_BODY_DYNAMIC, ORIGIN);
    mp_body beam;
    MUST(mp_builder_add_body(builder, &def, &beam));
    MUST(mp_builder_finish(builder));
    EXPECT_NEAR(state_of(world, beam).mass, 50, 1e-9);
    EXPECT_VECTOR(state_of(world, beam).position, 24.5, 0, 1e-9);
    mp_world_destroy(world);
}
