/* The exam of forces: rods, ropes and hinges. */
#include "loads.h"

static double dot(mp_vec2 a, mp_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static double cross(mp_vec2 a, mp_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/* a + b · amount */
static mp_vec2 plus(mp_vec2 a, mp_vec2 b, double amount) {
    return (mp_vec2){a.x + b.x * amount, a.y + b.y * amount};
}

static mp_vec2 left(mp_vec2 a) {
    return (mp_vec2){-a.y, a.x};
}

/* A bar is let go from level. */
static void hinged_bar(double length) {
    section("[body bar] length = %g | radius = 1e-4 | mass = 2 | position = %g, 0" SHOWN, length,
            length / 2);
    section("[joint pin] type = hinge | bodies = bar | anchor = 0, 0");
    play(3);
    Watch pin = watch("bar", FORCE_JOINT, "pin");
    Track bar = track("bar");
    for (int frame = 0; frame <= bar.frames; frame++) {
        double angle = bar.at[frame].angle;
        mp_vec2 in_its_axes = {2 * G * 2.5 * sin(angle), 2 * G * 0.25 * cos(angle)};
        compare(&pin, frame, rotated(in_its_axes, angle));
    }
    judge(&pin);
}
EXAM(hinged_bar_forces, hinged_bar(2), hinged_bar(1.1))

static void atwood(double light, double heavy) {
    section("[body light] size = 0.5, 0.5 | mass = %g | position = -1, 0" SHOWN, light);
    section("[body heavy] size = 0.5, 0.5 | mass = %g | position = 1, 0", heavy);
    section(
        "[joint cord] type = pulley | bodies = light, heavy | over_a = -1, 20 | over_b = 1, 20");
    play(1.5);
    Watch cord = watch("light", FORCE_JOINT, "cord");
    for (int frame = 0; frame <= track("light").frames; frame++) {
        compare(&cord, frame, (mp_vec2){0, 2 * G * light * heavy / (light + heavy)});
    }
    judge(&cord);
}
EXAM(atwood_forces, atwood(2, 3), atwood(0.05, 7))

/* A motor starts a crank at the origin. A rod with no mass joins it to a rocker: a bob on another
 * rod, from (ground, 0). */
static void four_bar(double crank, double coupler, double rocker, double ground, double spin) {
    double span = ground - crank;
    double out = (coupler * coupler - rocker * rocker + span * span) / (2 * span);
    section(
        "[body crank] size = %g, 0.02 | mass = 1 | position = %g, 0 | collides_with = none" SHOWN,
        crank, crank / 2);
    section("[body bob] radius = 0.05 | mass = 2 | position = %g, %g" SHOWN, crank + out,
            sqrt(coupler * coupler - out * out));
    section("[joint drive] type = hinge | bodies = crank | anchor = 0, 0 | motor_speed = %g rad",
            spin);
    section("[joint coupler] type = rod | bodies = crank, bob | anchor_a = %g, 0", crank);
    section("[joint rocker] type = rod | bodies = bob | anchor_a = %g, 0", ground);
    play(3);
    Watch first = watch("bob", FORCE_JOINT, "coupler");
    Watch second = watch("bob", FORCE_JOINT, "rocker");
    Watch bearing = watch("crank", FORCE_JOINT, "drive");
    Track bob = track("bob");
    for (int frame = 0; frame <= bob.frames; frame++) {
        mp_vec2 pin = rotated((mp_vec2){crank, 0}, spin * frame / FPS);
        mp_vec2 at = {bob.at[frame].x, bob.at[frame].y};
        mp_vec2 link = plus(at, pin, -1);
        mp_vec2 arm = {at.x - ground, at.y};
        /* Each rod keeps its length, which gives the bob's speed and then its acceleration. */
        double turning = spin * dot(link, left(pin)) / dot(link, left(arm));
        mp_vec2 passing = plus(along(left(arm), turning), left(pin), -spin);
        double quickening = (turning * turning * dot(link, arm) - spin * spin * dot(link, pin) -
                             dot(passing, passing)) /
                            dot(link, left(arm));
        mp_vec2 needed =
            along(plus(plus((mp_vec2){0, G}, left(arm), quickening), arm, -turning * turning), 2);
        mp_vec2 push = along(link, cross(needed, arm) / cross(link, arm));
        compare(&first, frame, push);
        compare(&second, frame, plus(needed, push, -1));
        compare(&bearing, frame, plus(plus((mp_vec2){0, G}, pin, -spin * spin / 2), push, 1));
    }
    judge(&first);
    judge(&second);
    judge(&bearing);
}
EXAM(four_bar_forces, four_bar(0.2, 0.7, 0.5, 0.6, 5), four_bar(0.5, 2, 1.5, 2.2, -3))

/* Three like rods carry a bar round, through the poses where all lie in one line with it. Each then
 * bears a third of the pull toward the centre. */
static void parallel_rods(double length, double speed) {
    section(SPACE);
    section("[body bar] size = 2, 0.1 | mass = 3 | position = 0, %g | velocity = %g, 0" SHOWN,
            -length, speed);
    section("[joint arm] type = rod | count = 3 | bodies = bar | anchor_a = {i - 1}, 0 | anchor_b "
            "= {i - 1}, %g",
            -length);
    play(4);
    Watch arms[] = {watch("bar", FORCE_JOINT, "arm[0]"), watch("bar", FORCE_JOINT, "arm[1]"),
                    watch("bar", FORCE_JOINT, "arm[2]")};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        for (int frame = 0; frame <= 4 * FPS; frame++) {
            compare(&arms[i], frame,
                    rotated((mp_vec2){0, speed * speed / length}, speed / length * frame / FPS));
        }
        judge(&arms[i]);
    }
}
EXAM(singular_forces, parallel_rods(0.5, 2), parallel_rods(0.3, HALF_TURN * 0.3))

/* A crank and a rod of one length fold onto each other twice a turn, and the rod's pull never
 * changes. */
static void folding_crank(double length, double spin) {
    section(SPACE);
    section("[body crank] size = %g, 0.04 | mass = 1 | position = %g, 0 | collides_with = none",
            length, length / 2);
    section("[body block] size = 0.1, 0.1 | mass = 2 | position = %g, 0" SHOWN, 2 * length);
    section("[joint drive] type = hinge | bodies = crank | anchor = 0, 0 | motor_speed = %g rad",
            spin);
    section("[joint rod] type = rod | bodies = crank, block | anchor_a = %g, 0", length);
    section("[joint guide] type = slider | bodies = block");
    play(6);
    Watch rod = watch("block", FORCE_JOINT, "rod");
    for (int frame = 0; frame <= 6 * FPS; frame++) {
        compare(&rod, frame, rotated((mp_vec2){-4 * length * spin * spin, 0}, -spin * frame / FPS));
    }
    judge(&rod);
}
EXAM(folding_crank_forces, folding_crank(0.5, HALF_TURN), folding_crank(0.8, -1.7))

/* Two nodes stand out from a wall on four rods. */
static void truss(double height, double inner, double outer) {
    section("[body near] radius = 0.05 | position = 1, 0 | mass = %g" SHOWN, inner);
    section("[body far] radius = 0.05 | position = 2, 0 | mass = %g" SHOWN, outer);
    section("[joint root] type = rod | bodies = near | anchor_a = 0, 0");
    section("[joint boom] type = rod | bodies = near, far");
    section("[joint stay] type = rod | bodies = near | anchor_a = 0, %g", height);
    section("[joint guy] type = rod | bodies = far | anchor_a = 0, %g", height);
    play(1);
    Watch rods[] = {watch("far", FORCE_JOINT, "guy"), watch("far", FORCE_JOINT, "boom"),
                    watch("near", FORCE_JOINT, "stay"), watch("near", FORCE_JOINT, "root")};
    const mp_vec2 forces[] = {{-2 * outer * G / height, outer * G},
                              {2 * outer * G / height, 0},
                              {-inner * G / height, inner * G},
                              {(inner + 2 * outer) * G / height, 0}};
    for (int i = 0; i < COUNT_OF(rods); i++) {
        for (int frame = 0; frame <= FPS; frame++) {
            compare(&rods[i], frame, forces[i]);
        }
        judge(&rods[i]);
    }
}
EXAM(truss_forces, truss(1, 2, 5), truss(0.2, 0.1, 300))

/* One more rod than it needs: they stretch as the cosine of their slant. */
static void redundant_truss(const char *type, double degrees) {
    double cosine = cos(degrees * DEGREE);
    section("[body node] size = 0.2, 0.2 | position = 0, -1 | mass = 4" SHOWN);
    section("[joint bar] type = %s | count = 3 | bodies = node | anchor_a = {(i - 1) * %g}, 0",
            type, tan(degrees * DEGREE));
    play(1);
    Watch middle = watch("node", FORCE_JOINT, "bar[1]");
    Watch side = watch("node", FORCE_JOINT, "bar[0]");
    double tension = 4 * G / (1 + 2 * cosine * cosine);
    for (int frame = 0; frame <= FPS; frame++) {
        compare(&middle, frame, (mp_vec2){0, tension});
        compare(&side, frame, rotated((mp_vec2){0, tension * cosine}, degrees * DEGREE));
    }
    judge(&middle);
    judge(&side);
}
EXAM(redundant_truss_forces, redundant_truss("rod", 45), redundant_truss("rope", 25))
