#include "world.h"

#include <string.h>

/* Among short steps, looks that were closer together would see only the solver's noise. */
enum { LOWEST_LONG_RATE = 240, MOST_LOOKS_A_SECOND = 480 };

/* How far an acceleration may bend in a long step, in radians. A straight line then misses it by
 * under a thousandth. A step that is under way is kept up to twice that. */
static const double SMOOTH_ANGLE = 1.0 / 32;
static const double JOLT_ANGLE = 1.0 / 4;
static const double MEMORY_SECONDS = 1.0 / 16;

static void note_frequency(mp_world *world, double frequency) {
    world->smoothness.frequency =
        max_of(world->smoothness.frequency, frequency * world->settings.fineness);
}

/* What is too rough for any long step is forgotten as soon, however rough it was. */
static void fade_frequency(mp_world *world, double span) {
    static const double ROUGH = SMOOTH_ANGLE * HIGHEST_RATE;
    world->smoothness.frequency =
        min_of(world->smoothness.frequency, ROUGH * world->stride.tempo) *
        max_of(1 - span / (MEMORY_SECONDS * world->settings.time_scale), 0);
}

void smooth_note_rate(mp_world *world, double rate) {
    note_frequency(world, rate * SMOOTH_ANGLE / world->settings.fineness);
}

static bool is_known(const mp_world *world, uint32_t index) {
    const Trend *trend = &world->smoothness.trends.items[index];
    return trend->last_look == world->smoothness.looks &&
           trend->generation == world->bodies.items[index].generation;
}

/* Carries a trend on to a velocity that is `span` seconds later, and returns the frequency of a
 * sinusoid that bends as it does. A frame between two steps is put on a straight line, so a body's
 * spin and its fall by its size count too. */
static double extend(const mp_world *world, const Body *body, Twist velocity, double span,
                     Trend *trend) {
    const double *spans = world->smoothness.spans;
    double extent = body->form->extent;
    Twist acceleration = twist_scale(twist_sub(velocity, trend->velocity), 1 / span);
    acceleration.linear =
        vec_sub(acceleration.linear, vec_lerp(trend->attraction, body->attraction, 0.5));
    Twist jerk = twist_scale(twist_sub(acceleration, trend->acceleration), 2 / (span + spans[0]));
    double bend =
        twist_bound(twist_sub(jerk, trend->jerk), extent) * 4 / (span + 2 * spans[0] + spans[1]);
    double size = twist_bound(acceleration, extent);
    double pull = twist_bound(outside_acceleration(world, body), extent);
    double rounding = ROUNDING * twist_bound(velocity, extent) / span;
    double kept = 1 - span / (4 * MEMORY_SECONDS * world->settings.time_scale);
    trend->scale = max_of(max_of(size, pull), max_of(trend->scale * kept, rounding + DBL_MIN));
    trend->velocity = velocity;
    trend->acceleration = acceleration;
    trend->jerk = jerk;
    trend->attraction = body->attraction;
    double bending = bend / trend->scale;
    if (bending * span * span > JOLT_ANGLE * JOLT_ANGLE) {
        trend->scale = 0; /* against a blow, whatever came next would seem slight */
    }
    double straying = max_of(velocity.angular * velocity.angular, size / body->form->size / 4);
    return sqrt(max_of(bending, straying));
}

/* Returns whether every body has been seen often enough to be foreseen. */
static bool look(mp_world *world) {
    Smoothness *smoothness = &world->smoothness;
    double span = world_time(world) - smoothness->look_time;
    /* A mean over a long time is no trend, so a look is skipped and every body is seen afresh. */
    smoothness->looks += span * world->stride.tempo > MEMORY_SECONDS / 4;
    double highest = 0;
    bool are_foreseen = true;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        const Body *body = &world->bodies.items[index];
        Trend *trend = &smoothness->trends.items[index];
        if (!is_dynamic(body)) {
            continue;
        }
        if (is_known(world, index)) {
            double frequency = extend(world, body, body->velocity, span, trend);
            highest =
                smoothness->looks > trend->first_look + 1 ? max_of(highest, frequency) : highest;
        } else {
            *trend = (Trend){body->velocity, .attraction = body->attraction,
                             .first_look = smoothness->looks + 1, .generation = body->generation};
        }
        trend->last_look = smoothness->looks + 1;
        are_foreseen &= trend->last_look > trend->first_look + 2;
    }
    smoothness->looks++;
    smoothness->look_time += span;
    smoothness->spans[1] = smoothness->spans[0];
    smoothness->spans[0] = span;
    fade_frequency(world, span);
    note_frequency(world, highest);
    return are_foreseen;
}

/* A sensor that has sensed, a joint that has broken and a course that has been set cannot be undone
 * if the try is given up. */
static bool can_give_up(const mp_world *world) {
    bool can = world->guides.count == 0 && !world->broad_phase.has_sensors;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->joints.slots.awake) {
        const Joint *joint = &world->joints.items[index];
        can &= !joint->is_steered && (joint->is_broken || !can_break(joint));
    }
    return can;
}

static void keep_earlier_forces(mp_world *world) {
    Smoothness *smoothness = &world->smoothness;
    smoothness->near_count = 0;
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, world->contacts.slots.awake, world->near) {
        smoothness->contacts.items[index] =
            (EarlierForces){contact_mean_forces(world, index), world->effort.steps + 1,
                            world->contacts.items[index].count};
        smoothness->near_count++;
    }
    FOR_EACH_MEMBER(index, world->joints.slots.awake) {
        Joint *joint = &world->joints.items[index];
        joint->earlier_mean = joint->mean;
    }
}

/* Those kept for the long step that brings the count to `steps`, or NULL. */
static const EarlierForces *earlier_forces(const mp_world *world, uint32_t contact,
                                           uint64_t steps) {
    const Smoothness *smoothness = &world->smoothness;
    return contact < smoothness->contacts.count &&
                   smoothness->contacts.items[contact].steps == steps
               ? &smoothness->contacts.items[contact]
               : NULL;
}

/* New items are cleared, so that none seems to be of a look or a step. */
#define RESERVE_CLEARED(memory, array, needed)                                                     \
    (ARRAY_RESERVE(memory, array, needed) &&                                                       \
     memset((array).items + (array).count, 0,                                                      \
            ((array).capacity - (array).count) * sizeof *(array).items) &&                         \
     ((array).count = (array).capacity))

bool smooth_plan(mp_world *world, double shortest, double longest, double *seconds) {
    Smoothness *smoothness = &world->smoothness;
    *seconds = 0;
    longest = min_of(longest, 1 / (LOWEST_LONG_RATE * world->stride.tempo)) * (1 + ROUNDING);
    bool is_due = smoothness->lead > 0 || longest * MOST_LOOKS_A_SECOND * world->stride.tempo >= 1;
    if (!world->settings.refine || world->settings.substeps != 0 || !is_due ||
        longest < 2 * shortest || world_time(world) <= smoothness->look_time) {
        return true;
    }
    if (!RESERVE_CLEARED(&world->memory, smoothness->trends, world->bodies.capacity + 1) ||
        !RESERVE_CLEARED(&world->memory, smoothness->contacts, world->contacts.capacity + 1)) {
        return false;
    }
    bool are_foreseen = look(world);
    double length = shortest;
    while (2 * length <= longest && 2 * length * smoothness->frequency <= SMOOTH_ANGLE) {
        length *= 2;
    }
    if (are_foreseen && length > shortest && can_give_up(world)) {
        keep_earlier_forces(world);
        *seconds = length;
    }
    return true;
}

static bool is_slow_enough(const mp_world *world) {
    return world->smoothness.frequency * world->stride.seconds <= 2 * SMOOTH_ANGLE;
}

/* A load can pass from one point to another, as at a seam, and leave the motion smooth. */
static bool has_same_points(const mp_world *world) {
    const Smoothness *smoothness = &world->smoothness;
    uint32_t same = 0;
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, world->contacts.slots.awake, world->near) {
        const EarlierForces *earlier = earlier_forces(world, index, world->effort.steps + 1);
        if (!earlier || earlier->point_count != world->contacts.items[index].count) {
            return false;
        }
        same++;
    }
    return same == smoothness->near_count;
}

bool smooth_allows_stride(const mp_world *world) {
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->bodies.slots.awake) {
        if (is_dynamic(&world->bodies.items[index]) && !is_known(world, index)) {
            return false;
        }
    }
    return is_slow_enough(world) && has_same_points(world);
}

bool smooth_allows_movers(mp_world *world) {
    const Solver *solver = &world->solver;
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        uint32_t index = solver->mover_bodies.items[i];
        const Body *body = &world->bodies.items[index];
        if (is_dynamic(body)) {
            Trend trend = world->smoothness.trends.items[index];
            Twist velocity = solver->movers.items[i].velocity;
            note_frequency(world, extend(world, body, velocity, world->stride.seconds, &trend));
        }
    }
    return is_slow_enough(world);
}

Twist smooth_latest_acceleration(const mp_world *world, uint32_t index, Twist mean) {
    double later = world->stride.seconds * (1 - 1 / world->stride.parts) / 2;
    return twist_advance(mean, world->smoothness.trends.items[index].jerk, later);
}

Tally smooth_contact_forces(const mp_world *world, uint32_t contact) {
    const Smoothness *smoothness = &world->smoothness;
    Tally forces = contact_mean_forces(world, contact);
    const EarlierForces *kept = earlier_forces(world, contact, world->effort.steps);
    if (smoothness->lead == 0 || !kept) {
        return forces;
    }
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        const TalliedPoint *earlier = &kept->forces.points[i];
        TalliedPoint *point = &forces.points[i];
        Vec2 pressing = vec_lerp(point->pressing, earlier->pressing, -smoothness->lead);
        if (vec_dot(pressing, point->pressing) > 0) {
            point->pressing = pressing;
            point->rubbing = vec_lerp(point->rubbing, earlier->rubbing, -smoothness->lead);
        }
    }
    return forces;
}

Load smooth_joint_load(const mp_world *world, const Joint *joint) {
    double lead = world->smoothness.lead;
    if (lead == 0 || joint->counted_step + 1 != world->effort.steps) {
        return joint->mean;
    }
    return load_advance(joint->mean, load_advance(joint->mean, joint->earlier_mean, -1), lead);
}
