/* The exam: bounces, collisions and bullets. */
#include "playback.h"

static double bouncing_height(double time, double drop, double restitution) {
    double fall = sqrt(2 * drop / G);
    if (time < fall) {
        return drop - G * time * time / 2;
    }
    time -= fall;
    double speed = restitution * G * fall;
    while (time > 2 * speed / G && speed > 1e-9) {
        time -= 2 * speed / G;
        speed *= restitution;
    }
    return fmax(0, speed * time - G * time * time / 2);
}

static void bounce(double restitution, double drop, double radius, double seconds) {
    section(FLOOR);
    section("[body ball] radius = %g | position = 0, %g | restitution = %g", radius, drop + radius,
            restitution);
    play(seconds);
    Track ball = track("ball");
    double miss = 0;
    EACH_FRAME (now, ball) {
        miss = worse(miss, fabs(now->y - radius - bouncing_height(now->time, drop, restitution)));
    }
    EXPECT_AT_MOST(100 * miss / drop, 1);
}
EXAM(elastic_bounce, bounce(1, 1.9, 0.2, 30), bounce(1, 0.43, 0.03, 20))
EXAM(dying_bounce, bounce(0.8, 1.9, 0.2, 8), bounce(0.55, 7, 0.6, 8))

/* The radii add up to 1, so the offset is the sine of the normal's angle. */
static void glancing(double heavy, double speed, double offset) {
    section(SPACE);
    section("[body cue] radius = 0.5 | mass = 1 | position = -1.87, 0 | velocity = %g, 0" SLICK,
            speed);
    section("[body target] radius = 0.5 | mass = %g | position = 0, %g" SLICK, heavy, offset);
    play(fmax(8, 1.6 / speed));
    mp_vec2 normal = {sqrt(1 - offset * offset), offset};
    double push = 2 * speed * normal.x / (1 + heavy);
    Motion cue = track("cue").end;
    Motion target = track("target").end;
    EXPECT_AT_MOST(
        hypot(cue.vx - speed + heavy * push * normal.x, cue.vy + heavy * push * normal.y),
        0.005 * speed);
    EXPECT_AT_MOST(hypot(target.vx - push * normal.x, target.vy - push * normal.y), 0.005 * speed);
}
EXAM(glancing, glancing(3, 4, 0.5), glancing(0.2, 37, 0.8))
EXAM(slow_impact, glancing(3, 0.2, 0.5), glancing(11, 0.06, 0.3))

static void gas(int side, double speed) {
    double half = side / 2.0;
    section(SPACE);
    section(
        "[body wall] type = static | size = 1, %d | layout = row | count = 2 | spacing = %d" SLICK,
        side + 2, side + 1);
    section("[body lid] type = static | size = %d, 1 | position = 0, %g | layout = column"
            " | count = 2 | spacing = %d" SLICK,
            side + 2, -half - 0.5, side + 1);
    int count = side * side;
    for (int i = 0; i < count; i++) {
        int row = i / side;
        section(
            "[body atom%d] radius = 0.25 | mass = 1 | position = %g, %g | velocity = %g, %g" SLICK,
            i, i % side - half + 0.5, row - half + 0.5, speed * cos(2.4 * i), speed * sin(2.4 * i));
    }
    play(20);
    double fastest = 0;
    for (int i = 0; i < count; i++) {
        Motion atom = track("atom%d", i).end;
        EXPECT_AT_MOST(fmax(fabs(atom.x), fabs(atom.y)), half);
        fastest = fmax(fastest, hypot(atom.vx, atom.vy));
    }
    EXPECT_AT_LEAST(fastest, 1.2 * speed);
    EXPECT_AT_MOST(100 * energy_drift("atom", 0) / (count * speed * speed / 2), 0.5);
}
EXAM(gas, gas(5, 3), gas(7, 11))

/* Of equal touching balls, as many leave as arrive. */
static void cradle(int resting, int striking, double speed) {
    section(SPACE);
    for (int i = 0; i < resting + striking; i++) {
        section("[body ball%d] radius = 0.5 | position = %g, 0 | velocity = %g, 0" SLICK, i,
                i < striking ? i - 0.73 : i, i < striking ? speed : 0);
    }
    play(2);
    for (int i = 0; i < resting + striking; i++) {
        checking("ball %d", i);
        EXPECT_NEAR(track("ball%d", i).end.vx, i < resting ? 0 : speed, 0.01 * speed);
    }
}
EXAM(cradle, cradle(4, 1, 2), cradle(12, 1, 0.7))
EXAM(cradle_two, cradle(3, 2, 2), cradle(2, 5, 9))

/* A light block rattles between a heavy one and a wall: 314 impacts at 10,000 to 1. */
static void counting_blocks(double ratio) {
    double light = 0;
    double heavy = -1;
    while (light < 0 || light > heavy) {
        if (light < 0) {
            light = -light;
        } else {
            double centre = (light + ratio * heavy) / (1 + ratio);
            light = 2 * centre - light;
            heavy = 2 * centre - heavy;
        }
    }
    section(SPACE);
    section("[body wall] type = static | size = 1, 4 | position = -0.5, 0" SLICK);
    section("[body light] size = 0.5, 0.5 | mass = 1 | position = 1.25, 0"
            " | fixed_rotation = true" SLICK);
    section("[body heavy] size = 1, 1 | mass = %g | position = 2.5, 0 | velocity = -1, 0"
            " | fixed_rotation = true" SLICK,
            ratio);
    play(10);
    EXPECT_NEAR(track("light").end.vx, light, 0.01);
    EXPECT_NEAR(track("heavy").end.vx, heavy, 0.01);
}
EXAM(counting_blocks, counting_blocks(10000), counting_blocks(40000))

/* A plate with no mass is fixed. */
static void bullet(double plate_mass, double speed, double thickness) {
    section(SPACE);
    if (plate_mass > 0) {
        section("[body plate] size = %g, 2 | mass = %g", thickness, plate_mass);
    } else {
        section("[body plate] size = %g, 2 | type = static", thickness);
    }
    section("[body shot] radius = 0.01 | mass = 0.01 | position = -7.3, 0 | velocity = %g, 0",
            speed);
    play(1);
    Track shot = track("shot");
    Track plate = track("plate");
    double lead = -INFINITY;
    for (int frame = 0; frame <= shot.frames; frame++) {
        lead = worse(lead, shot.at[frame].x - plate.at[frame].x);
    }
    double together = plate_mass > 0 ? speed * 0.01 / (plate_mass + 0.01) : 0;
    EXPECT_AT_MOST(lead, 0);
    EXPECT_AT_MOST(plate.end.x - shot.end.x, thickness / 2 + 0.04);
    EXPECT_NEAR(shot.end.vx, together, 0.02);
    EXPECT_NEAR(plate.end.vx, together, 0.02);
}
EXAM(bullet_wall, bullet(0, 300, 0.02), bullet(0, 2500, 0.003))
EXAM(bullet_plate, bullet(1, 300, 0.02), bullet(0.2, 900, 0.005))

/* A bullet passes a post: it glances off if the offset is under 1, and is untouched otherwise. */
static void graze(double offset, double speed) {
    section(SPACE);
    section("[body post] type = static | radius = 0.04" SLICK);
    section("[body shot] radius = 0.01 | position = -7.3, %g | velocity = %g, 0" SLICK,
            0.05 * offset, speed);
    play(1);
    double turn = 2 * asin(fmin(offset, 1));
    Motion shot = track("shot").end;
    EXPECT_AT_MOST(hypot(shot.vx + speed * cos(turn), shot.vy - speed * sin(turn)), 0.005 * speed);
}
EXAM(ricochet, graze(0.6, 300), graze(0.9, 1100))
EXAM(near_miss, graze(1.1, 300), graze(1.02, 1700))

/* A heavy slug drives a light plate into a wall: nothing comes out behind it. */
static void backstop(double speed, double plate_mass, double wall_x) {
    section(SPACE);
    section("[body wall] type = static | size = 0.02, 4 | position = %g, 0", wall_x);
    section("[body plate] size = 0.02, 1 | mass = %g", plate_mass);
    section("[body slug] radius = 0.05 | mass = 1 | position = -3.1, 0 | velocity = %g, 0", speed);
    play(1);
    Track slug = track("slug");
    Track plate = track("plate");
    int frames_out_of_order = 0;
    for (int frame = 0; frame <= slug.frames; frame++) {
        frames_out_of_order +=
            !(slug.at[frame].x < plate.at[frame].x && plate.at[frame].x < wall_x);
    }
    EXPECT_AT_MOST(frames_out_of_order, 0);
    EXPECT_AT_LEAST(plate.end.x, wall_x - 0.08);
}
EXAM(backstop, backstop(200, 0.1, 0.13), backstop(650, 0.03, 0.21))

/* A ball bounces off a box that rests on the floor as it would off the floor. */
static void anvil(double restitution, double drop, double ball_mass) {
    section(FLOOR);
    section("[body box] size = 1, 1 | mass = 1 | position = 0, 0.5");
    section("[body ball] radius = 0.2 | mass = %g | position = 0, %g | restitution = %g", ball_mass,
            1.2 + drop, restitution);
    play(2);
    int after_landing = (int)(FPS * sqrt(2 * drop / G)) + 2;
    EXPECT_PERCENT(highest(track("ball"), after_landing) - 1.2, restitution * restitution * drop,
                   2);
}
EXAM(anvil, anvil(0.8, 2, 1), anvil(0.6, 0.9, 5))
