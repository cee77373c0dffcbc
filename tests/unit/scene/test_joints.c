/* [joint] and [chain]. */
#include "loading.h"

/* The header is on line 6, and more keys start on line 9. */
#define JOINT(type) BALL BOB "[joint j]\ntype = " type "\nbodies = ball, bob\n"
#define CHAIN "[chain c]\nfrom = 1, 2\nto = 9, 2\nlinks = 4\n"

Test(joints, have_the_engines_defaults) {
    const SceneJoint *joint = loaded(JOINT("hinge"))->joints;
    cr_expect(joint->type == MP_JOINT_REVOLUTE && joint->body_a == 0 && joint->body_b == 1);
    cr_expect(joint->anchor_a_at == SCENE_ANCHOR_CENTER_OF_B &&
              joint->anchor_b_at == SCENE_ANCHOR_CENTER_OF_B);
    cr_expect(!joint->limited && !joint->motor && !joint->collide && joint->visible &&
              joint->frequency == 0);
    cr_expect(joint->motor_strength == MP_UNLIMITED && joint->break_force == MP_UNLIMITED &&
              joint->vanish == SCENE_FOREVER);
    joint = loaded(JOINT("rod"))->joints;
    cr_expect(joint->type == MP_JOINT_DISTANCE && joint->length == MP_UNSET &&
              joint->anchor_a_at == SCENE_ANCHOR_CENTER_OF_A);
    EXPECT_AT(loaded(JOINT("slider"))->joints[0].axis, 1, 0);
    EXPECT_AT(loaded(JOINT("wheel") "stiffness = 1")->joints[0].axis, 0, 1);
}

Test(joints, a_rest_is_an_angle_or_a_travel_and_needs_a_spring) {
    EXPECT_NEAR(loaded(JOINT("hinge") "stiffness = 1\nrest = 90")->joints->rest, 90 * DEGREE);
    EXPECT_NEAR(loaded(JOINT("slot") "stiffness = 1\nrest = 9 cm")->joints->rest, 0.09);
    expect_error(JOINT("hinge") "rest = 9", 9, "add 'stiffness'");
    expect_error(JOINT("hinge") "friction_force = 9", 9, "friction_torque");
}

Test(joints, friction_resists_only_what_is_given) {
    const SceneJoint *joint = loaded(JOINT("friction") "max_force = 2")->joints;
    cr_expect(joint->friction_force == 2 && joint->friction_torque == 0);
    expect_error(JOINT("friction"), 6, "'max_force', in N, or 'max_torque'");
}

#define RAIL(bodies) "[joint j]\ntype = rail\nbodies = " bodies "\n" BALL
#define WIRE "[body wire]\ntype = static\npoints = 0, 0"

Test(joints, a_rail_needs_a_line_and_has_a_limit) {
    cr_expect_eq(loaded(RAIL("wire, ball") WIRE ", 1, 1")->joints->type, MP_JOINT_RAIL);
    expect_error(RAIL("ball, wire") WIRE ", 1, 1", 3, "bodies = wire, bead");
    expect_error(RAIL("ball"), 3, "needs a polyline or a curve");
    expect_error(repeated(RAIL("wire, ball[i]\ncount = 30000") "count = 30000\nlayout = row\n" WIRE,
                          ",\n  1, %d", 700, ""),
                 3, "too many beads");
}

Test(joints, a_spool_must_be_clear) {
    const SceneJoint *joint = loaded(JOINT("rope") "wound = bob\nanchor_b = 3, 1")->joints;
    cr_expect(joint->wound_b && !joint->wound_a);
    expect_error(JOINT("rope") "wound = bob", 6, "'anchor_b', the point where the rope leaves");
    expect_error(JOINT("rope") "wound = bob\nanchor_b = 3, 0", 10, "the spool's centre");
    expect_error(JOINT("rope") "wound = bob\nanchor_b = 2, 0", 10, "wound either way");
    expect_error(JOINT("rope") "wound = bob\nanchor_b = 3, 4", 10, "inside this spool");
    expect_error(JOINT("rope") "wound = floor\n" FLOOR, 9, "at neither end");
    expect_error(JOINT("rope") "wound = true", 9, "as in wound = bob");
    expect_error(JOINT("rope") "wound = world", 9, "add a static one");
    expect_error(JOINT("rod") "wound = bob", 9, "means nothing with type = rod");
}

/* The gear comes first, and its joints are on line 3. */
#define GEAR(joints, type)                                                                         \
    "[joint g]\ntype = gear\njoints = " joints                                                     \
    "\n" JOINT(type) "[joint k]\ntype = hinge\nbodies = ball\n"

Test(joints, a_gear_ties_two_hinges_or_sliders) {
    const SceneJoint *gear = loaded(GEAR("k, j", "slider"))->joints;
    cr_expect(gear->joint_a == 2 && gear->joint_b == 1 && gear->body_a == 0 && gear->body_b == 1);
    expect_error(GEAR("k, j", "rod"), 3, "'j' is neither a hinge nor a slider");
    expect_error(GEAR("k, g", "hinge"), 3, "'g' is neither");
    expect_error(GEAR("k", "hinge"), 3, "joints = P, Q");
    expect_error(GEAR("k, k", "hinge"), 3, "to itself");
    expect_error(GEAR("k, bob", "hinge"), 3, "name the hinge or slider that holds it");
    expect_error(GEAR("k, j\nbodies = ball, bob", "hinge"), 4, "beside 'joints'");
}

Test(joints, a_hinge_is_in_degrees) {
    const SceneJoint *joint =
        loaded(JOINT("revolute") "anchor = 1, 2\nlimits = -90, 720\nmotor_speed = 60 "
                                 "rpm\nmax_torque = 3\nstiffness = 4 Nm/rad\ndamping = 5\n"
                                 "friction_torque = 6\nfrequency = 7 Hz\ndamping_ratio = "
                                 "0.8\nbreak_force = 9 kN\nvanish = 10\ncollide = true\nvisible = "
                                 "false\ncolor = blue")
            ->joints;
    cr_expect(joint->anchor_a_at == SCENE_ANCHOR_GIVEN && joint->anchor_b_at == SCENE_ANCHOR_GIVEN);
    EXPECT_AT(joint->anchor_a, 1, 2);
    EXPECT_AT(joint->anchor_b, 1, 2);
    cr_expect(joint->limited && joint->lower == -90 * DEGREE && joint->upper == 720 * DEGREE);
    cr_expect(joint->motor && joint->motor_speed == 360 * DEGREE && joint->motor_strength == 3);
    cr_expect(joint->stiffness == 4 && joint->damping == 5 && joint->friction_torque == 6);
    cr_expect(joint->frequency == 7 && joint->damping_ratio == 0.8 && joint->break_force == 9000);
    cr_expect(joint->vanish == 10 && joint->collide && !joint->visible && joint->color.blue == 255);
}

Test(joints, a_slider_is_in_metres_and_a_wheel_in_both) {
    const Description *scene = loaded(
        JOINT("prismatic") "axis = 3, 4\nlimits = -1, 2\nmotor_speed = 5\nmax_force = 6\n[joint "
                           "w]\nlike = j\ntype = wheel\n[joint h]\nlike = j\ntype = hinge");
    const SceneJoint *joints = scene->joints;
    EXPECT_AT(joints[0].axis, 0.6, 0.8);
    cr_expect(joints[0].upper == 2 && joints[0].motor_speed == 5 && joints[0].motor_strength == 6);
    cr_expect(joints[1].upper == 2 && joints[1].motor_speed == 5 * DEGREE &&
              joints[1].motor_strength == MP_UNLIMITED);
    cr_expect_eq(joints[2].upper, 2 * DEGREE);
}

Test(joints, the_other_types) {
    const SceneJoint *joint =
        loaded(JOINT("pulley") "over_a = 1, 2\nover_b = 3, 4\nratio = 2\nanchor_b = 5, 6")->joints;
    cr_expect(joint->type == MP_JOINT_PULLEY && joint->ratio == 2 && joint->over_a.x == 1 &&
              joint->over_b.y == 4 && joint->anchor_b.x == 5);
    cr_expect_eq(loaded(JOINT("gear") "ratio = -3")->joints[0].ratio, -3);
    cr_expect_eq(loaded(JOINT("spring") "stiffness = 2\nlength = 0")->joints[0].length, 0);
    cr_expect_eq(loaded(JOINT("angle_limit") "limits = 0, 1")->joints[0].type,
                 MP_JOINT_ANGLE_LIMIT);
    cr_expect_eq(loaded(JOINT("motor") "motor_speed = 0")->joints[0].motor, true);
    cr_expect_eq(loaded(JOINT("weld"))->joints[0].type, MP_JOINT_WELD);
    cr_expect_eq(loaded(JOINT("rope"))->joints[0].type, MP_JOINT_ROPE);
}

Test(joints, are_copied_and_name_copies) {
    const Description *scene = loaded(
        "[joint tie]\ntype = rod\ncount = 2\nbodies = ball[i], ball[ {i + 1} ]\n[joint pin]\ntype "
        "= rope\nbodies = ball[2]\nanchor_a = 0, 5\n" BALL "count = 3\nlayout = row");
    cr_assert_eq(scene->joint_count, 3);
    cr_expect_str_eq(scene->joints[1].name, "tie[1]");
    cr_expect(scene->joints[1].body_a == 1 && scene->joints[1].body_b == 2);
    cr_expect(scene->joints[2].body_a == SCENE_NONE && scene->joints[2].body_b == 2);
}

Test(joints, refuse_bad_bodies) {
    const char *const cases[][2] = {{"bob, bob", "to itself"},
                                    {"floor", "cannot move"},
                                    {"ball", "name one by its index, from ball[0] to ball[2]"},
                                    {"ball[3]", "from 0 to 2"},
                                    {"ball[0.5]", "whole number"},
                                    {"bob[0]", "no copies"},
                                    {"ball[i]", "add 'count'"},
                                    {"bob, world", "world can only be A"},
                                    {"bob, floor, ball[0]", "two bodies at most"},
                                    {"j", "is a [joint]"},
                                    {"ball{i}", "square brackets"},
                                    {"ball\ncount = 3", "write ball[i]"},
                                    {"ball[i + 1]\ncount = 3", "(when i is 2)"},
                                    {"bob\ncount = 2", "every copy"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_error(formatted("[joint j]\ntype = hinge\nbodies = %s\n" FLOOR BOB BALL
                               "count = 3\nlayout = row",
                               cases[i][0]),
                     3, cases[i][1]);
    }
    expect_error(FLOOR BALL "type = kinematic\n[joint j]\ntype = weld\nbodies = floor, ball", 9,
                 "cannot move");
}

Test(joints, refuse_what_is_missing_or_means_nothing) {
    expect_error(BALL "[joint j]\nbodies = ball", 3, "needs a 'type'");
    expect_error(BALL "[joint j]\ntype = hinge", 3, "needs bodies");
    expect_error(BALL "[joint j]\ntype = rod\nbodies = ball", 3, "needs 'anchor_a'");
    expect_error(BALL "[joint j]\ntype = gear\nbodies = ball", 5, "two bodies");
    expect_error(JOINT("spring"), 6, "needs 'stiffness'");
    expect_error(JOINT("pulley") "over_a = 0, 1", 6, "needs 'over_b'");
    expect_error(JOINT("angle_limit"), 6, "needs 'limits'");
    expect_error(JOINT("hinge") "limits = 10, -10", 9, "wrong way round");
    expect_error(JOINT("rod") "stiffness = 1", 9,
                 "means nothing with type = rod, which takes anchor_a, anchor_b, length");
    expect_error(JOINT("rod") "length = 0", 9, "greater than 0");
    expect_error(JOINT("hinge") "max_torque = 1", 9, "without a motor");
    expect_error(JOINT("weld") "damping_ratio = 1", 9, "without 'frequency'");
    expect_error(JOINT("slider") "axis = 0, 0", 9, "direction");
    expect_error(JOINT("slider") "limits = 0°, 1°", 9, "not a unit");
    expect_error(JOINT("gear") "ratio = 0", 9, "than 0");
}

Test(chains, are_boxes_hinged_end_to_end) {
    const Description *scene =
        loaded(CHAIN "mass = 3\nlimits = -10, 20\nbreak_force = 5\nlabel = rope");
    cr_assert(scene->body_count == 4 && scene->joint_count == 4 && scene->groups[0].chain);
    for (int i = 0; i < 4; i++) {
        const SceneJoint *hinge = &scene->joints[i];
        cr_expect_str_eq(scene->bodies[i].name, formatted("c[%d]", i));
        EXPECT_AT(scene->bodies[i].position, 2 + 2 * i, 2);
        EXPECT_AT(points_of(scene, i, 0)[2], 1, 0.05);
        EXPECT_AT(hinge->anchor_b, 1 + 2 * i, 2);
        cr_expect(scene->bodies[i].mass == 3 && (scene->bodies[i].looks.label != NULL) == (i == 2));
        cr_expect(hinge->type == MP_JOINT_REVOLUTE && hinge->body_a == i - 1 && hinge->body_b == i);
        cr_expect(hinge->upper == 20 * DEGREE && hinge->break_force == 5);
    }
}

Test(chains, attach_at_either_end) {
    const Description *scene = loaded(CHAIN "attach_from = none\nattach_to = ball\n" BALL);
    cr_expect(scene->joint_count == 4 && scene->joints[0].body_a == 0 &&
              scene->joints[3].body_b == 4);
    scene = loaded(CHAIN "attach_from = floor\nattach_to = world\nlimits = -10, 20\n" FLOOR);
    cr_assert_eq(scene->joint_count, 5);
    const SceneJoint *last = &scene->joints[4];
    cr_expect(scene->joints[0].body_a == 4 && last->body_a == SCENE_NONE && last->body_b == 3);
    cr_expect(last->lower == -20 * DEGREE && last->upper == 10 * DEGREE);
    EXPECT_AT(last->anchor_a, 9, 2);
}

static const Description *expect_links_to_reach(double x, double y, int links, double length) {
    const Description *scene = loaded(formatted(
        "[chain c]\nfrom = 0, 0\nto = %g, %g\nlinks = %d\nlength = %.17g\nattach_to = world", x, y,
        links, length));
    for (int i = 0; i < links; i++) {
        mp_vec2 start = scene->joints[i].anchor_a;
        mp_vec2 end = scene->joints[i + 1].anchor_a;
        double angle = scene->bodies[i].angle;
        cr_assert_float_eq(start.x + cos(angle) * length / links, end.x, 1e-9 * length);
        cr_assert_float_eq(start.y + sin(angle) * length / links, end.y, 1e-9 * length);
    }
    return scene;
}

Test(chains, reach_their_ends_however_slack) {
    const double ends[][2] = {{10, 0}, {-10, 3}, {1, -10}, {0.01, 10}, {0, -10}, {0, 0}};
    const int counts[] = {2, 3, 8, 51};
    const double slacks[] = {1e-4, 0.5, 5, 500};
    for (int i = 0; i < 6 * 4 * 4; i++) {
        const double *end = ends[i % 6];
        expect_links_to_reach(end[0], end[1], counts[i / 6 % 4],
                              hypot(end[0], end[1]) + slacks[i / 24]);
    }
}

/* Equal links are at rest when their slopes grow by equal steps. */
Test(chains, hang_at_rest) {
    const double cases[][3] = {{10, 0, 10.01}, {10, 4, 12}, {-10, -8, 30}, {3, 9, 14}, {2, 0, 20}};
    for (size_t k = 0; k < sizeof cases / sizeof *cases; k++) {
        const SceneBody *links =
            expect_links_to_reach(cases[k][0], cases[k][1], 20, cases[k][2])->bodies;
        double step = tan(links[1].angle) - tan(links[0].angle);
        cr_expect_gt(step * cases[k][0], 0);
        for (int i = 2; i < 20; i++) {
            cr_expect_float_eq(tan(links[i].angle) - tan(links[i - 1].angle), step, 1e-6);
        }
    }
    cr_expect_gt(loaded(CHAIN "length = 10\n[world]\ngravity = 0, 5")->bodies[1].position.y, 3);
}

Test(chains, are_checked) {
    expect_error("[chain c]\nfrom = 0, 0\nto = 1, 0", 1, "needs 'links'");
    expect_error("[chain c]\nlinks = 2\nto = 1, 0", 1, "needs 'from' and 'to'");
    expect_error("[chain c]\nlinks = 2\nfrom = 1, 0\nto = 1, 0", 4, "one point");
    expect_error("[chain c]\nlinks = 1\nfrom = 0, 0\nto = 1, 0\nlength = 2", 5,
                 "one link cannot sag");
    expect_error(CHAIN "length = 7", 5, "at least the 8 m");
    expect_error(CHAIN "attach_to = c[3]", 5, "to itself");
    expect_error(CHAIN "attach_to = wrold", 5, "did you mean 'world'?");
    expect_error(CHAIN "radius = 1", 5, "unknown key");
}
