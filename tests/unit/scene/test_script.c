/* [scene], [world], quantities, events, expectations and figures. */
#include "loading.h"

/* Thirteen lines. */
#define CAST                                                                                       \
    FLOOR BALL "count = 3\nlayout = row\n[joint rail]\ntype = slider\nbodies = ball[0]\n[joint "   \
               "axle]\ntype = hinge\nbodies = ball[1]\n"

Test(scene, has_defaults) {
    const Description *scene = loaded(BALL);
    cr_expect(scene->frames == 240 && scene->fps == 60 && !scene->title && !scene->summary);
    EXPECT_AT(scene->world.gravity, 0, -9.81);
    cr_expect(scene->world.sleep && scene->world.rate == 0 && scene->world.substeps == 0 &&
              scene->world.attraction == 0);
    const SceneView *view = &scene->view;
    cr_expect(view->pixel_width == 960 && view->pixel_height == 540 && !view->has_center &&
              view->width == 0);
    cr_expect(view->follow == SCENE_NONE && view->theme == SCENE_THEME_AUTO && !view->grid &&
              view->speed == 1);
    cr_expect(view->loop && view->autoplay && view->controls && !view->background.given);
}

Test(scene, runs_for_whole_frames) {
    cr_expect_eq(loaded(BALL "[scene]\nduration = 1.1\nfps = 50")->frames, 55);
    cr_expect_eq(loaded(BALL "[scene]\nduration = 1.001")->frames, 61);
    cr_expect_eq(loaded(BALL "[scene]\nframes = 0\nversion = 1")->frames, 0);
    expect_error(BALL "[scene]\nframes = 1\nduration = 1", 5, "cannot both");
    expect_error(BALL "[scene]\nversion = 2", 4, "later version");
}

Test(scene, takes_the_worlds_keys) {
    const SceneWorld *world = &loaded(BALL "[world]\ngravity = 0\nattraction = 6.7e-11\nsleep = "
                                           "no\nrate = 240 Hz\nsubsteps = 3\niterations = auto")
                                   ->world;
    cr_expect(world->gravity.y == 0 && world->attraction == 6.7e-11 && !world->sleep);
    cr_expect(world->rate == 240 && world->substeps == 3 && world->iterations == 0 &&
              world->line == 3);
}

Test(quantities, are_all_known) {
    for (int kind = QUANTITY_BODY_X; kind < QUANTITY_KINDS; kind++) {
        const QuantityRule *rule = &QUANTITY_RULES[kind];
        const char *subject = rule->subject == OF_BODY         ? "ball[2]"
                              : rule->subject == OF_WORLD      ? "world"
                              : rule->subject == OF_FORCE      ? "push"
                              : rule->subject == OF_POINT      ? "pin"
                              : kind == QUANTITY_JOINT_TENSION ? "cord"
                                                               : "rail";
        const Description *scene = loaded(formatted(
            CAST
            "[joint cord]\ntype = rope\nbodies = floor, ball[0]\n"
            "[force push]\ntarget = ball\ntorque = 1\n[point pin]\nbody = floor\nposition = 0, 0\n"
            "[plot]\ny = %s.%s%s",
            subject, rule->name, rule->takes_others ? "(ball)" : ""));
        const SceneQuantity *quantity = &scene->quantities[scene->plots->y.first];
        cr_expect_eq((int)quantity->kind, kind);
        cr_expect_eq(quantity->subject, *subject == 'b'   ? 3
                                        : *subject == 'c' ? 2
                                        : *subject != 'w' ? 0
                                                          : SCENE_NONE);
        cr_expect(!rule->takes_others ||
                  (quantity->others.first == 1 && quantity->others.count == 3));
    }
}

Test(quantities, are_checked) {
    const char *const cases[][2] = {{"ball.x", "name one by its index"},
                                    {"flor.x", "did you mean 'floor'?"},
                                    {"floor", "say what to measure"},
                                    {"energy", "world.energy"},
                                    {"floor.force", "a body has .x .y"},
                                    {"world.momentum", "did you mean 'momentum_x'?"},
                                    {"axle.travel", "only a slider, slot, rail or wheel"},
                                    {"floor.touching", "touching(floor)"},
                                    {"floor.touching(floor)", "itself"},
                                    {"floor.touching(axle)", "is a [joint]"},
                                    {"floor.x + 1", "a formula in braces"},
                                    {"axle.tension", "only a rod, rope"},
                                    {"wrold.energy", "did you mean 'world'?"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_error(formatted(CAST "[expect]\nvalue = %s\nmin = 0", cases[i][0]), 15, cases[i][1]);
    }
}

Test(events, push_all_copies_of_a_body) {
    const SceneEvent *event =
        loaded(CAST "[event kick]\ntime = 1\ntarget = ball\nimpulse = 2, 3\nangular_impulse = "
                    "4\nforce = 5, 6\ntorque = 7\nuntil = 8\nlocal_point = 9, 10\nvelocity = 11, "
                    "12\nangular_velocity = 90")
            ->events;
    cr_expect(event->time == 1 && event->when == FORMULA_NONE && event->bodies.first == 1 &&
              event->bodies.count == 3 && event->line == 14);
    cr_expect_eq(event->actions, SCENE_ACTION_IMPULSE | SCENE_ACTION_FORCE | SCENE_ACTION_VELOCITY |
                                     SCENE_ACTION_ANGULAR_VELOCITY);
    cr_expect(event->impulse.y == 3 && event->angular_impulse == 4 && event->force.x == 5 &&
              event->torque == 7 && event->until == 8);
    cr_expect(event->has_local_point && event->local_point.y == 10 && event->velocity.x == 11 &&
              event->angular_velocity == 90 * DEGREE);
}

Test(events, drive_motors_change_gravity_and_remove) {
    const SceneEvent *events =
        loaded(CAST "max_torque = 1\n[event a]\ntime = 0\ntarget = axle\nmotor_speed = 90\n[event "
                    "b]\nlike = a\ntarget = rail\n"
                    "[event c]\ntime = 1\ngravity = 0, 2\n[event d]\ntime = 1\ntarget = "
                    "ball[1]\nremove = true")
            ->events;
    cr_expect(events[0].joints.first == 1 && events[0].motor_speed == 90 * DEGREE &&
              events[1].motor_speed == 90);
    cr_expect(events[2].actions == SCENE_ACTION_GRAVITY && events[2].gravity.y == 2 &&
              events[2].until == SCENE_FOREVER);
    cr_expect(events[3].actions == SCENE_ACTION_REMOVE && events[3].bodies.first == 2 &&
              events[3].bodies.count == 1);
}

Test(events, are_checked) {
    expect_error(CAST "[event]\ngravity = 0", 14, "needs 'time' or 'when'");
    expect_error(CAST "[event]\ntime = 1\ntarget = ball", 14, "something to do");
    expect_error(CAST "[event]\ntime = 1\nwhen = time > 1\ngravity = 0", 16, "cannot both");
    const char *const cases[][2] = {
        {"impulse = 1, 0", "without a 'target'"},
        {"force = 1, 0\ntarget = floor", "static body"},
        {"motor_speed = 1\ntarget = ball", "the joint"},
        {"torque = 1\ntarget = axle", "for a joint"},
        {"until = 2\ngravity = 0", "without a force"},
        {"until = 1\ntorque = 1\ntarget = ball", "later than"},
        {"local_point = 1, 0\ntorque = 1\ntarget = ball", "without a force or an impulse"},
        {"target = ball[i]\nremove = on", "fires once"},
        {"torque = {i}\ntarget = ball[1]", "fires once"},
        {"until = {2 + i}\ntorque = 1\ntarget = ball", "fires once"},
        {"target = ball, floor\nremove = on", "one name"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_error(formatted(CAST "[event]\ntime = 1\n%s", cases[i][0]), 16, cases[i][1]);
    }
}

static double look_up(void *values, int quantity) {
    return ((const double *)values)[quantity];
}

/* With these values for its quantities, in the order written. */
static double verdict(const char *condition, const double *values) {
    const Description *scene = loaded(formatted(CAST "[event]\ngravity = 0\nwhen = %s", condition));
    return formula_value(scene->nodes, scene->events[0].when, look_up, (void *)values);
}

#define VERDICT(condition, ...) verdict(condition, (const double[]){__VA_ARGS__})

Test(conditions, compare_and_join) {
    const char *condition = "axle.angle<-60 and not ball[0].touching(floor) OR ball[1].x >= "
                            "ball[2].x and axle.angle ≤ 0.5 turns or rail.broken = true";
    cr_expect_eq(VERDICT(condition, -61, 0, 0, 1, 0, 0), 1);
    cr_expect_eq(VERDICT(condition, -60, 0, 0, 1, 0, 0), 0);
    cr_expect_eq(VERDICT(condition, -61, 1, 0, 1, 0, 0), 0);
    cr_expect_eq(VERDICT(condition, 0, 1, 1, 1, 180, 0), 1);
    cr_expect_eq(VERDICT(condition, 0, 1, 1, 1, 181, 0), 0);
    cr_expect_eq(VERDICT(condition, 0, 1, 0, 1, 181, 1), 1);
}

Test(conditions, may_go_on_in_the_next_line) {
    cr_expect_eq(VERDICT("time > 1 and,\n  time < 3", 2, 2), 1);
}

Test(conditions, may_have_the_number_first) {
    cr_expect(VERDICT("500 ms < time", 0.6) == 1 && VERDICT("500 ms < time", 0.5) == 0);
    cr_expect(VERDICT("-60 >= axle.angle", -60) == 1 && VERDICT("-60 >= axle.angle", -59) == 0);
    cr_expect(VERDICT("not {1 + 1} > ball[0].x", 2) == 1 && VERDICT("not {2} > ball[0].x", 1) == 0);
}

Test(conditions, may_be_as_long_as_there_can_be_quantities) {
    const Description *scene =
        loaded(repeated(BALL "[event]\ngravity = 0\nwhen = ", "time>0 and ", 200000, "time>1"));
    static double times[200001];
    for (int i = 0; i < scene->quantity_count; i++) {
        times[i] = 0.5;
    }
    cr_expect_eq(formula_value(scene->nodes, scene->events[0].when, look_up, times), 0);
    times[200000] = 2;
    cr_expect_eq(formula_value(scene->nodes, scene->events[0].when, look_up, times), 1);
}

Test(conditions, are_checked) {
    const char *const cases[][2] = {{"floor.x", "compare it"},
                                    {"floor.x <", "missing"},
                                    {"floor.x => 1", "compare with one of"},
                                    {"time > 1 && time < 2", "'and' or 'or'"},
                                    {"floor.x < 0,5", "decimal comma"},
                                    {"floor.x < 5 kg", "not a unit"},
                                    {"time > 1 and", "quantity"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_error(formatted(CAST "[event]\ngravity = 0\nwhen = %s", cases[i][0]), 16,
                     cases[i][1]);
    }
}

Test(expectations, give_bounds_in_the_quantitys_units) {
    const SceneExpectation *expected =
        loaded(CAST "[expect a]\nvalue = axle.angle\nequals = 90\ntolerance = 2\n[expect b]\nvalue "
                    "= floor.y\nmin = 5 cm\nat = always\n"
                    "[expect c]\nvalue = floor.y\nequals = -200\ntolerance = 1 %\nat = "
                    "1.5\n[expect d]\nvalue = rail.broken\nequals = true\nat = ever")
            ->expectations;
    cr_expect(expected[0].has_equals && expected[0].min.number == 90 &&
              expected[0].tolerance == 2 && expected[0].watch.moment == SCENE_AT_END);
    cr_expect(!expected[1].has_equals && expected[1].min.number == 0.05 &&
              expected[1].max.number == DBL_MAX && expected[1].watch.moment == SCENE_ALWAYS);
    cr_expect(expected[2].tolerance == 1 && expected[2].is_percent &&
              expected[2].watch.moment == SCENE_AT_TIME && expected[2].watch.time == 1.5);
    cr_expect(expected[3].max.number == 1 && expected[3].watch.moment == SCENE_EVER);
}

Test(expectations, are_checked) {
    expect_error(BALL "[expect]\nmin = 1", 3, "needs 'value'");
    expect_error(BALL "[expect]\nvalue = time", 3, "needs 'equals'");
    expect_error(BALL "[expect]\nvalue = time\nmin = 2\nmax = 1", 5, "wrong way round");
    expect_error(BALL "[expect]\nvalue = time\nmin = 2\ntolerance = 1", 6, "cannot both");
    expect_error(BALL "[expect]\nvalue = time\nmin = 2\nat = allways", 6, "did you mean 'always'?");
}

Test(figures, take_every_key) {
    const Description *scene = loaded(
        CAST
        "[view]\nsize = 400, 300\ncenter = 1, 2\nwidth = 3\nfollow = ball[1]\ntheme = "
        "dark\nbackground = none\ngrid = on\nspeed = 0.5\nloop = no\nautoplay = no\ncontrols = no\n"
        "[text a]\ntext = Go\nposition = 4, 5\ncolor = red\nappear = 1\nvanish = 2\n[text b]\ntext "
        "= Caption\n[plot p]\nx = floor.x\ny = floor.y, time\ntitle = Path");
    const SceneView *view = &scene->view;
    cr_expect(view->pixel_width == 400 && view->pixel_height == 300 && view->has_center &&
              view->center.y == 2 && view->width == 3);
    cr_expect(view->follow == 2 && view->theme == SCENE_THEME_DARK && view->background.given &&
              view->background.alpha == 0);
    cr_expect(view->grid && view->speed == 0.5 && !view->loop && !view->autoplay &&
              !view->controls);
    const SceneText *texts = scene->texts;
    cr_expect(texts[0].has_position && texts[0].position.x == 4 && texts[0].color.red == 255 &&
              texts[0].appear == 1 && texts[0].vanish == 2);
    cr_expect(!texts[1].has_position && texts[1].vanish == SCENE_FOREVER);
    cr_expect_str_eq(texts[1].text, "Caption");
    cr_expect(scene->quantities[scene->plots[0].x].kind == QUANTITY_BODY_X &&
              scene->plots[0].y.count == 2);
    cr_expect_str_eq(scene->plots[0].title, "Path");
    expect_error(BALL "[text]", 3, "needs 'text'");
    expect_error(BALL "[plot]", 3, "needs 'y'");
}
