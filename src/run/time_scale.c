#include "time_scale.h"

#include <base/trig.h>

/* A run shorter than this many seconds is scaled to last a few. */
static const double SHORT_RUN = 0.25;
static const double USUAL_RUN = 4;
/* A long run is scaled to last this long, unless something in it is too quick for that; and never
 * to last longer than the second. */
static const double LONG_RUN = 64;
static const double LONGEST_RUN = 65536;
/* Of everyday things, in radians a second. */
static const double USUAL_FREQUENCY = 4;

static double size_of(const CastBody *body) {
    return sqrt(body->inertia / body->mass);
}

static double frequency_of_joint(const Description *scene, const Cast *cast, int index) {
    const SceneJoint *joint = &scene->joints[index];
    double quickest = 2 * PI * joint->frequency;
    for (int side = 0; side < 2; side++) {
        int body = side == 0 ? joint->body_a : joint->body_b;
        if (body != SCENE_NONE && cast->bodies[body].type == MP_BODY_DYNAMIC) {
            const CastBody *own = &cast->bodies[body];
            bool turns = joint->type == MP_JOINT_REVOLUTE || joint->type == MP_JOINT_MOTOR;
            double reach = max_of(cast->joints[index].length, size_of(own));
            double speed = vec_length(scene->bodies[body].velocity);
            quickest = max_of(max_of(quickest, speed / reach),
                              max_of(sqrt(joint->stiffness / (turns ? own->inertia : own->mass)),
                                     fabs(joint->motor_speed) / (turns ? 1 : reach)));
        }
    }
    return quickest;
}

/* Orbits and formulas are left out: the engine finds the steps for those as it goes. */
static double quickest_frequency(const Description *scene, const Cast *cast) {
    double quickest = 0;
    double gravity = vec_length(scene->world.gravity);
    for (int i = 0; i < scene->body_count; i++) {
        quickest = max_of(quickest, fabs(scene->bodies[i].angular_velocity));
        if (cast->bodies[i].type == MP_BODY_DYNAMIC) {
            quickest = max_of(quickest, sqrt(gravity / size_of(&cast->bodies[i])));
        }
    }
    for (int i = 0; i < scene->joint_count; i++) {
        quickest = max_of(quickest, frequency_of_joint(scene, cast, i));
    }
    return quickest;
}

static double power_of_two_below(double number) {
    int twos = 0;
    frexp(number, &twos);
    return ldexp(0.5, twos);
}

double choose_time_scale(const Description *scene, const Cast *cast) {
    double duration = scene->stretched_duration;
    if (duration > 0 && duration < SHORT_RUN) {
        return power_of_two_below(duration / USUAL_RUN);
    }
    if (duration <= LONG_RUN) {
        return 1;
    }
    double scale = clamp(USUAL_FREQUENCY / quickest_frequency(scene, cast), duration / LONGEST_RUN,
                         duration / LONG_RUN);
    return power_of_two_below(max_of(scale, 1));
}

double choose_tick_scale(const Description *scene, double time_scale) {
    static const double MOST_SECONDS = 1e8; /* of ticks that are counted with precision to spare */
    return min_of(time_scale,
                  power_of_two_below(max_of(scene->stretched_duration / MOST_SECONDS, 1)));
}
