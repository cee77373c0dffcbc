/* The exam: chains, motors, sliders and pulleys. */
#include "playback.h"

static void wrecking_ball(int links, double ratio, double span) {
    double reach = span + 0.5;
    section("[body crane_ball] radius = 0.5 | mass = %g | position = %g, 0", ratio, reach);
    section("[chain crane_cable] from = 0, 0 | to = %g, 0 | links = %d | thickness = 0.1"
            " | mass = 1 | attach_to = crane_ball",
            span, links);
    play(10);
    Track ball = track("crane_ball");
    double farthest = 0;
    EACH_FRAME (now, ball) {
        farthest = worse(farthest, hypot(now->x, now->y));
    }
    EXPECT_AT_MOST(lowest(ball), -span);
    EXPECT_AT_MOST(100 * energy_drift("crane", G) / (ratio * G * reach), 3);
    EXPECT_AT_MOST(100 * (farthest / reach - 1), 1);
}
EXAM(wrecking_ball, wrecking_ball(20, 1000, 10), wrecking_ball(14, 2000, 6))

/* A crowd elsewhere must not starve the crane of accuracy. */
static void wrecking_yard(int rows, int links, double ratio, double span) {
    section("[body yard] type = static | size = 40, 1 | position = 40, -0.5");
    section("[body brick] size = 1, 1 | position = 40, 0.5 | layout = pyramid | count = %d", rows);
    wrecking_ball(links, ratio, span);
}
EXAM(wrecking_yard, wrecking_yard(31, 20, 1000, 10), wrecking_yard(36, 16, 700, 12))

static void motor(double torque, double mass, double top_speed) {
    section("[body wheel] radius = 1 | mass = %g", mass);
    section("[joint axle] type = revolute | bodies = wheel | motor_speed = %g | max_torque = %g",
            top_speed / DEGREE, torque);
    play(5);
    Track wheel = track("wheel");
    double miss = 0;
    EACH_FRAME (now, wheel) {
        miss = worse(miss, fabs(now->spin - fmin(top_speed, torque / (mass / 2) * now->time)));
    }
    EXPECT_AT_MOST(100 * miss / top_speed, 0.1);
}
EXAM(motor, motor(2, 4, 3), motor(35, 0.7, 210))

static void slider(double slope, double travel) {
    mp_vec2 axis = rotated((mp_vec2){1, 0}, -slope * DEGREE);
    section("[body cart] size = 1, 0.5");
    section("[joint rail] type = prismatic | bodies = cart | axis = %g, %g | limits = 0, %g",
            axis.x, axis.y, travel);
    play(3);
    Track cart = track("cart");
    double miss = 0;
    EACH_FRAME (now, cart) {
        double along = fmin(travel, G * sin(slope * DEGREE) * now->time * now->time / 2);
        miss = worse(miss, hypot(now->x - along * axis.x, now->y - along * axis.y));
    }
    EXPECT_AT_MOST(miss, 0.002);
}
EXAM(slider, slider(40, 2), slider(75, 11))

static void atwood(double light, double heavy) {
    section("[body light] size = 0.5, 0.5 | mass = %g | position = -1, 0", light);
    section("[body heavy] size = 0.5, 0.5 | mass = %g | position = 1, 0", heavy);
    section(
        "[joint cord] type = pulley | bodies = light, heavy | over_a = -1, 20 | over_b = 1, 20");
    play(2);
    EXPECT_PERCENT(track("light").end.y, 2 * G * (heavy - light) / (heavy + light), 0.2);
}
EXAM(atwood, atwood(2, 3), atwood(0.05, 1.3))
EXAM(slow_atwood, atwood(1, 1.002), atwood(80, 80.05))
