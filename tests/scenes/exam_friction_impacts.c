/* The exam: friction within an impact. */
#include "playback.h"

#define ROD "[body rod] length = 2 | radius = 1e-5 | mass = 1 | angle = %g | position = 0, %g"

/* Follows the impact of a rod's lower tip in small steps of the normal impulse, until it has given
 * back its share of the work. The rod leans to the right. */
static Motion stronge(double angle, mp_vec2 velocity, double friction, double restitution) {
    const double step = 1e-6;
    mp_vec2 arm = {-cos(angle), -sin(angle)};
    Motion rod = {.vx = velocity.x, .vy = velocity.y};
    double stored = 0;
    for (bool parts = false; !parts;) {
        double rub = rod.vx - rod.spin * arm.y > 0 ? -friction : friction;
        rod.vx += rub * step;
        rod.vy += step;
        rod.spin += 3 * (arm.x - arm.y * rub) * step;
        double rise = rod.vy + rod.spin * arm.x;
        stored -= rise * step * (rise < 0 ? restitution * restitution : 1);
        parts = rise >= 0 && stored <= 0;
    }
    return rod;
}

static void tip_bounce(double degrees, double vx, double friction, double restitution) {
    checking("at %g degrees and %g m/s, with friction %g", degrees, vx, friction);
    section(SPACE);
    section(FLOOR " | friction = %g | restitution = %g", friction, restitution);
    section(ROD " | velocity = %g, -1", degrees, sin(degrees * DEGREE) + 0.0011, vx);
    play(1.0 / FPS);
    Motion due = stronge(degrees * DEGREE, (mp_vec2){vx, -1}, friction, restitution);
    Motion rod = track("rod").end;
    EXPECT_VECTOR(((mp_vec2){rod.vx, rod.vy}), due.vx, due.vy, 0.002);
    EXPECT_NEAR(rod.spin, due.spin, 0.004);
}
EXAM(tip_bounce, tip_bounce(45, -1, 0.5, 0.5), tip_bounce(70, 6, 0.2, 0.9))

SCENE_TEST(stronge, holds_where_the_slip_stops_or_turns) {
    const double frictions[] = {0.1, 0.4, 1, 3};
    for (int i = 0; i < 3 * COUNT_OF(frictions); i++) {
        tip_bounce(35 + 15 * (i % 3), -0.3 + 0.2 * (i % 3), frictions[i / 3], 0.8);
    }
}

/* The tip sticks, so the rod keeps its angular momentum about it. */
static void jam(double degrees, double speed, double friction) {
    double angle = degrees * DEGREE;
    section(FLOOR " | friction = %g", friction);
    section(ROD " | velocity = %g, 0", degrees, sin(angle) + 1e-5, -speed);
    play(1.0 / FPS);
    double gravity = -0.75 * G * cos(angle) / FPS;
    EXPECT_PERCENT(track("rod").end.spin, 0.75 * speed * sin(angle) + gravity, 1);
}
EXAM(jam, jam(60, 3, 2), jam(70, 2, 1.6))

SCENE_TEST(jam, does_not_stop_a_rod_that_trails) {
    section(FLOOR " | friction = 2");
    section(ROD " | velocity = 5, 0", 60.0, sin(60 * DEGREE) + 1e-5);
    play(1.0 / FPS);
    EXPECT_AT_LEAST(track("rod").end.vx, 4.9);
}

/* Thomas Kane's double pendulum, which gains energy by Newton's law of restitution. */
SCENE_TEST(restitution, with_friction_gains_no_energy_in_a_linkage) {
    for (int i = 0; i < 8; i++) {
        double friction = 0.2 + 0.25 * i;
        checking("friction %g", friction);
        mp_vec2 elbow = rotated((mp_vec2){0, -2}, 20 * DEGREE);
        mp_vec2 forearm = rotated((mp_vec2){0, -1}, 30 * DEGREE);
        section(SPACE);
        section("[body floor] type = static | size = 20, 1 | position = 0, %g | friction = %g | "
                "restitution = 1",
                elbow.y + 2 * forearm.y - 0.512, friction);
        section(
            "[body upper] length = 2 | radius = 0.01 | mass = 3 | angle = 110 | position = %g, %g"
            " | angular_velocity = -0.1 rad | velocity = %g, %g",
            elbow.x / 2, elbow.y / 2, 0.05 * elbow.y, -0.05 * elbow.x);
        section(
            "[body lower] length = 2 | radius = 0.01 | mass = 3 | angle = 120 | position = %g, %g"
            " | angular_velocity = -0.2 rad | velocity = %g, %g",
            elbow.x + forearm.x, elbow.y + forearm.y, 0.1 * elbow.y + 0.2 * forearm.y,
            -0.1 * elbow.x - 0.2 * forearm.x);
        section("[joint shoulder] type = hinge | bodies = upper | anchor = 0, 0");
        section("[joint elbow] type = hinge | bodies = upper, lower | anchor = %g, %g", elbow.x,
                elbow.y);
        play(0.2);
        EXPECT_AT_LEAST(last_effort().impacts, 1);
        EXPECT_AT_MOST(energy_at(12, "", 0) / energy_at(0, "", 0), 1.0001);
    }
}
