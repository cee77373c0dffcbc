/* [defaults], `like` and flags. */
#include "loading.h"

static const char LAYERED[] = "[defaults]\ndrag = 1\nmass = 1\nappear = 1\nangle = 1\n[body "
                              "child]\nlike = parent\nappear = 3\nangle = 3\n"
                              "[body parent]\nradius = 1\nmass = 2\nappear = 2\nangle = 2\n";

static const char *errors_with(const char *text, const char *setting) {
    return scene_errors(load_input((SceneInput){
        .bytes = text, .size = strlen(text), .settings = &setting, .setting_count = 1}));
}

Test(inheritance, later_wins) {
    const SceneBody *child =
        loaded_with(LAYERED, "child.angle=5", "CHILD.Angle = 4 rad", NULL)->bodies;
    cr_expect(child->drag == 1 && child->mass == 2 && child->appear == 3 && child->angle == 4);
}

Test(inheritance, a_setting_reaches_the_heirs) {
    const SceneBody *child = loaded_with(LAYERED, "parent.mass=7", "defaults.drag=8", NULL)->bodies;
    cr_expect(child->mass == 7 && child->drag == 8);
}

Test(inheritance, an_own_outline_displaces_an_inherited_one) {
    expect_same("[defaults]\nradius = 1\n[body a]\nsize = 1, 2", "[body a]\nsize = 1, 2");
    expect_same("[defaults]\nshape = box\nsize = 1, 2\n" BALL, BALL);
    expect_same("[defaults]\nshape = polygon\nvertices = 0 0, 1 0, 0 1\n" BALL, BALL);
    expect_same("[defaults]\nlength = 2\nradius = 1\n[body ball]\nshape = circle", BALL);
    expect_same("[defaults]\nlength = 2\nradius = 3\n" BALL, BALL "length = 2");
    const Description *scene = loaded("[body a]\nlength = 2\nradius = 1\n[body b]\nlike = a\nsize "
                                      "= 1, 1\n[body c]\nlike = b\nradius = 2");
    cr_expect_eq(shape_of(scene, 2, 0)->kind, MP_SHAPE_CIRCLE);
}

Test(inheritance, other_rivals_are_displaced) {
    expect_same("[defaults]\ndensity = 5\nvanish = 9\n" BALL "mass = 2\nlifetime = 1",
                BALL "mass = 2\nlifetime = 1");
    expect_same("[defaults]\nmass = 5\n" BALL "density = 2", BALL "density = 2");
    const Description *scene = loaded(
        BALL
        "[expect a]\nvalue = ball.y\nequals = 1\ntolerance = 2\n[expect b]\nlike = a\nmin = 5");
    cr_expect(!scene->expectations[1].has_equals && scene->expectations[1].max.number == DBL_MAX);
}

Test(inheritance, keys_that_do_not_apply_are_dropped) {
    expect_same("[defaults]\nvelocity = 1, 2\ndensity = 3\ntrail = 4\nlayout = row\n" FLOOR, FLOOR);
    expect_same("[defaults]\nmass = 2\n" FLOOR, FLOOR);
    const char *chain = "[chain c]\nfrom = 0, 0\nto = 4, 0\nlinks = 2\n";
    expect_same(formatted("[defaults]\nradius = 1\nlength = 9\ncount = 5\ntype = static\nfriction "
                          "= 2\nthickness = 1\n%s",
                          chain),
                formatted("%sfriction = 2\nthickness = 1", chain));
    const Description *scene =
        loaded(BALL BOB "[joint a]\ntype = spring\nbodies = ball, bob\nstiffness = 5\nlength = "
                        "2\n[joint b]\nlike = a\ntype = rope");
    cr_expect(scene->joints[1].stiffness == 0 && scene->joints[1].length == 2);
}

Test(inheritance, like_does_not_copy_counts) {
    const Description *scene =
        loaded(BALL "count = 2\nlayout = row\nspacing = 5\nevery = 1\n[body b]\nlike = ball");
    cr_assert_eq(scene->body_count, 3);
    cr_expect_str_eq(scene->bodies[2].name, "b");
}

Test(inheritance, is_checked) {
    expect_error(BALL "[body b]\nlike = bal", 4, "did you mean 'ball'?");
    expect_error(BALL "[joint j]\nlike = ball", 4, "can only be like another [joint]");
    expect_error("[defaults]\nradius = -1\n" FLOOR, 2, "out of range");
    expect_error("[defaults]\nbreak_force = 1\n" BALL, 2, "no [chain]");
    expect_error("[defaults]\nlike = ball\n" BALL, 2, "unknown key 'like'");
}

Test(settings, reach_params_and_sections_that_were_left_out) {
    const Description *scene =
        loaded_with("[params]\nslope = 1\n" BALL "mass = {slope}", "params.slope=20",
                    "ball.velocity=3,0", "world.gravity=0,-1.6", "scene.title=a ; b", NULL);
    cr_expect(scene->bodies[0].mass == 20 && scene->bodies[0].velocity.x == 3 &&
              scene->world.gravity.y == -1.6);
    cr_expect_str_eq(scene->title, "a ; b");
}

Test(settings, displace_own_keys) {
    const Description *scene =
        loaded_with(BALL "shape = circle\nmass = 2\nvelocity = 1, 0\n[scene]\nduration = 9",
                    "ball.size=1,1", "ball.type=static", "scene.frames=3", NULL);
    cr_expect(shape_of(scene, 0, 0)->kind == MP_SHAPE_POLYGON && scene->bodies[0].velocity.x == 0 &&
              scene->frames == 3);
}

Test(settings, are_quoted_in_their_errors) {
    cr_expect_str_eq(errors_with(BALL, "ball.raduis=2"),
                     "--set: error: unknown key 'raduis' in [body]; did you mean 'radius'?\n"
                     "      | ball.raduis=2\n"
                     "      |      ^~~~~~\n");
    cr_expect(strstr(errors_with(BALL, "blal.radius=2"), "did you mean 'ball'?"));
    cr_expect(strstr(errors_with(BALL, "ball[0].radius=2"), "leave out the index"));
    cr_expect(strstr(errors_with(BALL, "radius=0.5"), "NAME.KEY=VALUE"));
    cr_expect(strstr(errors_with(BALL, "ball.radius=-1"), "out of range"));
    cr_expect(strstr(errors_with(BALL, "ball.label=a\nb"), "control character"));
    cr_expect(
        strstr(errors_with(BALL "[params]\nslope = 1", "params.slop=2"), "did you mean 'slope'?"));
    cr_expect(strstr(errors_with(FLOOR, "floor.velocity=1,0"), "means nothing"));
}

Test(flags, win_over_the_file_and_settings) {
    static const char TEXT[] = BALL "[scene]\nframes = 7\nfps = 10";
    const char *setting = "scene.frames=8";
    SceneInput input = {.bytes = TEXT,
                        .size = sizeof TEXT - 1,
                        .settings = &setting,
                        .setting_count = 1,
                        .duration = "2",
                        .fps = "25"};
    const Description *scene = scene_description(load_input(input));
    cr_expect(scene->frames == 50 && scene->fps == 25);
    input.fps = "0";
    cr_expect(strstr(scene_errors(load_input(input)), "--fps: error: 0 is out of range"));
}

Test(flags, are_read_against_the_scene) {
    Scene *scene = load_text("[params]\nt = 2\n" BALL "[plot]\ny = ball.x");
    SceneRange added;
    cr_assert(scene_read_quantities(scene, "--columns", "time,Ball.vy", &added));
    cr_assert(added.first == 2 && added.count == 2 &&
              scene_description(scene)->quantity_count == 4);
    cr_expect_str_eq(scene_description(scene)->quantities[3].text, "Ball.vy");
    cr_expect_not(scene_read_quantities(scene, "--columns", "ball.sped", &added));
    cr_expect(strstr(scene_errors(scene),
                     "--columns: error: unknown quantity 'sped'; did you mean 'speed'?"));
    cr_expect_not(scene_read_quantities(scene, "--columns", "", &added));
    double seconds = 0;
    cr_expect(scene_read_time(scene, "--at", "{t / 4}", &seconds) && seconds == 0.5);
    cr_expect_not(scene_read_time(scene, "--at", "-1", &seconds));
}
