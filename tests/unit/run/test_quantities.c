#include "fixture.h"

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

Test(quantities, an_absent_body_has_no_value_but_a_break_is_remembered) {
    start(BALL "position = 0, -1\nvanish = 1\n"
               "[joint rope]\ntype = rope\nbodies = ball\nanchor_a = 0, 0\nbreak_force = 5\n",
          "ball.y, rope.force, rope.broken, world.energy");
    const double *values = columns_at(2);
    cr_expect(isnan(values[0]) && isnan(values[1]));
    cr_expect(values[2] == 1 && values[3] == 0);
}
