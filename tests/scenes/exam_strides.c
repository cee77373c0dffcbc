/* The exam: each island takes the steps that it needs, whatever else there is. */
#include "playback.h"

static void write_hoist(double heavy) {
    section("[body floor] type = static | size = 20, 1 | position = 0, -0.5");
    section("[body light] size = 0.2, 0.2 | mass = 1 | position = -1, 1.1");
    section("[body heavy] size = 0.2, 0.2 | mass = %g | position = 1, 1.1", heavy);
    section("[joint cord] type = pulley | bodies = light, heavy | over_a = -1, 5 | over_b = 1, 5");
}

static void write_idlers(int count) {
    section("[body bystander] radius = 0.5 | count = %d | position = {1000 + 2 * i}, 0 | "
            "gravity_scale = 0",
            count);
}

static void write_busy_pile(int columns) {
    section("[body bin] type = static | points = 100, 60, 100, 0, %g, 0, %g, 60", 100.5 + columns,
            100.5 + columns);
    section("[body grain] radius = {random(0.35, 0.48)} | restitution = 0.8 | position = %g, 1 | "
            "layout = grid"
            " | count = %d, %d | spacing = 1",
            100.25 + columns / 2.0, columns, columns);
}

/* The heavy side lands, and the light side coasts on. */
static void far_crowd(double heavy, int idlers) {
    write_hoist(heavy);
    write_idlers(idlers);
    play(1.5);
    EXPECT_NEAR(highest(track("light"), 0), 2.1 + (heavy - 1) / (heavy + 1), 0.003);
}
EXAM(far_crowd, far_crowd(2, 300), far_crowd(5, 4000))

static void write_mechanism(int kind) {
    if (kind == 0) {
        write_hoist(3);
        section("[event kick] time = 0.3137 | target = light | impulse = 0.2, 0");
        return;
    }
    section("[body floor] type = static | size = 20, 1 | position = 0, -0.5");
    section("[body light] size = 0.5, 0.3 | mass = 1 | position = 0, 1.5 | restitution = 0.5 | "
            "angle = %d",
            20 * (kind - 1));
    if (kind == 2) {
        section(
            "[joint cord] type = rod | bodies = light | anchor_a = 1.2, 1 | anchor_b = 0.2, 1.5");
    }
}

SCENE_TEST(islands, move_alike_alone_and_far_from_a_busy_pile) {
    for (int kind = 0; kind < 3; kind++) {
        checking("mechanism %d", kind);
        write_mechanism(kind);
        play(2);
        Motion alone = track("light").end;
        write_mechanism(kind);
        write_busy_pile(kind == 0 ? 48 : 20);
        play(2);
        EXPECT_AT_MOST(last_effort().steps, 2 * 240 + 1);
        EXPECT_VECTOR(((mp_vec2){track("light").end.x, track("light").end.y}), alone.x, alone.y,
                      1e-6);
        EXPECT_NEAR(track("light").end.angle, alone.angle, 1e-6);
    }
}

SCENE_TEST(islands, tumble_alike_alone_and_beside_idlers) {
    Motion ends[2];
    for (int i = 0; i < 2; i++) {
        section(FLOOR);
        section("[body die] size = 0.5, 0.3 | position = 0, 1 | angle = 20 | velocity = 3, 0 | "
                "restitution = 0.3");
        write_idlers(i == 0 ? 1 : 300);
        play(2);
        ends[i] = track("die").end;
    }
    EXPECT_NEAR(ends[1].x, ends[0].x, 1e-4);
}

SCENE_TEST(islands, each_have_their_own_budget_for_impacts) {
    section("[world] rate = 60");
    section("[body floor] type = static | size = 20, 1 | position = 0, -0.5");
    section(
        "[body anvil] size = 1, 1 | mass = 1 | position = 0, 0.5 | layout = column | count = 6");
    section("[body ball] radius = 0.2 | mass = 1 | position = 0, 8.2 | restitution = 0.8 | appear "
            "= 1.5");
    write_busy_pile(25);
    play(3);
    EXPECT_AT_LEAST(last_shortcut(MP_SHORTCUT_PARTIAL_IMPACT).count, 1);
    EXPECT_PERCENT(highest(track("ball"), 135) - 6.2, 0.64 * 2, 1);
}

/* The struck ball takes short strides, and the one that it hits has already gone ahead. */
SCENE_TEST(islands, that_are_out_of_step_still_meet) {
    for (int i = 0; i < 8; i++) {
        double distance = 1 + 0.13 * i;
        checking("%g m apart", distance);
        section("[body bat] type = static | size = 1, 4 | position = -0.7, 0" SLICK);
        section("[body shot] radius = 0.1 | mass = 1 | velocity = -200, 0" SLICK);
        section("[body target] radius = 0.1 | mass = 1 | position = %g, 0" SLICK, distance);
        write_idlers(4000);
        play(2.0 / FPS);
        EXPECT_NEAR(track("shot").end.vx, 0, 0.01);
        EXPECT_NEAR(track("target").end.vx, 200, 0.01);
        EXPECT_NEAR(track("target").end.x, 200 * 2.0 / FPS, 0.001);
        EXPECT_NEAR(track("target").end.vy, -G * 2 / FPS, 0.01);
    }
}

/* Its period is 2 s. */
static void comet(double eccentricity, int turns, int grains) {
    double mu = HALF_TURN * HALF_TURN;
    section("[world] gravity = none | attraction = 1");
    section("[body sun] type = static | radius = 1e-4 | mass = %g", mu);
    section("[body comet] radius = 1e-4 | mass = 1 | position = %g, 0 | velocity = 0, %g",
            1 + eccentricity, sqrt(mu * (1 - eccentricity) / (1 + eccentricity)));
    section("[body dust] radius = 0.01 | mass = 1e-12 | count = %d | position = {1000 + i}, 0",
            grains);
    const double *energy = play_sampling(2 * turns, "comet.energy");
    EXPECT_PERCENT(energy[2 * turns * FPS], -mu / 2, 0.1);
    EXPECT_NEAR(track("comet").end.y, 0, 0.02);
}
EXAM(comet, comet(0.99, 5, 1), comet(0.996, 2, 40))

/* A double pendulum of rods and off-centre blocks. The limit is 1% of its greatest kinetic energy.
 */
static void tiny_linkage(double scale, double degrees) {
    section("[body upper] position = %g, %g | size = %g, %g | angle = 14.4", 0.0138 * scale,
            0.0498 * scale, 0.0114 * scale, 0.00253 * scale);
    section("[body lower] position = %g, %g | size = %g, %g | angle = %g", 0.0387 * scale,
            0.0612 * scale, 0.0109 * scale, 0.00468 * scale, degrees);
    section("[joint top] type = rod | bodies = upper | anchor_a = 0, %g", 0.0462 * scale);
    section("[joint middle] type = rod | bodies = upper, lower | anchor_a = %g, %g", 0.0276 * scale,
            0.0533 * scale);
    play(10 * sqrt(scale));
    EXPECT_AT_MOST(energy_drift("", G), 3.6e-7 * pow(scale, 3));
}

static void other_linkages(void) {
    tiny_linkage(0.1, 10);
    tiny_linkage(0.4, 80);
    tiny_linkage(7, 50);
}
EXAM(tiny_linkage, tiny_linkage(1, 35.6), other_linkages())

/* Nothing holds the comet, so sleep must not take its momentum. */
static void recoil(double mass, double restitution, double height) {
    section(SPACE);
    section("[body comet] radius = 2000 | position = 0, -2000 | mass = %g", mass);
    section("[body probe] radius = 0.5 | position = 0, %g | mass = 96 | velocity = 0, -1 | "
            "restitution = %g",
            height, restitution);
    EXPECT_PERCENT(play_sampling(3, "world.momentum_y")[3 * FPS], -96, 0.1);
}
EXAM(recoil, recoil(1e13, 0.38, 1), recoil(1e20, 0, 1.7))

SCENE_TEST(sleep, does_not_stop_a_glider_or_a_flywheel_however_slow) {
    section(FLOOR " | friction = 0");
    section("[body puck] size = 1, 1 | position = 0, 0.5 | velocity = 1e-7, 0");
    section("[body wheel] radius = 1 | position = 0, 5 | angular_velocity = 1e-7 rad");
    section("[joint axle] type = hinge | bodies = wheel");
    section("[body idle] size = 1, 1 | position = 9, 0.5");
    play(3);
    EXPECT_PERCENT(track("puck").end.x, 3e-7, 1);
    EXPECT_PERCENT(track("wheel").end.angle, 3e-7, 1);
    cr_expect(track("idle").end.asleep);
}

SCENE_TEST(sleep, does_not_stop_a_load_that_grips_only_its_raft) {
    section(FLOOR " | friction = 0");
    section("[body raft] size = 6, 0.5 | position = 0, 0.25 | velocity = 0.002, 0");
    section("[body crate] size = 1, 1 | position = 0, 1 | layout = grid | count = 4, 3 | velocity "
            "= 0.002, 0");
    play(3);
    EXPECT_PERCENT(track("raft").end.x, 0.006, 1);
}
