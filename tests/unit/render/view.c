#include "rendering.h"

TestSuite(view, .fini = forget);

#define RED "//g[@fill='#ff0000']//path"
#define CRATE "[body crate]\ncolor = #f00\nsize = 1, 1\nfixed_rotation = true\n"

static const Box PICTURE = {{0, 0}, {960, 540}};

static Box crate_at(const char *scene, double seconds) {
    render_still(scene, seconds);
    return bounds_of_polygon(RED);
}

static void assert_well_framed(const char *scene, double seconds) {
    Box path = EMPTY_BOX;
    for (int step = 0; step <= 8; step++) {
        path = box_union(path, crate_at(scene, seconds * step / 8));
    }
    cr_assert(box_holds(PICTURE, path));
    cr_assert(box_size(path).x > 480 || box_size(path).y > 270, "the action is too small");
}

Test(view, the_action_fills_the_picture_however_long_the_floor) {
    assert_well_framed("[scene]\nduration = 2\n[body floor]\ntype = static\nsize = 5000, 1\n"
                       "position = 0, -0.5\n" CRATE "position = 0, 0.5\nvelocity = 5, 9\n",
                       2);
}

Test(view, millimetres_and_far_places_are_framed_alike) {
    assert_well_framed("[world]\ngravity = 0, 0\n[body crate]\ncolor = #f00\nsize = 0.001, 0.001\n"
                       "position = 1e5, -1e5\nvelocity = 0.005, 0\n",
                       4);
}

Test(view, a_lone_fall_is_the_action) {
    assert_well_framed("[scene]\nduration = 2\n" CRATE, 2);
}

Test(view, what_falls_for_ever_is_let_go) {
    const char *alone = FLOOR CRATE "position = 0, 0.5\n[body other]\nradius = 0.3\n"
                                    "position = 5, 1\nvelocity = 3, 0\n[scene]\nduration = 20\n";
    cr_assert_gt(box_size(crate_at(alone, 20)).x, 50);
}

Test(view, so_is_what_rises_for_ever) {
    const char *balloon = FLOOR CRATE "position = 0, 0.5\n[body other]\nradius = 0.3\n"
                                      "position = 3, 1\ngravity_scale = -1\n";
    cr_assert_gt(box_size(crate_at(balloon, 4)).x, 50);
}

Test(view, what_hangs_is_not_let_go_even_on_its_way_down) {
    assert_well_framed("[scene]\nduration = 1\n" CRATE "position = 8, 0\n"
                       "[joint rod]\ntype = rod\nbodies = crate\nanchor_a = 0, 0\n",
                       1);
}

Test(view, one_stray_from_a_crowd_does_not_shrink_it) {
    const char *scene = "[world]\ngravity = 0, 0\n" CRATE "layout = grid\ncount = 5, 4\n"
                        "[body stray]\nradius = 0.5\nposition = 4, 0\nvelocity = 100, 0\n";
    cr_assert_gt(box_size(crate_at(scene, 4)).x, 50);
}

Test(view, a_body_at_rest_does_not_fill_the_picture) {
    Box crate = crate_at(FLOOR CRATE "position = 0, 0.5\n", 0);
    cr_assert(box_holds(PICTURE, crate));
    cr_assert(box_size(crate).y > 50 && box_size(crate).y < 135);
}

Test(view, a_scene_where_nothing_can_move_is_shown_whole) {
    Box floor = crate_at(FLOOR "color = #f00\n", 0);
    cr_assert(box_holds(PICTURE, floor) && box_size(floor).x > 800);
}

Test(view, center_and_width_are_obeyed_exactly) {
    Box crate = crate_at(CRATE "position = 3, 2\n[view]\ncenter = 3, 2\nwidth = 10\n", 0);
    cr_assert(crate.low.x == 432 && crate.high.x == 528 && crate.low.y == 222);
}

Test(view, a_followed_body_stays_in_the_middle) {
    for (int seconds = 0; seconds <= 4; seconds += 2) {
        Box crate = crate_at(CRATE "velocity = 300, 20\n[view]\nfollow = crate\n", seconds);
        Vec2 center = vec_add(box_center(crate), translation_of("//g[@class='mp-stage']"));
        cr_assert_leq(vec_length(vec_sub(center, box_center(PICTURE))), 0.15);
        cr_assert_gt(box_size(crate).x, 20);
    }
}

Test(view, ground_far_larger_than_the_view_is_cut_to_what_rasterisers_can_hold) {
    render_still("[body floor]\ntype = static\ncolor = #f00\nsize = 1e5, 1\nposition = 0, -0.5\n"
                 "[body grain]\nradius = 0.001\nposition = 0, 0.001\n",
                 0);
    Box floor = bounds_of_polygon(RED);
    cr_assert(floor.low.x < 0 && floor.high.x > 960 && box_longer_side(floor) < 2e5);
}

Test(view, a_long_moving_floor_is_scenery_too) {
    const char *scene = "[body lift]\ntype = kinematic\nsize = 500, 1\nposition = 0, -0.5\n"
                        "velocity = 0, 1\n" CRATE "position = 0, 0.5\nvelocity = 0, 1\n";
    assert_well_framed(scene, 4);
}
