/* The exam of forces: normal forces and friction. */
#include "loads.h"

static const mp_vec2 UP = {0, 1};
static const mp_vec2 RIGHT = {1, 0};

/* A body half a metre from its centre to a slope that falls toward -x. */
static void on_slope(const char *shape, double degrees, double friction, double share_of_weight) {
    mp_vec2 up = rotated(UP, degrees * DEGREE);
    section("[body slope] type = static | size = 100, 1 | angle = %g | friction = %g", degrees,
            friction);
    section("[body load] %s | mass = 3 | position = %g, %g | angle = %g" SHOWN, shape, up.x, up.y,
            degrees);
    play(2);
    Watch normal = watch("load", FORCE_NORMAL, "slope");
    Watch grip = watch("load", FORCE_FRICTION, "slope");
    for (int frame = 0; frame <= 2 * FPS; frame++) {
        compare(&normal, frame, along(up, 3 * G * up.y));
        compare(&grip, frame, along(rotated(RIGHT, degrees * DEGREE), 3 * G * share_of_weight));
    }
    judge(&normal);
    judge(&grip);
}

static void rolling(double degrees) {
    on_slope("radius = 0.5", degrees, 0.8, sin(degrees * DEGREE) / 3);
}
EXAM(rolling_forces, rolling(20), rolling(50))

static void sliding(double degrees, double friction) {
    on_slope("size = 3, 1", degrees, friction,
             fmin(friction * cos(degrees * DEGREE), sin(degrees * DEGREE)));
}
EXAM(sliding_forces, sliding(30, 0.3), sliding(20, 0.7))

/* `spin` is the inertia over m·r² that the bead takes up: none unless it rolls. It is followed
 * while friction has a margin. */
static void dome(double radius, double bead_radius, double friction, double spin) {
    double reach = radius + bead_radius;
    double start = 3 * DEGREE;
    section("[body dome] type = static | radius = %g | friction = %g", radius, friction);
    section("[body bead] radius = %g | mass = 1 | position = %g, %g" SHOWN, bead_radius,
            reach * sin(start), reach * cos(start));
    play(2);
    Watch normal = watch("bead", FORCE_NORMAL, "dome");
    Watch grip = watch("bead", FORCE_FRICTION, "dome");
    Track bead = track("bead");
    for (int frame = 0; frame <= bead.frames; frame++) {
        double angle = atan2(bead.at[frame].x, bead.at[frame].y);
        double pressing = G * (cos(angle) - 2 * (cos(start) - cos(angle)) / (1 + spin));
        double holding = G * sin(angle) * spin / (1 + spin);
        if (spin > 0 && holding > 0.9 * friction * pressing) {
            break;
        }
        compare(&normal, frame, along(rotated(UP, -angle), fmax(pressing, 0)));
        compare(&grip, frame, along(rotated(RIGHT, -angle), -holding));
    }
    judge(&normal);
    if (spin > 0) {
        judge(&grip);
    }
}
EXAM(dome_forces, dome(1, 0.02, 0, 0), dome(0.15, 0.1, 0, 0))
EXAM(rolling_dome_forces, dome(1, 0.2, 2, 0.5), dome(0.3, 0.05, 1, 0.5))

static void write_ladder(double length, double degrees, double floor_friction) {
    section(FLOOR " | friction = %g", floor_friction);
    section("[body wall] type = static | size = 1, 20 | position = -0.5, 10 | friction = 0");
    section("[body ladder] length = %g | radius = 1e-4 | mass = 10 | angle = %g | position = %g, "
            "%g" SHOWN,
            length, -degrees, 1e-4 + length / 2 * cos(degrees * DEGREE),
            1e-4 + length / 2 * sin(degrees * DEGREE));
}

/* Until it leaves the wall. */
static void slipping_ladder(double length, double degrees) {
    write_ladder(length, degrees, 0);
    play(1.5);
    Watch wall = watch("ladder", FORCE_NORMAL, "wall");
    Watch floor = watch("ladder", FORCE_NORMAL, "floor");
    Track ladder = track("ladder");
    double first = sin(degrees * DEGREE);
    for (int frame = 0; 3 * sin(-ladder.at[frame].angle) > 2 * first; frame++) {
        double sine = sin(-ladder.at[frame].angle);
        double cosine = cos(ladder.at[frame].angle);
        compare(&wall, frame, along(RIGHT, 10 * G * 0.75 * cosine * (3 * sine - 2 * first)));
        compare(&floor, frame,
                along(UP, 10 * G * (0.25 + 2.25 * sine * sine - 1.5 * sine * first)));
    }
    judge(&wall);
    judge(&floor);
}
EXAM(slipping_ladder_forces, slipping_ladder(3, 70), slipping_ladder(0.8, 82))

static void standing_ladder(double length, double degrees) {
    write_ladder(length, degrees, 0.6);
    play(1);
    Watch wall = watch("ladder", FORCE_NORMAL, "wall");
    Watch floor = watch("ladder", FORCE_NORMAL, "floor");
    Watch grip = watch("ladder", FORCE_FRICTION, "floor");
    for (int frame = 0; frame <= FPS; frame++) {
        compare(&wall, frame, along(RIGHT, 5 * G / tan(degrees * DEGREE)));
        compare(&grip, frame, along(RIGHT, -5 * G / tan(degrees * DEGREE)));
        compare(&floor, frame, along(UP, 10 * G));
    }
    judge(&wall);
    judge(&floor);
    judge(&grip);
}
EXAM(standing_ladder_forces, standing_ladder(5, 53), standing_ladder(1.2, 75))

static void cam(double throw, double spin, double friction) {
    section("[body cam] type = kinematic | angular_velocity = %g rad | friction = %g", spin,
            friction);
    section("[shape lobe] body = cam | radius = 0.03 | position = %g, 0 | friction = %g", throw,
            friction);
    section("[body follower] size = 0.1, 0.01 | position = 0, 0.035 | velocity = 0, %g | mass = "
            "0.2" SHOWN,
            throw *spin);
    section("[joint guide] type = slider | bodies = follower | axis = 0, 1");
    play(1);
    Watch normal = watch("follower", FORCE_NORMAL, "cam");
    Watch guide = watch("follower", FORCE_JOINT, "guide");
    for (int frame = 0; frame <= FPS; frame++) {
        double lift = 0.2 * (G - throw *spin * spin * sin(spin * frame / FPS));
        compare(&normal, frame, along(UP, lift));
        compare(&guide, frame, along(RIGHT, friction * lift));
    }
    judge(&normal);
    if (friction > 0) {
        judge(&guide);
    }
}
EXAM(cam_forces, cam(0.01, 8 * HALF_TURN, 0), cam(0.02, 15, 0.3))

/* A pole topples about its foot on a rough floor. */
static void toppling(double length, double degrees) {
    double first = degrees * DEGREE;
    section(FLOOR " | friction = 1");
    section(
        "[body pole] length = %g | radius = 1e-4 | mass = 2 | angle = %g | position = %g, %g" SHOWN,
        length, 90 - degrees, length / 2 * sin(first), 1e-4 + length / 2 * cos(first));
    play(1.5);
    Watch normal = watch("pole", FORCE_NORMAL, "floor");
    Watch grip = watch("pole", FORCE_FRICTION, "floor");
    Track pole = track("pole");
    for (int frame = 0; pole.at[frame].angle > 40 * DEGREE; frame++) {
        double cosine = sin(pole.at[frame].angle);
        double sine = cos(pole.at[frame].angle);
        compare(&normal, frame,
                along(UP, 2 * G * (0.25 + 2.25 * cosine * cosine - 1.5 * cosine * cos(first))));
        compare(&grip, frame, along(RIGHT, 2 * G * 0.75 * sine * (3 * cosine - 2 * cos(first))));
    }
    judge(&normal);
    judge(&grip);
}
EXAM(toppling_forces, toppling(2, 5), toppling(0.7, 15))

/* A block slides down a wedge that is free to slide the other way. */
static void wedge(double mass, double degrees) {
    mp_vec2 up = rotated(UP, degrees * DEGREE);
    double rise = tan(degrees * DEGREE);
    section("[defaults] friction = 0");
    section(FLOOR);
    section("[body wedge] vertices = 0, 0, 6, 0, 6, %g | mass = 5" SHOWN, 6 * rise);
    section("[body block] size = 1, 0.4 | mass = %g | angle = %g | position = %g, %g" SHOWN, mass,
            degrees, 4 + 0.2 * up.x, 4 * rise + 0.2 * up.y);
    play(0.6);
    Watch normal = watch("block", FORCE_NORMAL, "wedge");
    Watch floor = watch("wedge", FORCE_NORMAL, "floor");
    double pressing = mass * G * up.y / (1 + mass / 5 * up.x * up.x);
    for (int frame = 0; frame <= track("block").frames; frame++) {
        compare(&normal, frame, along(up, pressing));
        compare(&floor, frame, along(UP, 5 * G + pressing * up.y));
    }
    judge(&normal);
    judge(&floor);
}
EXAM(wedge_forces, wedge(2, 30), wedge(12, 20))

static void stack(double lower, double upper) {
    section(FLOOR);
    section("[body low] size = 1, 1 | position = 0, 0.5 | mass = %g" SHOWN, lower);
    section("[body high] size = 1, 1 | position = 0.2, 1.5 | mass = %g", upper);
    play(1);
    Watch below = watch("low", FORCE_NORMAL, "floor");
    Watch above = watch("low", FORCE_NORMAL, "high");
    for (int frame = 0; frame <= FPS; frame++) {
        compare(&below, frame, along(UP, (lower + upper) * G));
        compare(&above, frame, along(UP, -upper * G));
    }
    judge(&below);
    judge(&above);
}
EXAM(stack_forces, stack(3, 2), stack(1, 10))
