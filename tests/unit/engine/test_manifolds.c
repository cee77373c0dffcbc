/* Contact points, normals and gaps, read after a step too short for anything to move. */
#include "worlds.h"

#define CLOSE 1e-6

typedef struct Touch {
    mp_contact points[4];
    size_t count;
    double deepest;
} Touch;

/* Both figures are in world coordinates. The normal runs from `fixed` to `loose`. */
static Touch touch(Figure fixed, Figure loose) {
    mp_world *world = new_world(0);
    add_body(world, body_def(MP_BODY_STATIC, ORIGIN), fixed);
    mp_body body = add_dynamic(world, loose, 0, 0);
    MUST(mp_world_step(world, INSTANT));
    Touch found = {.deepest = INFINITY};
    MUST(mp_body_get_contacts(world, body, found.points, sizeof *found.points,
                              COUNT_OF(found.points), &found.count));
    cr_assert_leq(found.count, 2);
    for (size_t i = 0; i < found.count; i++) {
        cr_expect(same_body(found.points[i].body_b, body));
        found.deepest = fmin(found.deepest, found.points[i].gap);
    }
    mp_world_destroy(world);
    return found;
}

static Figure at(Figure figure, double x, double y) {
    return placed(figure, (mp_vec2){x, y}, 0);
}

/* A point may lie on either surface, or between them. */
static void expect_point(const Touch *found, mp_vec2 point, mp_vec2 normal, double depth) {
    cr_assert_gt(found->count, 0);
    const mp_contact *nearest = &found->points[0];
    const mp_contact *last = &found->points[found->count - 1];
    if (distance_between(last->point, point) < distance_between(nearest->point, point)) {
        nearest = last;
    }
    EXPECT_VECTOR(nearest->point, point.x, point.y, depth + CLOSE);
    EXPECT_VECTOR(nearest->normal, normal.x, normal.y, CLOSE);
    EXPECT_NEAR(nearest->gap, -depth, CLOSE);
}

static const mp_vec2 UP = {0, 1};

Test(manifold, of_two_circles) {
    Touch found = touch(circle(2), at(circle(3.01), 3, 4));
    cr_expect_eq(found.count, 1);
    expect_point(&found, (mp_vec2){1.2, 1.6}, (mp_vec2){0.6, 0.8}, 0.01);
}

Test(manifold, of_concentric_circles_has_a_unit_normal) {
    Touch found = touch(circle(1), circle(0.5));
    cr_assert_eq(found.count, 1);
    EXPECT_NEAR(distance_between(found.points[0].normal, ORIGIN), 1, CLOSE);
    EXPECT_NEAR(found.deepest, -1.5, CLOSE);
}

Test(manifold, of_a_circle_on_a_face) {
    Touch found = touch(box(4, 2), at(circle(0.5), 1, 1.49));
    cr_expect_eq(found.count, 1);
    expect_point(&found, (mp_vec2){1, 1}, UP, 0.01);
}

Test(manifold, of_a_circle_on_a_corner) {
    Touch found = touch(box(4, 2), at(circle(0.51), 2.4, 1.3));
    cr_expect_eq(found.count, 1);
    expect_point(&found, (mp_vec2){2, 1}, (mp_vec2){0.8, 0.6}, 0.01);
}

Test(manifold, of_a_circle_inside_a_box_leads_out_by_the_nearest_face) {
    Touch found = touch(box(4, 2), at(circle(0.1), -1.7, 0.2));
    expect_point(&found, (mp_vec2){-2, 0.2}, (mp_vec2){-1, 0}, 0.4);
}

Test(manifold, of_a_box_on_a_box_is_its_two_corners) {
    Touch found = touch(box(4, 2), at(box(1, 1), 0.25, 1.49));
    cr_expect_eq(found.count, 2);
    expect_point(&found, (mp_vec2){-0.25, 1}, UP, 0.01);
    expect_point(&found, (mp_vec2){0.75, 1}, UP, 0.01);
}

Test(manifold, of_an_overhanging_box_is_clipped_to_the_edge) {
    Touch found = touch(box(4, 2), at(box(1, 1), 2.2, 1.49));
    cr_expect_eq(found.count, 2);
    expect_point(&found, (mp_vec2){1.7, 1}, UP, 0.01);
    expect_point(&found, (mp_vec2){2, 1}, UP, 0.01);
}

Test(manifold, of_a_corner_on_a_face_is_one_point) {
    Touch found = touch(box(4, 2), at(regular_polygon(4, 1), 0.5, 1.99));
    cr_expect_eq(found.count, 1);
    expect_point(&found, (mp_vec2){0.5, 1}, UP, 0.01);
}

Test(manifold, of_a_face_on_a_corner_is_one_point) {
    Touch found = touch(regular_polygon(4, 1), at(box(4, 2), 0.5, 1.99));
    cr_expect_eq(found.count, 1);
    expect_point(&found, (mp_vec2){0, 1}, UP, 0.01);
}

Test(manifold, of_a_capsule_lying_on_a_box_is_its_two_ends) {
    Touch found = touch(box(4, 2), at(capsule(2, 0.25), 0, 1.24));
    cr_expect_eq(found.count, 2);
    expect_point(&found, (mp_vec2){-1, 1}, UP, 0.01);
    expect_point(&found, (mp_vec2){1, 1}, UP, 0.01);
}

Test(manifold, of_parallel_capsules_is_the_ends_of_their_overlap) {
    Touch found = touch(capsule(2, 0.5), at(capsule(2, 0.25), 0.5, 0.74));
    cr_expect_eq(found.count, 2);
    expect_point(&found, (mp_vec2){-0.5, 0.5}, UP, 0.01);
    expect_point(&found, (mp_vec2){1, 0.5}, UP, 0.01);
}

Test(manifold, of_capsules_end_to_end) {
    Touch found = touch(capsule(2, 0.5), at(capsule(2, 0.5), 2.99, 0));
    expect_point(&found, (mp_vec2){1.5, 0}, (mp_vec2){1, 0}, 0.01);
}

Test(manifold, is_empty_where_only_the_bounding_boxes_overlap) {
    cr_expect_eq(touch(circle(1), at(circle(1), 1.5, 1.5)).count, 0);
    cr_expect_eq(touch(box(2, 2), at(circle(1), 1.8, 1.8)).count, 0);
    cr_expect_eq(touch(regular_polygon(4, 1), at(regular_polygon(4, 1), 1.1, 1.1)).count, 0);
}

/* Slides a figure in from afar, toward the origin, until it is this far from the other. */
static Figure brought_to(const Figure *fixed, Figure loose, double gap) {
    mp_vec2 direction = rotated((mp_vec2){1, 0}, random_between(0, 2 * HALF_TURN));
    double near = 0;
    double far = 4;
    Figure tried = loose;
    for (int halving = 0; halving < 40; halving++) {
        double middle = (near + far) / 2;
        tried = at(loose, middle * direction.x, middle * direction.y);
        *(distance_to_figure(fixed, &tried) < gap ? &near : &far) = middle;
    }
    return tried;
}

Test(manifold, of_random_pairs_agrees_with_brute_force) {
    const double depth = 0.02;
    /* Near a tie the engine may keep to a face that is not quite the best. */
    const double tie = 0.02 * depth + 0.001;
    seed_random(2);
    for (int trial = 0; trial < 600; trial++) {
        checking("pair %d", trial);
        Figure fixed = random_figure(1);
        Figure loose = random_figure(1);
        cr_expect_eq(touch(fixed, brought_to(&fixed, loose, depth)).count, 0, "pair %d", trial);

        loose = brought_to(&fixed, loose, -depth);
        Touch found = touch(fixed, loose);
        EXPECT_NEAR(found.deepest, -depth, tie);
        for (size_t i = 0; i < found.count; i++) {
            const mp_contact *point = &found.points[i];
            EXPECT_AT_MOST(distance_to_point(&fixed, point->point), depth + tie);
            EXPECT_AT_MOST(distance_to_point(&loose, point->point), depth + tie);
            Figure parted = at(loose, depth * point->normal.x, depth * point->normal.y);
            EXPECT_NEAR(distance_to_figure(&fixed, &parted), 0, tie);
        }
    }
}
