/* [body] and [shape]. */
#include "loading.h"

Test(bodies, have_the_engines_defaults) {
    const Description *scene = loaded(BALL);
    const SceneBody *body = scene->bodies;
    cr_expect(body->type == MP_BODY_DYNAMIC && body->mass == 0 && body->gravity_scale == 1 &&
              body->sleep);
    cr_expect(body->layers == 1 && body->collides_with == UINT64_MAX);
    cr_expect(body->appear == 0 && body->vanish == SCENE_FOREVER);
    cr_expect(body->looks.visible && !body->looks.color.given && !body->looks.label &&
              body->looks.trail == 0);
    const SceneShape *shape = shape_of(scene, 0, 0);
    cr_expect(shape->density == 1 && shape->friction == MP_UNSET && shape->restitution == 0);
}

Test(bodies, take_every_key) {
    const Description *scene =
        loaded("\n" BALL "position = 1, 2\nangle = 90\nvelocity = 3, 4\nangular_velocity = "
               "180\ndensity = 5\nfriction = 6\nrestitution = 0.7\n"
               "rolling_resistance = 8\nsurface_speed = -9\nlinear_damping = 10\nangular_damping = "
               "11\ndrag = 12\ngravity_scale = -13\nsleep = off\n"
               "appear = 14\nlifetime = 1\nlabel = yes\nvisible = 0\ntrail = all\nstrobe = "
               "0.5\narrows = forces, velocity");
    const SceneBody *body = scene->bodies;
    const SceneShape *shape = shape_of(scene, 0, 0);
    EXPECT_AT(body->position, 1, 2);
    EXPECT_AT(body->velocity, 3, 4);
    cr_expect(body->angle == 90 * DEGREE && body->angular_velocity == 180 * DEGREE);
    cr_expect(shape->density == 5 && shape->friction == 6 && shape->restitution == 0.7);
    cr_expect(shape->rolling_resistance == 8 && shape->surface_speed == -9);
    cr_expect(body->linear_damping == 10 && body->angular_damping == 11 && body->drag == 12);
    cr_expect(body->gravity_scale == -13 && !body->sleep && body->appear == 14 &&
              body->vanish == 15);
    cr_expect_str_eq(body->looks.label, "ball");
    cr_expect(!body->looks.visible && body->looks.trail == SCENE_FOREVER &&
              body->looks.strobe == 0.5);
    cr_expect_eq(body->looks.arrows, SCENE_ARROW_FORCES | SCENE_ARROW_VELOCITY);
    cr_expect_eq(scene->groups[body->group].line, 2);
}

Test(bodies, tell_their_shape_from_their_keys) {
    const Description *scene = loaded(
        "[body a]\nsize = 4, 2\n[body b]\nlength = 3\nradius = 1\n[body c]\nsides = 4\nradius = 2\n"
        "[body d]\nvertices = 5 5, 6 5, 5 6\n[body e]\ntype = static\npoints = 0 0, 1 0, 1 0, 1 1, "
        "0 0\nclosed = true\n" BALL);
    const mp_shape_kind kinds[] = {MP_SHAPE_POLYGON, MP_SHAPE_CAPSULE,  MP_SHAPE_POLYGON,
                                   MP_SHAPE_POLYGON, MP_SHAPE_POLYLINE, MP_SHAPE_CIRCLE};
    const int counts[] = {4, 2, 4, 3, 3, 1};
    for (int i = 0; i < 6; i++) {
        cr_expect(shape_of(scene, i, 0)->kind == kinds[i] &&
                  shape_of(scene, i, 0)->points.count == counts[i]);
    }
    EXPECT_AT(points_of(scene, 0, 0)[1], 2, -1);
    EXPECT_AT(points_of(scene, 1, 0)[0], -1.5, 0);
    EXPECT_AT(points_of(scene, 2, 0)[1], 2, 0);
    EXPECT_AT(points_of(scene, 3, 0)[0], 5, 5);
    cr_expect(shape_of(scene, 2, 0)->radius == 0 && shape_of(scene, 4, 0)->closed);
    expect_same("[body ball]\nshape = circle\nradius = 1", BALL);
}

Test(bodies, refuse_what_is_missing_or_means_nothing) {
    expect_error("[body a]", 1, "[body a] needs a shape");
    expect_error("[body a]\nshape = box", 1, "needs size");
    expect_error("[body a]\nlength = 1", 1, "needs 'radius'");
    expect_error("[body a]\nshape = capsule\nradius = 1", 1, "needs 'length'");
    expect_error("[body a]\nshape = polygon\nradius = 1", 1, "needs 'sides'");
    expect_error(BALL "size = 1, 1", 3, "'size' and 'radius' (line 2) cannot both be given");
    expect_error(BALL "shape = box", 2, "'radius' means nothing with shape = box");
    expect_error(BALL "mass = 1\ndensity = 1", 4, "cannot both");
    expect_error(BALL "vanish = 1\nlifetime = 1", 4, "cannot both");
    expect_error(BALL "appear = 2\nvanish = 1", 4, "before it appears");
    expect_error(FLOOR "velocity = 1, 0", 4, "type = kinematic");
    expect_error(FLOOR "density = 2", 4, "means nothing for a static body");
    expect_error(BALL "type = kinematic\ndrag = 1", 4, "means nothing for a kinematic body");
    expect_error(BALL "fixed_rotation = true\nangular_velocity = 1", 4,
                 "means nothing with fixed_rotation");
    expect_error("[body a]\npoints = 0 0, 1 1", 2, "cannot be dynamic");
    expect_error("[body a]\ntype = static\npoints = 1 1, 1 1", 3, "two different points");
    cr_expect_eq(loaded(FLOOR "mass = 5")->bodies[0].mass, 5);
}

Test(bodies, turn_layers_into_bits) {
    const Description *scene = loaded(BALL "collides_with = Sky default\n" BOB
                                           "layer = ground, sky\ncollides_with = none");
    cr_expect(scene->bodies[0].layers == 1 && scene->bodies[0].collides_with == 5);
    cr_expect(scene->bodies[1].layers == 6 && scene->bodies[1].collides_with == 0);
    expect_error(BALL "layer = none", 3, "collides_with = none");
    expect_error(BALL "collides_with = all, default", 3, "stands alone");
}

Test(bodies, read_colors) {
    static const struct {
        const char *text;
        uint32_t rgba;
    } CASES[] = {{"Teal", 0x008080ff},
                 {"#e44", 0xee4444ff},
                 {"#e448", 0xee444488},
                 {"#12AB34", 0x12ab34ff},
                 {"#12ab3456", 0x12ab3456},
                 {"rgb(1, 2, 100%)", 0x0102ffff},
                 {"rgba(1 2 3 0.5)", 0x01020380},
                 {"hsl({60 * 2}, 100%, 25%)", 0x008000ff},
                 {"hsl(210, 50, 40)", 0x336699ff},
                 {"none", 0}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        SceneColor color =
            loaded(formatted(BALL "color = %s", CASES[i].text))->bodies[0].looks.color;
        cr_expect(color.given);
        cr_expect_eq((uint32_t)color.red << 24 | color.green << 16 | color.blue << 8 | color.alpha,
                     CASES[i].rgba, "%s", CASES[i].text);
    }
    expect_error(BALL "color = #12345", 3, "unknown colour");
    expect_error(BALL "color = red\" onload=\"x", 3, "unknown colour");
    expect_error(BALL "color = rgb(1, 2, 300)", 3, "from 0 to 255");
    expect_error(BALL "color = rgb(1, 2)", 3, "three numbers");
}

#define BRICKS "[body brick]\nsize = 2, 1\nposition = 10, 20\n"

static void expect_places(const char *text, int count, const double places[][2]) {
    const Description *scene = loaded(text);
    cr_assert_eq(scene->body_count, count);
    for (int i = 0; i < count; i++) {
        cr_expect_str_eq(scene->bodies[i].name, formatted("brick[%d]", i));
        EXPECT_AT(scene->bodies[i].position, places[i][0], places[i][1]);
    }
}

Test(copies, go_left_to_right_then_upward_and_touch) {
    expect_places(BRICKS "layout = row\ncount = 3", 3,
                  (const double[][2]){{8, 20}, {10, 20}, {12, 20}});
    expect_places(BRICKS "layout = column\ncount = 2", 2, (const double[][2]){{10, 20}, {10, 21}});
    expect_places(BRICKS "layout = pyramid\ncount = 2", 3,
                  (const double[][2]){{9, 20}, {11, 20}, {10, 21}});
    expect_places(BRICKS "layout = grid\ncount = 2, 2", 4,
                  (const double[][2]){{9, 20}, {11, 20}, {9, 21}, {11, 21}});
    expect_places(BRICKS "layout = row\ncount = 2\nangle = 90", 2,
                  (const double[][2]){{9.5, 20}, {10.5, 20}});
    expect_places("[body brick]\nradius = 1\nlayout = pyramid\ncount = 2", 3,
                  (const double[][2]){{-1, 0}, {1, 0}, {0, sqrt(3)}});
    expect_places(BRICKS "count = 1", 1, (const double[][2]){{10, 20}});
}

Test(copies, take_a_spacing) {
    expect_places(BRICKS "layout = pyramid\ncount = 2\nspacing = 4", 3,
                  (const double[][2]){{8, 20}, {12, 20}, {10, 24}});
    expect_places(BRICKS "layout = grid\ncount = 1, 2\nspacing = 4, 3", 2,
                  (const double[][2]){{10, 20}, {10, 23}});
}

Test(copies, share_shapes_unless_they_differ) {
    cr_expect_eq(loaded(BALL "count = 9\nlayout = row\nmass = {i + 1}")->shape_count, 1);
    const Description *scene = loaded("[body]\nradius = {i + 1}\ncount = 2\nlayout = column");
    cr_expect(shape_of(scene, 0, 0)->radius == 1 && shape_of(scene, 1, 0)->radius == 2);
    EXPECT_AT(scene->bodies[1].position, 0, 4);
}

Test(copies, are_emitted_in_turn) {
    const SceneBody *last =
        &loaded(BALL "count = 3\nevery = 0.5\nappear = 1\nlifetime = 4")->bodies[2];
    cr_expect(last->appear == 2 && last->vanish == 6);
    expect_warning(BALL "count = 9\nevery = 1\nvanish = 3", 5, "ball[3] never appears");
    expect_error(BALL "count = 9\nevery = 1e308", 1, "before it appears");
    expect_warning(BALL "count = 9\nappear = {8 - i}\nvanish = 3", 5, "'lifetime'");
    expect_error(BALL "count = 9\nevery = 1\nappear = 3\nvanish = 3", 6, "before it appears");
}

Test(copies, need_somewhere_to_go) {
    expect_error(BRICKS "count = 2", 4, "all be in one place");
    expect_error(BALL "count = 2", 3, "all be in one place");
    cr_expect_eq(loaded(BALL "count = 2\nposition = {3 * i}, 0")->bodies[1].position.x, 3);
    cr_expect_eq(loaded(BALL "count = 2\ncollides_with = none")->body_count, 2);
    cr_expect_eq(loaded(BALL "count = 2\nlayer = a\ncollides_with = default")->body_count, 2);
    expect_error(BALL "layout = row", 3, "without 'count'");
    expect_error(BALL "every = 1", 3, "without 'count'");
    expect_error(BALL "count = 2\nevery = 1\nspacing = 1", 5, "without 'layout'");
    expect_error(BALL "count = 2, 2\nlayout = row", 3, "layout = grid");
}

Test(shapes, lie_in_their_bodys_axes) {
    const Description *scene = loaded(
        "[shape head]\nbody = hammer\nlength = 2\nradius = 1\nposition = 5, 0\nangle = 90\ncolor = "
        "red\n"
        "[body hammer]\nposition = 7, 7\n[shape handle]\nbody = hammer\nsize = 4, 2\nmass = 16");
    cr_assert_eq(scene->bodies[0].shapes.count, 2);
    EXPECT_AT(points_of(scene, 0, 0)[1], 5, 1);
    cr_expect(shape_of(scene, 0, 0)->color.red == 255 && !shape_of(scene, 0, 1)->color.given);
    cr_expect_eq(shape_of(scene, 0, 1)->density, 2);
}

Test(shapes, take_material_from_their_body_before_the_defaults_and_no_geometry) {
    const char *body =
        "[defaults]\nfriction = 0.1\nrestitution = 0.2\nradius = 3\nposition = 9, 9\n[body "
        "b]\nshape = none\nfriction = 0.4\ndensity = 7\n[shape s]\nbody = b\n";
    const Description *scene = loaded(formatted("%sradius = 1\ndensity = 8", body));
    const SceneShape *shape = shape_of(scene, 0, 0);
    cr_expect(scene->shape_count == 1 && shape->friction == 0.4 && shape->restitution == 0.2 &&
              shape->density == 8);
    EXPECT_AT(points_of(scene, 0, 0)[0], 0, 0);
    expect_error(body, 10, "[shape s] needs a shape");
}

Test(shapes, go_on_every_copy_or_on_one) {
    const Description *scene =
        loaded(BALL "count = 3\nlayout = row\n[shape all-of]\nbody = ball\nradius = {i + "
                    "2}\n[shape one]\nbody = ball[1]\nradius = 1");
    cr_expect(scene->bodies[0].shapes.count == 2 && scene->bodies[1].shapes.count == 3 &&
              scene->bodies[2].shapes.count == 2);
    cr_expect_eq(shape_of(scene, 2, 1)->radius, 4);
    expect_error(BALL "[shape s]\nradius = 1", 3, "needs 'body'");
    expect_error(BALL "[shape s]\nbody = ball\npoints = 0 0, 1 1", 5, "cannot be dynamic");
    expect_error(FLOOR "[shape s]\nbody = floor\nradius = 1\nmass = 1", 7, "not dynamic");
}
