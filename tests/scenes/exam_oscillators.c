/* The exam: free flight, pendulums and springs. No scene of the exam sets a solver key. */
#include "playback.h"

static void projectile(double vx, double vy, double seconds) {
    section("[body ball] radius = 0.1 | velocity = %g, %g", vx, vy);
    play(seconds);
    Track ball = track("ball");
    double miss = 0;
    EACH_FRAME (now, ball) {
        double t = now->time;
        miss = worse(miss, hypot(now->x - vx * t, now->y - (vy * t - G * t * t / 2)));
    }
    EXPECT_AT_MOST(miss, 1e-4);
}
EXAM(projectile, projectile(10, 15, 3), projectile(-140, 63, 12))

/* Sleep must not stop what nothing stops. */
static void glider(double speed, double size) {
    section(FLOOR " | friction = 0");
    section("[body puck] size = %g, %g | position = 0, %g | velocity = %g, 0 | friction = 0", size,
            size, size / 2, speed);
    play(20);
    EXPECT_PERCENT(track("puck").end.x, 20 * speed, 0.1);
}
EXAM(glider, glider(0.01, 1), glider(0.002, 2.5))

/* The exact period, by the arithmetic-geometric mean. */
static void pendulum_period(double length, double swing) {
    double arithmetic = 1;
    double geometric = cos(swing * DEGREE / 2);
    for (int i = 0; i < 10; i++) {
        double product = arithmetic * geometric;
        arithmetic = (arithmetic + geometric) / 2;
        geometric = sqrt(product);
    }
    mp_vec2 start = rotated((mp_vec2){0, -length}, swing * DEGREE);
    section("[body bob] radius = 0.05 | position = %g, %g", start.x, start.y);
    section("[joint rod] type = distance | bodies = bob | anchor_a = 0, 0");
    play(20);
    EXPECT_PERCENT(period_of(track("bob")), 2 * HALF_TURN * sqrt(length / G) / arithmetic, 0.05);
}
EXAM(pendulum_period, pendulum_period(1, 90), pendulum_period(0.35, 140))
EXAM(small_swing, pendulum_period(4, 0.25), pendulum_period(9, 0.1))

static double widest_hinge_gap(int count, double length) {
    double widest = 0;
    for (int i = 0; i < count; i++) {
        Track rod = track("rod%d", i);
        Track parent = track("rod%d", i > 0 ? i - 1 : 0);
        for (int frame = 0; frame <= rod.frames; frame++) {
            Motion above = i > 0 ? parent.at[frame] : (Motion){.x = -length / 2};
            Motion below = rod.at[frame];
            double gap_x = below.x - above.x - length / 2 * (cos(below.angle) + cos(above.angle));
            double gap_y = below.y - above.y - length / 2 * (sin(below.angle) + sin(above.angle));
            widest = worse(widest, hypot(gap_x, gap_y));
        }
    }
    return widest;
}

static void hinged_rods(int count, double length, double mass, double seconds, double percent) {
    for (int i = 0; i < count; i++) {
        section(
            "[body rod%d] size = %g, 0.05 | mass = %g | position = %g, 0 | collides_with = none", i,
            length, mass, (i + 0.5) * length);
        if (i == 0) {
            section("[joint pin0] type = revolute | bodies = rod0 | anchor = 0, 0");
        } else {
            section("[joint pin%d] type = revolute | bodies = rod%d, rod%d | anchor = %g, 0", i,
                    i - 1, i, i * length);
        }
    }
    play(seconds);
    double energy_of_the_fall = mass * G * length * count * count / 2;
    EXPECT_AT_MOST(lowest(track("rod0")), -0.45 * length);
    EXPECT_AT_MOST(widest_hinge_gap(count, length), 0.002 * length);
    EXPECT_AT_MOST(100 * energy_drift("rod", G) / energy_of_the_fall, percent);
}
EXAM(pendulum_energy, hinged_rods(1, 1, 1, 60, 0.5), hinged_rods(1, 0.4, 7, 40, 0.5))
EXAM(double_pendulum, hinged_rods(2, 1, 1, 20, 1), hinged_rods(2, 0.6, 0.2, 15, 1))

static void spring(double mass, double stiffness, double damping, double pull) {
    section(SPACE " | sleep = false");
    section("[body bob] radius = 0.1 | mass = %g | position = %g, 0", mass, 2 + pull);
    section("[joint coil] type = spring | bodies = bob | anchor_a = 0, 0 | length = 2"
            " | stiffness = %g | damping = %g",
            stiffness, damping);
    play(20);
    double decay = damping / (2 * mass);
    double omega = sqrt(stiffness / mass - decay * decay);
    Track bob = track("bob");
    double miss = 0;
    EACH_FRAME (now, bob) {
        double phase = omega * now->time;
        double wave = cos(phase) + decay / omega * sin(phase);
        miss = worse(miss, fabs(now->x - 2 - pull * exp(-decay * now->time) * wave));
    }
    EXPECT_AT_MOST(100 * miss / pull, 1);
}
EXAM(spring, spring(2, 50, 0, 0.5), spring(0.3, 120, 0, 0.08))
EXAM(damped_spring, spring(2, 50, 1, 0.5), spring(40, 900, 150, 1.2))
