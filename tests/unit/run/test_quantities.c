#include "fixture.h"

#include <stdio.h>

TestSuite(quantities, .fini = finish);

static void expect_columns(double seconds, const double *wanted, int count, double tolerance) {
    const double *got = columns_at(seconds);
    for (int i = 0; i < count; i++) {
        checking("column %d at %g s", i, seconds);
        EXPECT_NEAR(got[i], wanted[i], tolerance);
    }
}

#define EXPECT_COLUMNS(seconds, tolerance, ...)                                                    \
    expect_columns(seconds, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})), tolerance)

Test(quantities, of_a_thrown_ball) {
    start("[world]\ngravity = 0, -10\n" BALL "position = 1, 2\nvelocity = 3, 14\n"
          "angular_velocity = 400\n",
          "time, ball.x, ball.y, ball.angle, ball.vx, ball.vy, ball.speed, ball.angular_velocity, "
          "ball.ax, ball.ay, ball.asleep, world.momentum_x, world.momentum_y, world.awake");
    EXPECT_COLUMNS(0, 1e-6, 0, 1, 2, 0, 3, 14, sqrt(205), 400, 0, -10, 0, 6, 28, 1);
    EXPECT_COLUMNS(1, 1e-6, 1, 4, 11, 400, 3, 4, 5, 400, 0, -10, 0, 6, 8, 1);
}

Test(quantities, energy_counts_spin_height_and_gravity_scale) {
    start(FLOOR BALL "position = 0, 10\nvelocity = 3, 0\nangular_velocity = 4 rad/s\n"
                     "gravity_scale = 0.5\n",
          "ball.kinetic_energy, ball.potential_energy, ball.energy, world.kinetic_energy, "
          "world.potential_energy, world.energy");
    EXPECT_COLUMNS(0, 1e-9, 9 + 2, 10 * G, 11 + 10 * G, 11, 10 * G, 11 + 10 * G);
}

Test(quantities, a_spring_is_shared_so_that_each_body_keeps_its_energy) {
    start("[world]\ngravity = 0, 0\n[body light]\nradius = 0.1\nmass = 1\n"
          "[body heavy]\nradius = 0.1\nmass = 3\nposition = 3, 0\n"
          "[joint coil]\ntype = spring\nbodies = light, heavy\nlength = 2\nstiffness = 8\n",
          "world.energy, light.energy, heavy.energy");
    EXPECT_COLUMNS(0, 1e-12, 4, 3, 1);
    EXPECT_COLUMNS(0.5, 0.02, 4, 3, 1);
}

Test(quantities, attraction_to_a_fixed_star_is_all_the_planets) {
    start("[world]\ngravity = 0, 0\nattraction = 2\n"
          "[body sun]\ntype = static\nradius = 1\nmass = 50\n" BALL
          "position = 4, 0\nvelocity = 0, 4\n",
          "world.energy, ball.energy, sun.energy");
    EXPECT_COLUMNS(0, 1e-12, 16 - 50, 16 - 50, 0);
    EXPECT_COLUMNS(1, 0.02, 16 - 50, 16 - 50, 0);
}

Test(quantities, a_hanging_weight_loads_its_rod_from_the_first_frame) {
    start(BALL "position = 0, -3\n[joint rod]\ntype = rod\nbodies = ball\nanchor_a = 0, 0\n",
          "rod.force, rod.length, rod.angle, rod.broken, ball.ay");
    EXPECT_COLUMNS(0, 0.2, 2 * G, 3, 0, 0, 0);
    EXPECT_COLUMNS(2, 0.01, 2 * G, 3, 0, 0, 0);
}

Test(quantities, a_stalled_motor_gives_its_torque_and_a_slider_its_travel) {
    start(SPACE BALL
          "[joint axle]\ntype = hinge\nbodies = ball\nmotor_speed = 9000\nmax_torque = 3\n"
          "[body cart]\nsize = 1, 1\nposition = 9, 0\nvelocity = 0, -2\n"
          "[joint rail]\ntype = slider\nbodies = cart\naxis = 0, 1\n",
          "axle.torque, rail.travel");
    EXPECT_COLUMNS(1, 1e-6, 3, -2);
}

Test(quantities, touching_names_one_body_or_any_copy) {
    start("[body tile]\ntype = static\nsize = 4, 1\nposition = 2, -0.5\nlayout = row\ncount = "
          "2\n" BALL "position = 0, 1\n",
          "ball.touching(tile), ball.touching(tile[0]), ball.touching(tile[1]), "
          "tile[0].touching(ball), ball.asleep");
    EXPECT_COLUMNS(0.2, 0, 0, 0, 0, 0, 0);
    EXPECT_COLUMNS(3, 0, 1, 1, 0, 1, 1);
}

Test(quantities, a_floor_tells_each_of_many_others_apart) {
    enum { BALLS = 40, KINDS = 3 };
    char columns[4096] = "floor.normal_force(ball)";
    for (int i = 0; i < BALLS; i++) {
        size_t length = strlen(columns);
        snprintf(
            columns + length, sizeof columns - length,
            ", floor.touching(ball[%d]), floor.normal_force(ball[%d]), floor.impulse(ball[%d])", i,
            i, i);
    }
    start("[world]\ngravity = 0, -10\n" FLOOR
          "[body ball]\nradius = 0.5\ncount = 40\nmass = {i + 1}\nposition = {2 * i - 40}, 0.7\n"
          "[event]\ntime = 1\ntarget = ball[7]\nremove = true\n",
          columns);
    const double *values = columns_at(0.1);
    for (int i = 0; i <= BALLS * KINDS; i++) {
        cr_expect_eq(values[i], 0);
    }
    values = columns_at(2);
    EXPECT_NEAR(values[0], 10 * (BALLS * (BALLS + 1) / 2.0 - 8), 1);
    for (int i = 0; i < BALLS; i++) {
        checking("ball %d", i);
        cr_expect_eq(values[1 + KINDS * i], i != 7);
        EXPECT_NEAR(values[2 + KINDS * i], i != 7 ? 10 * (i + 1) : 0, 0.1);
        EXPECT_NEAR(values[3 + KINDS * i], 2 * (i + 1), 0.1);
    }
}

Test(quantities, an_absent_body_has_no_value_but_a_break_is_remembered) {
    start(BALL "position = 0, -1\nvanish = 1\n"
               "[joint rope]\ntype = rope\nbodies = ball\nanchor_a = 0, 0\nbreak_force = 5\n",
          "ball.y, rope.force, rope.broken, world.energy");
    const double *values = columns_at(2);
    cr_expect(isnan(values[0]) && isnan(values[1]));
    cr_expect(values[2] == 1 && values[3] == 0);
}

static void expect_all_near(const double *got, const double *wanted, size_t count,
                            double tolerance) {
    for (size_t i = 0; i < count; i++) {
        checking("column %zu", i);
        EXPECT_NEAR(got[i], wanted[i], tolerance);
    }
}

Test(quantities, momenta_and_the_centre_of_mass) {
    start(SPACE BALL "position = 1, 2\nvelocity = 3, 4\nangular_velocity = 8 rad/s\n"
                     "[body other]\nradius = 1\nmass = 6\nposition = -7, 0\nvelocity = 0, 1\n"
                     "[body sun]\ntype = static\nradius = 1\nmass = 50\nposition = 0, -9\n",
          "ball.mass ball.inertia ball.momentum_x ball.momentum_y ball.angular_momentum "
          "ball.distance "
          "world.angular_momentum world.center_x world.center_y sun.mass");
    const double wanted[] = {2, 0.25, 6, 8, 2 - 4, 10, -2 - 42, (14 - 42) / 8.0, (20 + 12) / 8.0,
                             50};
    expect_all_near(columns_at(2), wanted, sizeof wanted / sizeof *wanted, 1e-9);
}

Test(quantities, angular_acceleration_is_torque_over_inertia) {
    start(SPACE BALL "[event]\ntime = 0\ntarget = ball\ntorque = 0.5\n",
          "{rad(ball.angular_acceleration)}");
    EXPECT_NEAR(columns_at(1)[0], 2, 1e-9);
}

Test(quantities, distance_counts_the_way_down_and_the_way_up) {
    start("[world]\ngravity = 0, -10\n" FLOOR BALL "position = 0, 5.5\nrestitution = 1\n",
          "ball.distance");
    EXPECT_NEAR(columns_at(2)[0], 10, 1e-4);
}

Test(quantities, normal_and_friction_forces_hold_a_block_on_a_slope) {
    start("[world]\ngravity = 10 at -70\n" FLOOR
          "[body block]\nsize = 1, 0.5\nmass = 2\nposition = 0, 0.25\n" BALL "position = 20, 90\n",
          "block.normal_force(floor) block.friction_force(floor) floor.normal_force(block) "
          "block.normal_force(ball)");
    const double wanted[] = {18.7938524, 6.8404029, 18.7938524, 0};
    expect_all_near(columns_at(0.3), wanted, sizeof wanted / sizeof *wanted, 1e-2);
    expect_all_near(columns_at(2), wanted, sizeof wanted / sizeof *wanted, 1e-2);
}

Test(quantities, tension_is_negative_in_compression) {
    start("[world]\ngravity = 0, -10\n" BALL
          "[joint tie]\ntype = rod\nbodies = ball\nanchor_a = -4, 3\n"
          "[joint strut]\ntype = rod\nbodies = ball\nanchor_a = -4, 0\n",
          "tie.tension strut.tension tie.force_x tie.force_y");
    const double wanted[] = {100 / 3.0, -80 / 3.0, -80 / 3.0, 20};
    expect_all_near(columns_at(0.3), wanted, sizeof wanted / sizeof *wanted, 1e-3);
}

Test(quantities, a_pulleys_tension_is_that_on_the_side_of_a) {
    start("[world]\ngravity = 0, -10\n" BALL
          "[body load]\nradius = 0.5\nmass = 4\nposition = 3, 0\n"
          "[joint cord]\ntype = pulley\nbodies = ball, load\nover_a = 0, 5\nover_b = 3, 5\nratio = "
          "2\n",
          "cord.tension");
    EXPECT_NEAR(columns_at(0.3)[0], 20, 1e-3);
}

Test(quantities, turned_goes_on_where_a_rods_angle_wraps) {
    start("[world]\ngravity = none\n" BALL
          "velocity = {2 * pi}, 0\n[joint rod]\ntype = rod\nbodies = ball\nanchor_a = 0, 1\n",
          "rod.angle rod.turned");
    expect_all_near(columns_at(2.75), (const double[]){-90, 990}, 2, 0.01);
}
