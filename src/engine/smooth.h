/* Long steps, for as long as the motion is smooth.
 *
 * A short step is for what is sudden: it times an impact or a slip, and keeps a mean force close to
 * the present one. So the world watches how each body's acceleration bends, and while all bend
 * slowly it tries a step several times as long. The try is given up, before anything has moved, if
 * it holds an impact or a surprise. Its forces then lie on a straight line, which is followed to
 * the end of the step when they are reported. */
#ifndef MOONPHYS_SMOOTH_H
#define MOONPHYS_SMOOTH_H

#include "collision/tally.h"
#include "joints/joint.h"

/* A body's motion at the last look, and between the last few. Attraction is left out. */
typedef struct Trend {
    Twist velocity, acceleration, jerk;
    Vec2 attraction;
    double scale;        /* the largest recent acceleration, since any jolt */
    uint64_t first_look; /* since which it has been awake */
    uint64_t last_look;
    uint32_t generation;
} Trend;

/* What a contact bore in the step before a long one. */
typedef struct EarlierForces {
    Tally forces;
    uint64_t steps; /* the count of steps once the long one is taken */
    int point_count;
} EarlierForces;

typedef struct Smoothness {
    ARRAY(Trend) trends;           /* one for each body */
    ARRAY(EarlierForces) contacts; /* one for each contact */
    uint32_t near_count;           /* how many of those were last kept */
    uint64_t looks;
    double look_time, spans[2]; /* the spans are between the last three looks, latest first */
    double frequency;           /* the highest of late, in radians a second */
    /* How far past the last step's mean its end lies, as a share of the change from the mean
     * before; 0 unless that step was long. */
    double lead;
} Smoothness;

/* Gives the long step to try, or 0 for none. Returns false if memory ran out. */
bool smooth_plan(mp_world *world, double shortest, double longest, double *seconds);

/* Keeps long steps short enough for a motion that needs so many strides a second. */
void smooth_note_rate(mp_world *world, double rate);

/* Whether the long stride under way still suits all that has been noted, has woken nothing, and has
 * the last step's points of contact. */
bool smooth_allows_stride(const mp_world *world);

/* Whether it also suits the way that the solver's movers would move in it. */
bool smooth_allows_movers(mp_world *world);

/* Carries a body's mean acceleration in a long stride on to the last of its short parts. */
Twist smooth_latest_acceleration(const mp_world *world, uint32_t index, Twist mean);

/* What a contact or a joint is reported to bear after the last step. */
Tally smooth_contact_forces(const mp_world *world, uint32_t contact);
Load smooth_joint_load(const mp_world *world, const Joint *joint);

#endif
