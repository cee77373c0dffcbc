/* In seeded random scenes, energy + heat - work stays level. */
#include "written.h"

#include <stdarg.h>
#include <stdio.h>

static char text[1 << 14];
static size_t length;

__attribute__((format(printf, 1, 2))) static void add(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    length += (size_t)vsnprintf(text + length, sizeof text - length, format, arguments);
    va_end(arguments);
    cr_assert_lt(length, sizeof text);
}

static void add_number(const char *before, double low, double high, const char *after) {
    add("%s%.4f%s", before, random_between(low, high), after);
}

static void add_one_in(int chances, const char *before, double low, double high,
                       const char *after) {
    if (random_below(chances) == 0) {
        add_number(before, low, high, after);
    }
}

static void add_room(void) {
    add("[scene]\nduration = 2\n[body floor]\nsize = 30, 1\n");
    if (random_below(3) == 0) {
        add("type = kinematic\nposition = {0.2 * sin(300 * time)}, {0.05 * sin(500 * time) - "
            "0.5}\n");
    } else {
        add("type = static\nposition = 0, -0.5\n");
        add_one_in(2, "surface_speed = ", -2, 2, "\n");
    }
    add("[body walls]\ntype = static\nsize = 1, 20\ncount = 2\nposition = {9 * i - 4.5}, 11\n");
}

static void add_body(int index) {
    static const char *const SHAPES[] = {"radius = 0.3", "size = 0.6, 0.4",
                                         "radius = 0.15\nlength = 0.5", "radius = 0.35\nsides = 5"};
    add("[body b%d]\n%s\nposition = %g, ", index, SHAPES[random_below(COUNT_OF(SHAPES))],
        1.3 * index - 2.6);
    add_number("", 0.6, 2, "\n");
    add_number("velocity = ", 0, 4, "");
    add_number(" at ", 0, 360, "\n");
    add_number("angular_velocity = ", -300, 300, "\n");
    add_number("mass = ", 1, 5, "\n");
    add_number("friction = ", 0, 0.9, "\n");
    add_one_in(2, "restitution = ", 0, 0.9, "\n");
    add_one_in(4, "drag = ", 0, 1, "\n");
    add_one_in(4, "linear_damping = ", 0, 2, "\n");
    add_one_in(4, "angular_damping = ", 0, 2, "\n");
    add_one_in(5, "rolling_resistance = ", 0, 0.1, "\n");
    add_one_in(8, "vanish = ", 1, 2, "\n");
    add("sticky = %d\n", random_below(12) == 0);
}

static void add_cause(int index) {
    switch (random_below(7)) {
    case 0:
        add("[force f%d]\ntarget = b%d\nlocal_point = 0.1, 0\n", index, index);
        add_number("force = {", 0, 30, " * sin(400 * time)}, {-2 * self.vy}\n");
        break;
    case 1:
        add("[force f%d]\ntarget = b%d\n", index, index);
        add_number("potential = {", 0, 5, " * self.x^2}\n");
        add_one_in(2, "appear = ", 0, 1, "\n");
        break;
    case 2:
        add("[event e%d]\ntarget = b%d\nimpulse = 3, 8\nforce = -5, 5\n", index, index);
        add_number("time = ", 0, 1.5, "\n");
        break;
    case 3:
        add("[joint j%d]\ntype = spring\nbodies = b%d\nanchor_a = 0, 5\n", index, index);
        add_number("stiffness = ", 5, 100, "\n");
        add_one_in(2, "damping = ", 0, 5, "\n");
        break;
    case 4:
        add("[joint j%d]\ntype = %s\nbodies = b%d, b%d\ncollide = true\n", index,
            random_below(2) ? "rod" : "rope", index, index + 1);
        break;
    case 5:
        add("[joint j%d]\ntype = motor\nbodies = b%d\nmax_torque = 3\n", index, index);
        add_number("motor_speed = ", -500, 500, "\n");
        break;
    default:
        break;
    }
}

static void check_seeds(int first, int count) {
    enum { BODIES = 5 };
    for (int seed = first; seed < first + count; seed++) {
        seed_random((uint64_t)seed);
        length = 0;
        add_room();
        for (int i = 0; i < BODIES; i++) {
            add_body(i);
        }
        for (int i = 0; i + 1 < BODIES; i++) {
            add_cause(i);
        }
        checking("seed %d:\n%s", seed, text);
        Outcome outcome = run_text("random.ini", text);
        EXPECT_AT_MOST(outcome.drift, 0.001);
        EXPECT_AT_LEAST(outcome.heat, 0.1);
    }
}

Test(ledger, closes_in_random_scenes) {
    check_seeds(1, 40);
}
