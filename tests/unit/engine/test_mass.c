/* Mass, centre and inertia against the textbook's formulas, and against a sum over a fine grid. */
#include "worlds.h"

#define EXACT 1e-12

static mp_body_state weigh(mp_body_def def, const mp_shape_def *shapes, size_t count) {
    mp_world *world = new_world(0);
    mp_body body;
    MUST(mp_body_create(world, &def, shapes, count, &body));
    mp_body_state state = state_of(world, body);
    mp_world_destroy(world);
    return state;
}

static mp_body_state weigh_figure(Figure figure, double density) {
    mp_shape_def shape = shape_def(&figure);
    shape.density = density;
    return weigh(body_def(MP_BODY_DYNAMIC, ORIGIN), &shape, 1);
}

Test(mass, of_a_disc) {
    mp_body_state disc = weigh_figure(placed(circle(2), (mp_vec2){3, -1}, 0), 3);
    EXPECT_NEAR(disc.mass, 12 * HALF_TURN, EXACT);
    EXPECT_NEAR(disc.inertia, 24 * HALF_TURN, EXACT);
    EXPECT_VECTOR(disc.local_center, 3, -1, EXACT);
}

Test(mass, of_a_box) {
    mp_body_state slab = weigh_figure(box(4, 2), 1.5);
    EXPECT_NEAR(slab.mass, 12, EXACT);
    EXPECT_NEAR(slab.inertia, 20, EXACT);
    EXPECT_VECTOR(slab.local_center, 0, 0, EXACT);
}

Test(mass, of_a_right_triangle_in_either_winding) {
    const Figure windings[] = {{.points = {{0, 0}, {6, 0}, {0, 3}}, .count = 3},
                               {.points = {{0, 0}, {0, 3}, {6, 0}}, .count = 3}};
    for (int i = 0; i < COUNT_OF(windings); i++) {
        mp_body_state triangle = weigh_figure(windings[i], 1);
        EXPECT_NEAR(triangle.mass, 9, EXACT);
        EXPECT_NEAR(triangle.inertia, 9.0 * (36 + 9) / 18, EXACT);
        EXPECT_VECTOR(triangle.local_center, 2, 1, EXACT);
    }
}

Test(mass, of_regular_polygons_up_to_the_most_vertices) {
    for (int sides = 3; sides <= MP_MAX_POLYGON_VERTICES; sides++) {
        checking("%d sides", sides);
        double wedge = 2 * HALF_TURN / sides;
        double area = sides * sin(wedge) / 2;
        mp_body_state polygon = weigh_figure(regular_polygon(sides, 1), 1);
        EXPECT_NEAR(polygon.mass, area, EXACT);
        EXPECT_NEAR(polygon.inertia, area * (2 + cos(wedge)) / 6, EXACT);
    }
}

Test(mass, of_a_capsule) {
    /* A 2 by 2 box, and two half discs whose centroids lie 4/3π beyond its ends. */
    mp_body_state pill = weigh_figure(capsule(2, 1), 1);
    EXPECT_NEAR(pill.mass, 4 + HALF_TURN, EXACT);
    EXPECT_NEAR(pill.inertia, 8.0 / 3 + HALF_TURN * 1.5 + 8.0 / 3, EXACT);
}

Test(mass, of_a_compound_follows_the_parallel_axis_theorem) {
    Figure left = placed(box(1, 1), (mp_vec2){-2, 1}, 0);
    Figure right = placed(box(1, 1), (mp_vec2){2, 1}, 0);
    mp_shape_def shapes[] = {shape_def(&left), shape_def(&right)};
    shapes[1].density = 3;
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){10, 20});
    def.angle = HALF_TURN / 2;
    mp_body_state dumbbell = weigh(def, shapes, 2);
    EXPECT_NEAR(dumbbell.mass, 4, EXACT);
    EXPECT_NEAR(dumbbell.inertia, 4.0 / 6 + 9 + 3, EXACT);
    EXPECT_VECTOR(dumbbell.local_center, 1, 1, EXACT);
    EXPECT_VECTOR(dumbbell.position, 9, 21, EXACT);
}

Test(mass, when_given_scales_the_inertia) {
    Figure slab = box(4, 2);
    mp_shape_def shape = shape_def(&slab);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, ORIGIN);
    def.mass = 3;
    mp_body_state state = weigh(def, &shape, 1);
    EXPECT_NEAR(state.mass, 3, EXACT);
    EXPECT_NEAR(state.inertia, 5, EXACT);
}

Test(mass, is_zero_unless_the_body_is_dynamic) {
    Figure slab = box(4, 2);
    mp_shape_def shape = shape_def(&slab);
    for (mp_body_type type = MP_BODY_STATIC; type <= MP_BODY_KINEMATIC; type++) {
        mp_body_state state = weigh(body_def(type, ORIGIN), &shape, 1);
        EXPECT_NEAR(state.mass, 0, 0);
        EXPECT_NEAR(state.inertia, 0, 0);
    }
}

Test(mass, keeps_its_precision_far_from_the_body_origin) {
    mp_body_state die = weigh_figure(placed(box(0.01, 0.01), (mp_vec2){1e5, -1e5}, 0), 1);
    EXPECT_PERCENT(die.mass, 1e-4, 1e-4);
    EXPECT_PERCENT(die.inertia, 1e-8 / 6, 1e-4);
}

Test(mass, of_random_figures_matches_a_sum_over_a_grid) {
    const int cells = 160;
    const double cell = 2.0 / cells;
    seed_random(1);
    for (int trial = 0; trial < 16; trial++) {
        checking("figure %d", trial);
        Figure figure = random_figure(1);
        mp_body_state state = weigh_figure(figure, 1);
        double area = 0;
        double inertia = 0;
        mp_vec2 moment = ORIGIN;
        for (int row = 0; row <= cells; row++) {
            for (int column = 0; column <= cells; column++) {
                mp_vec2 point = {cell * column - 1, cell * row - 1};
                double cover = fmin(1, fmax(0, 0.5 - distance_to_point(&figure, point) / cell));
                double piece = cover * cell * cell;
                area += piece;
                moment = (mp_vec2){moment.x + piece * point.x, moment.y + piece * point.y};
                inertia += piece * pow(distance_between(point, state.local_center), 2);
            }
        }
        EXPECT_PERCENT(state.mass, area, 0.2);
        EXPECT_PERCENT(state.inertia, inertia, 0.5);
        EXPECT_VECTOR(state.local_center, moment.x / area, moment.y / area, 1e-3);
    }
}
