/* Curves, sensors and inertia through the public calls. */
#include "../unit/engine/worlds.h"

#include <string.h>

static const mp_vec2 ENDS[] = {{1, 0}, {-1, 0}};
static const double HALF_CIRCLES[] = {1, 1};

static mp_shape_def ring(double radius) {
    mp_shape_def shape;
    MUST(mp_shape_def_init(&shape, sizeof shape));
    shape.kind = MP_SHAPE_CURVE;
    shape.points = ENDS;
    shape.point_count = 2;
    shape.bulges = HALF_CIRCLES;
    shape.closed = true;
    shape.radius = radius;
    return shape;
}

static mp_status create(mp_world *world, mp_body_type type, mp_shape_def shape, mp_body *body) {
    mp_body_def def = body_def(type, ORIGIN);
    def.angle = 0.3;
    return mp_body_create(world, &def, &shape, 1, body);
}

Test(curve_calls, bad_definitions_are_refused) {
    mp_world *world = new_world(G);
    EXPECT_STATUS(create(world, MP_BODY_DYNAMIC, ring(0), NULL), MP_ERROR_ARGUMENT);
    EXPECT_STATUS(create(world, MP_BODY_STATIC, ring(-1), NULL), MP_ERROR_ARGUMENT);
    mp_shape_def shapes[] = {ring(0), ring(0), ring(0), ring(0)};
    shapes[0].bulges = (const double[]){1, NAN};
    shapes[1].bulges = (const double[]){1.01, 0};
    shapes[2].points = (const mp_vec2[]){{1, 1}, {1, 1}};
    shapes[3].friction = 0.5;
    shapes[3].static_friction = 0.4;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        EXPECT_STATUS(create(world, MP_BODY_STATIC, shapes[i], NULL), MP_ERROR_ARGUMENT);
    }
    mp_shape_def wire = ring(0.1);
    mp_body_def def = body_def(MP_BODY_DYNAMIC, ORIGIN);
    def.inertia = -1;
    EXPECT_STATUS(mp_body_create(world, &def, &wire, 1, NULL), MP_ERROR_ARGUMENT);
    cr_expect_eq(body_count(world), 0);
    mp_world_destroy(world);
}

Test(curve_calls, the_builder_keeps_its_own_bulges) {
    mp_world *world = new_world(0);
    double bulges[] = {1, 1};
    mp_shape_def shape = ring(0.1);
    shape.bulges = bulges;
    mp_body_def def = body_def(MP_BODY_DYNAMIC, ORIGIN);
    mp_builder *builder = NULL;
    mp_body body;
    MUST(mp_builder_create(world, &builder));
    mp_builder_add_shape(builder, &shape);
    memset(bulges, 0, sizeof bulges);
    mp_builder_add_body(builder, &def, &body);
    MUST(mp_builder_finish(builder));
    EXPECT_PERCENT(state_of(world, body).mass, 0.4 * HALF_TURN, 1e-9);
    EXPECT_PERCENT(state_of(world, body).inertia, 0.4 * HALF_TURN * 1.01, 1e-9);
    mp_world_destroy(world);
}

Test(curve_calls, rays_meet_both_sides) {
    seed_random(3);
    for (int i = 0; i < 400; i++) {
        double radius = i % 2 * 0.1;
        bool is_inside = i / 2 % 2 == 0;
        mp_world *world = new_world(0);
        MUST(create(world, MP_BODY_STATIC, ring(radius), NULL));
        mp_vec2 inner = random_point(0.5);
        mp_vec2 outer = rotated((mp_vec2){3, 0}, random_between(0, 7));
        mp_ray_hit hit;
        MUST(mp_world_cast_ray(world, is_inside ? inner : outer, is_inside ? outer : inner,
                               ALL_LAYERS, &hit, sizeof hit));
        double reach = is_inside ? radius - 1 : radius + 1;
        EXPECT_NEAR(distance_between(hit.point, ORIGIN), fabs(reach), 1e-9);
        EXPECT_VECTOR(hit.normal, hit.point.x / reach, hit.point.y / reach, 1e-9);
        mp_world_destroy(world);
    }
}

Test(curve_calls, queries_find_the_wire_and_not_its_hollow) {
    mp_world *world = new_world(0);
    MUST(create(world, MP_BODY_STATIC, ring(0.1), NULL));
    seed_random(4);
    for (int i = 0; i < 2000; i++) {
        mp_vec2 low = random_point(1.3);
        mp_vec2 high = {low.x + 0.2, low.y + 0.1};
        double nearest = hypot(fmax(fmax(low.x, -high.x), 0), fmax(fmax(low.y, -high.y), 0));
        double furthest = hypot(fmax(-low.x, high.x), fmax(-low.y, high.y));
        size_t count = 0;
        MUST(mp_world_query_point(world, low, ALL_LAYERS, NULL, 0, &count));
        cr_expect_eq(count, fabs(hypot(low.x, low.y) - 1) < 0.1);
        MUST(mp_world_query_box(world, low, high, ALL_LAYERS, NULL, 0, &count));
        cr_expect_eq(count, nearest < 1.1 && furthest > 0.9);
    }
    mp_world_destroy(world);
}

Test(curve_calls, a_sensor_is_listed_with_no_force_and_stops_no_ray) {
    mp_world *world = new_world(0);
    mp_shape_def shape = ring(0.1);
    shape.sensor = true;
    MUST(create(world, MP_BODY_STATIC, shape, NULL));
    mp_ray_hit hit;
    MUST(mp_world_cast_ray(world, ORIGIN, (mp_vec2){5, 0}, ALL_LAYERS, &hit, sizeof hit));
    EXPECT_NEAR(hit.fraction, 1, 0);
    mp_body ball = add_dynamic(world, circle(0.01), 0, 0);
    MUST(mp_body_set_velocity(world, ball, (mp_vec2){300, 0}, 0));
    for (size_t step = 0; step < 2; step++) {
        mp_contact contact = {0};
        size_t count = 0;
        MUST(mp_world_step(world, 0.01));
        MUST(mp_world_get_contacts(world, &contact, sizeof contact, 1, &count));
        cr_expect_eq(count, 1 - step);
        EXPECT_NEAR(contact.normal_force, 0, 0);
    }
    mp_world_destroy(world);
}

static void keep_text(void *context, const char *text, size_t length) {
    strncat(context, text, length);
}

Test(curve_calls, json_has_the_arcs) {
    mp_world *world = new_world(0);
    mp_shape_def shape = ring(0.25);
    shape.bulges = (const double[]){0.125, 0};
    shape.sensor = true;
    MUST(create(world, MP_BODY_STATIC, shape, NULL));
    char text[1000] = "";
    MUST(mp_world_write_json(world, keep_text, text));
    cr_expect(strstr(text, "{\"kind\":\"curve\",\"points\":[[1,0],[-1,0],[1,0]],\"radius\":0.25,"
                           "\"bulges\":[0.125,0],\"sensor\":true}"),
              "%s", text);
    mp_world_destroy(world);
}
