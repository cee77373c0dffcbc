/* Ray casts and box and point queries, against values worked out by hand. */
#include "worlds.h"

#define EXACT 1e-12

static mp_ray_hit cast(mp_world *world, double x, double y, double to_x, double to_y) {
    mp_ray_hit hit;
    MUST(mp_world_cast_ray(world, (mp_vec2){x, y}, (mp_vec2){to_x, to_y}, ALL_LAYERS, &hit,
                           sizeof hit));
    return hit;
}

static bool missed(mp_ray_hit hit) {
    return same_body(hit.body, (mp_body){0});
}

static size_t count_at(mp_world *world, double x, double y, uint64_t layers) {
    size_t count = 0;
    MUST(mp_world_query_point(world, (mp_vec2){x, y}, layers, NULL, 0, &count));
    return count;
}

static size_t count_in(mp_world *world, mp_vec2 lower, mp_vec2 upper) {
    size_t count = 0;
    MUST(mp_world_query_box(world, lower, upper, ALL_LAYERS, NULL, 0, &count));
    return count;
}

Test(ray, meets_a_circle) {
    mp_world *world = new_world(0);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){10, 0});
    def.tag = 42;
    mp_body ball = add_body(world, def, circle(5));
    mp_ray_hit hit = cast(world, 0, 3, 12, 3);
    cr_expect(same_body(hit.body, ball));
    cr_expect_eq(hit.tag, 42);
    EXPECT_VECTOR(hit.point, 6, 3, EXACT);
    EXPECT_VECTOR(hit.normal, -0.8, 0.6, EXACT);
    EXPECT_NEAR(hit.fraction, 0.5, EXACT);
    cr_expect(missed(cast(world, 0, 3, 5.9, 3)));
    cr_expect(missed(cast(world, 0, 3, -12, 3)));
    cr_expect(missed(cast(world, 0, 3, 0, 3)));
    mp_world_destroy(world);
}

Test(ray, meets_a_turned_box) {
    mp_world *world = new_world(0);
    mp_body_def def = body_def(MP_BODY_STATIC, ORIGIN);
    def.angle = 45 * DEGREE;
    add_body(world, def, box(sqrt(2), sqrt(2)));
    mp_ray_hit hit = cast(world, 0.25, 4, 0.25, 0);
    EXPECT_VECTOR(hit.point, 0.25, 0.75, EXACT);
    EXPECT_VECTOR(hit.normal, sqrt(0.5), sqrt(0.5), EXACT);
    mp_world_destroy(world);
}

Test(ray, meets_a_capsule_on_its_side_and_along_its_axis) {
    mp_world *world = new_world(0);
    add_dynamic(world, capsule(4, 0.5), 0, 0);
    EXPECT_VECTOR(cast(world, 1, -3, 1, 3).point, 1, -0.5, EXACT);
    EXPECT_VECTOR(cast(world, 9, 0, -9, 0).point, 2.5, 0, EXACT);
    EXPECT_VECTOR(cast(world, -2.3, 3, -2.3, -3).normal, -0.6, 0.8, EXACT);
    mp_world_destroy(world);
}

Test(ray, meets_a_polyline_from_either_side_and_at_a_vertex) {
    mp_world *world = new_world(0);
    Figure roof = {.points = {{-2, 0}, {0, 2}, {2, 0}}, .count = 3};
    mp_shape_def shape = shape_def(&roof);
    shape.kind = MP_SHAPE_POLYLINE;
    mp_body_def def = body_def(MP_BODY_STATIC, ORIGIN);
    MUST(mp_body_create(world, &def, &shape, 1, NULL));
    EXPECT_VECTOR(cast(world, 1, 5, 1, -5).normal, sqrt(0.5), sqrt(0.5), EXACT);
    EXPECT_VECTOR(cast(world, 1, -5, 1, 5).normal, -sqrt(0.5), -sqrt(0.5), EXACT);
    EXPECT_VECTOR(cast(world, 1, -5, 1, 5).point, 1, 1, EXACT);
    EXPECT_VECTOR(cast(world, 0, 5, 0, -5).point, 0, 2, EXACT);

    shape.closed = true;
    MUST(mp_body_create(world, &def, &shape, 1, NULL));
    EXPECT_VECTOR(cast(world, 1, -5, 1, 5).point, 1, 0, EXACT);
    mp_world_destroy(world);
}

Test(ray, ignores_the_shape_that_it_starts_in) {
    const Figure figures[] = {circle(1), box(2, 2), capsule(3, 1)};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        mp_world *world = new_world(0);
        add_dynamic(world, figures[i], 0, 0);
        mp_body beyond = add_dynamic(world, box(2, 2), 6, 0);
        cr_expect(same_body(cast(world, -0.5, 0, 9, 0).body, beyond), "figure %d", i);
        mp_world_destroy(world);
    }
}

Test(queries, keep_to_their_layers) {
    mp_world *world = new_world(0);
    const uint64_t top_layer = UINT64_C(1) << 63;
    add_dynamic(world, circle(1), 0, 0);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){1, 0});
    def.layers = top_layer;
    mp_body behind = add_body(world, def, circle(1));
    cr_expect_eq(count_at(world, 0.5, 0, ALL_LAYERS), 2);
    cr_expect_eq(count_at(world, 0.5, 0, top_layer), 1);
    cr_expect_eq(count_at(world, 0.5, 0, 2), 0);
    mp_ray_hit hit;
    MUST(mp_world_cast_ray(world, (mp_vec2){-5, 0}, (mp_vec2){5, 0}, top_layer, &hit, sizeof hit));
    cr_expect(same_body(hit.body, behind));
    mp_world_destroy(world);
}

Test(queries, test_the_shape_and_not_its_bounds) {
    mp_world *world = new_world(0);
    add_dynamic(world, circle(1), 0, 0);
    cr_expect_eq(count_at(world, 0.70, 0.70, ALL_LAYERS), 1);
    cr_expect_eq(count_at(world, 0.71, 0.71, ALL_LAYERS), 0);
    cr_expect_eq(count_in(world, (mp_vec2){0.70, 0.70}, (mp_vec2){2, 2}), 1);
    cr_expect_eq(count_in(world, (mp_vec2){0.71, 0.71}, (mp_vec2){2, 2}), 0);
    cr_expect_eq(count_in(world, ORIGIN, ORIGIN), 1);
    mp_world_destroy(world);
}

Test(queries, list_a_compound_once) {
    mp_world *world = new_world(0);
    Figure across = box(4, 1);
    Figure upright = box(1, 4);
    mp_shape_def shapes[] = {shape_def(&across), shape_def(&upright)};
    mp_body_def def = body_def(MP_BODY_DYNAMIC, ORIGIN);
    MUST(mp_body_create(world, &def, shapes, 2, NULL));
    cr_expect_eq(count_at(world, 0, 0, ALL_LAYERS), 1);
    cr_expect_eq(count_at(world, 1, 1, ALL_LAYERS), 0);
    cr_expect_eq(count_in(world, (mp_vec2){-9, -9}, (mp_vec2){9, 9}), 1);
    mp_world_destroy(world);
}

Test(queries, write_no_more_than_the_capacity) {
    mp_world *world = new_world(0);
    for (int i = 0; i < 5; i++) {
        add_dynamic(world, circle(1), 0, 0);
    }
    mp_body found[3] = {0};
    size_t count = 0;
    MUST(mp_world_query_point(world, ORIGIN, ALL_LAYERS, found, 2, &count));
    cr_expect_eq(count, 5);
    cr_expect(!same_body(found[1], (mp_body){0}));
    cr_expect(same_body(found[2], (mp_body){0}));
    mp_world_destroy(world);
}

static uint64_t hash_of_a_fall(bool with_queries) {
    mp_world *world = new_world(G);
    add_floor(world);
    for (int i = 0; i < 12; i++) {
        add_dynamic(world, box(1, 1), 0.3 * i, 1 + 1.2 * i);
    }
    for (int step = 0; step < 200; step++) {
        if (with_queries) {
            cast(world, 0, 20, 1, -1);
            count_in(world, (mp_vec2){-3, -3}, (mp_vec2){3, 9});
            count_at(world, 0, 0.5, ALL_LAYERS);
        }
        MUST(mp_world_step(world, 1.0 / 60));
    }
    uint64_t hash = hash_of(world);
    mp_world_destroy(world);
    return hash;
}

Test(queries, do_not_change_the_motion) {
    cr_expect_eq(hash_of_a_fall(true), hash_of_a_fall(false));
}
