/* [force], [point], live keys and plays_in, as they are read. */
#include "loading.h"

#define PUSH BALL "[force push]\ntarget = ball\n"
#define GRAINS(count) "[body grain]\nradius = 0.1\nlayout = row\ncount = " #count "\n"

Test(forces, each_number_may_be_live_and_have_a_unit) {
    const ScenePush *push = loaded(PUSH "force = -{2 * time + 1} kN, 0\ntorque = {self.x}")->pushes;
    EXPECT_NEAR(push->force.x.scale, -1000);
    EXPECT_NEAR(push->force.x.number, -1000);
    cr_expect(push->force.x.is_of_time && !push->torque.is_of_time);
    cr_expect(push->force.y.formula == SCENE_NONE && !push->force.is_polar);
    cr_expect(loaded(PUSH "force = 3 at {time}")->pushes->force.is_polar);
    EXPECT_NEAR(loaded(PUSH "force = {1 + 1} at 90")->pushes->force.y.number, 2);
}

Test(forces, copies_share_a_formula_unless_it_uses_their_index) {
    cr_expect_eq(loaded(GRAINS(9) "[force]\ntarget = grain\ntorque = {self.x}")->push_count, 1);
    cr_expect_eq(loaded(GRAINS(9) "[force]\ntarget = grain\ntorque = {i * time}")->push_count, 9);
}

Test(forces, self_is_each_sections_own_target) {
    const Description *scene =
        loaded(PUSH "torque = {self.distance}\n" BOB "[force other]\nlike = push\ntarget = bob");
    const SceneQuantity *formula = &scene->quantities[scene->pushes[1].torque.formula];
    cr_expect_eq(scene->quantities[formula->parts.first].selves.first, 1);
}

Test(forces, a_param_or_body_called_self_or_time_keeps_its_meaning) {
    const ScenePush *push =
        loaded("[params]\ntime = 2\nself = 3\n" PUSH "force = {time}, {self}")->pushes;
    cr_expect(!live_vector_changes(&push->force));
    EXPECT_NEAR(push->force.x.number * push->force.y.number, 6);
    const Description *scene = loaded(PUSH "torque = {self.x}\n[body self]\nradius = 1");
    cr_expect_eq(scene->quantities[0].subject, 1);
}

Test(forces, mistakes_say_what_would_work) {
    expect_error(BALL "[force]\nforce = 1, 0", 3, "needs 'target'");
    expect_error(PUSH, 3, "needs 'force', 'torque' or 'potential'");
    expect_error(FLOOR "[force]\ntarget = floor\ntorque = 1", 5, "is not dynamic");
    expect_error(PUSH "force = {time}", 5, "takes two numbers");
    expect_error(PUSH "force = {self.vz}, 0", 5, "unknown quantity 'vz'");
    expect_error(PUSH "torque = 1\naxes = body", 6, "without a 'force'");
    expect_error(PUSH "torque = 1\nappear = 2\nvanish = 1", 7, "later than 'appear'");
    expect_error(PUSH "potential = {self.x}\nforce = 1, 0", 6, "keep one of the two");
    expect_error(PUSH "potential = {self.vx^2}", 5, "not of 'self.vx'");
    expect_error(PUSH "potential = 3", 5, "the same everywhere");
    expect_error(BALL "[plot]\ny = self.x", 4, "'self' is the body that a [force] acts on");
    expect_error(BALL "friction = {time}", 3, "can go in a plot");
    expect_error(BALL "mass = {ball.x}", 3, "can follow 'time' alone, and not 'ball.x'");
    expect_error(BALL "mass = {1 / time}", 3, "when time is 0");
    expect_error(
        BALL
        "type = kinematic\nangle = {time}\n[event]\ntime = 1\ntarget = ball\nangular_velocity = 0",
        8, "follows a formula");
    expect_error(BALL "mass = {time}", 3, "greater than 0");
    expect_warning(PUSH "torque = {cos(sqrt(20) * time)}", 5, "looks like radians");
    expect_no_warning(PUSH "torque = {cos(deg(sqrt(20) * time)) + cos(sqrt(20))}");
    expect_error(PUSH "torque = {distance(ball, ball)}", 5, "hypot(a.x - b.x");
    expect_error(PUSH "torque = {self.omega}", 5, "did you mean 'angular_velocity'");
    expect_error(PUSH "torque = 1\nbody = ball", 6, "did you mean 'target'");
    expect_error(BALL "[world]\nG = 1", 4, "'attraction'");
    expect_error(BALL "inertia = solid sphere", 3, "sphere");
    expect_error(BALL "[measure]\nvalue = time\nrunning = true", 5, "without 'take'");
    expect_warning(PUSH "force = 1 at {pi * time}", 5, "uses pi");
}

Test(forces, a_sum_for_each_copy_is_bounded) {
    loaded(GRAINS(64) "[force]\ntarget = grain\ntorque = {sum(grain.x - self.x)}");
    loaded(GRAINS(1000) "[force]\ntarget = grain\ntorque = {sum(grain.x) * i - self.x}");
    expect_error(GRAINS(65) "[force]\ntarget = grain\ntorque = {sum(grain.x - self.x)}", 7,
                 "4096 pairs");
    expect_error(GRAINS(65) "[force]\ntarget = grain\ntorque = {sum(grain.x * i)}", 7,
                 "4096 pairs");
}

Test(points, ride_on_one_body) {
    const SceneNamedPoint *point =
        loaded(BOB "angle = 90\n[point tip]\nbody = bob\nposition = 3, 1\ntrail = all")
            ->named_points;
    EXPECT_AT(point->local_point, 1, 0);
    cr_expect_eq(point->looks.trail, SCENE_FOREVER);
    expect_error(BALL "[point]\nbody = ball", 3, "needs 'position'");
    expect_error(GRAINS(2) "[point]\nbody = grain\nposition = 0, 0", 6, "name one by its index");
    expect_error(BALL "[point p]\nbody = ball\nposition = 0, 0\n[plot]\ny = p.mass", 7,
                 "a point has .x");
}

Test(plays_in, spreads_the_duration_over_its_frames) {
    const char *text = "[scene]\nduration = 2 years\nplays_in = 3\nfps = 20\n" BALL;
    const Description *scene = loaded(text);
    cr_expect_eq(scene->frames, 60);
    EXPECT_NEAR(scene->frames / scene->frame_rate / 86400, 730.5);
    double frame_rate = scene->frame_rate;
    scene = scene_description(
        load_input((SceneInput){.bytes = text, .size = strlen(text), .frames = "5"}));
    cr_expect(scene->frames == 5 && scene->frame_rate == frame_rate);
    expect_error("[scene]\nduration = 2 years\n" BALL, 2, "plays_in = 10");
    expect_error("[scene]\nframes = 9\nplays_in = 1\n" BALL, 3, "give a 'duration'");
    expect_error("[scene]\nduration = 0\nplays_in = 1\n" BALL, 2, "the duration must be from");
    expect_error("[scene]\nduration = 1 years\nplays_in = 1\n[world]\nrate = 1\n" BALL, 5,
                 "too many steps");
}
