/* The caller's forces and motions that change within a step. A force is asked for once a stride,
 * with the world as foreseen at its middle, and held through it. That is leapfrog, which keeps the
 * energy of a well, and contacts and joints bear the true mean. */
#ifndef MOONPHYS_GUIDES_H
#define MOONPHYS_GUIDES_H

#include "bodies/body.h"
#include "core/bitset.h"

/* A force, or a kinematic body's acceleration, at the middle of a stride. */
typedef struct Sample {
    Twist value;
    double time;
} Sample;

/* The most that was seen over some strides. */
typedef struct Peaks {
    double acceleration, rate;
} Peaks;

/* Once a world has a guide, each of its bodies has one of these, for its `trend` at least. */
typedef struct Guide {
    Twist trend; /* the whole acceleration over the last stride, without impacts */
    mp_force_callback *push;
    mp_motion_callback *move;
    void *context;
    Twist end_pose, end_velocity; /* of a kinematic body, after this stride */
    Twist probe;                  /* the force at the end of this stride */
    Sample now, last, earlier;
    Peaks latest, lately, before; /* of this stride, this window of strides, and the last window */
    float rate;                   /* the strides a second that it needs */
    uint16_t age, starved;        /* strides in this window: all, and those that were too long */
    uint8_t known;                /* of `last` and `earlier` */
    bool is_finite, is_starved;
} Guide;

typedef struct Guides {
    ARRAY(Guide) all;
    Bitset guided;
    uint32_t count;
    double lead; /* within a callback: how far into the stride the world is foreseen; else 0 */
} Guides;

static inline bool is_guided(const Guides *guides, uint32_t body) {
    return bitset_has(&guides->guided, body);
}

/* The part of a body's `force` that is its guide's. */
static inline Twist guide_force(const Guides *guides, uint32_t body) {
    return is_guided(guides, body) ? guides->all.items[body].now.value : (Twist){0};
}

static inline float guide_rate(const Guides *guides, uint32_t body) {
    return is_guided(guides, body) ? guides->all.items[body].rate : 0;
}

/* For one more body. */
bool guides_make_room(mp_world *world);
void guide_remove(mp_world *world, uint32_t body);

/* Asks the guides of the awake bodies about the stride that is to be tried. */
void guides_ask(mp_world *world);

/* After the body has taken it. */
void guide_arrive(mp_world *world, uint32_t body, Twist acceleration);

/* Within a force callback the body as foreseen, and how far that is from where it stands. */
mp_body_state state_as_foreseen(const mp_world *world, uint32_t body);
Twist body_lead(const mp_world *world, uint32_t body);

#endif
