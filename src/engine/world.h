/* The world holds every part of the engine, and all their memory. */
#ifndef MOONPHYS_WORLD_H
#define MOONPHYS_WORLD_H

#include "bodies/body.h"
#include "collision/broad_phase.h"
#include "collision/contact.h"
#include "collision/tally.h"
#include "core/refusal.h"
#include "guides.h"
#include "joints/joint.h"
#include "ledger.h"
#include "needs.h"
#include "pace.h"
#include "smooth.h"
#include "solver/forces.h"
#include "solver/impacts.h"
#include "solver/islands.h"
#include "solver/sleep.h"
#include "solver/solver.h"
#include "solver/teams.h"
#include "strides.h"
#include "touches.h"

enum { SHORTCUT_KINDS = MP_SHORTCUT_THINNED_HEAP + 1 };

struct mp_world {
    Memory memory;
    mp_world_def settings;

    double step_seconds; /* of the step under way, or the last */
    double step_rate;    /* its inverse */
    Stride stride;       /* the part of it that the awake bodies are taking */
    Strides strides;
    Smoothness smoothness;
    mp_effort effort;
    mp_shortcut shortcuts[SHORTCUT_KINDS];
    /* When the steps last changed their length, so that the time gathers no rounding. */
    double epoch_seconds;
    uint64_t epoch_steps;

    uint32_t last_generation;
    POOL(Body) bodies;
    ARRAY(BodyBrief) briefs;     /* one for each body */
    ARRAY(Neighbour) neighbours; /* likewise, if it refines */
    Bitset kinematic;
    Form *recent_form;
    POOL(Joint) joints;
    Edges joint_edges;
    POOL(Contact) contacts;
    ARRAY(ContactBrief) contact_briefs; /* one for each contact */
    Edges contact_edges;
    ARRAY(Tally) tallies;
    Bitset near;    /* contacts that have points */
    Bitset closing; /* contacts that may have an impact in this stride */
    Bitset found;   /* bodies, during a query */

    BroadPhase broad_phase;
    Impacts impacts;
    Islands islands;
    Teams teams;
    Solver solver;
    Guides guides;
    Touches touches;
    mp_ledger ledger;
    ARRAY(Attractor) attractors;
    double orbit_rate;         /* the strides a second that attraction needs */
    double orbit_work;         /* spent on attraction so far, in substeps of one body */
    uint64_t friction_strides; /* for so many, static or sliding friction has been chosen */
    bool attraction_is_stale;
    bool has_starting_motor;
    mp_refusal refusal;
    mp_status lapse; /* what went wrong in this step without stopping it */
};

static inline bool is_awake(const mp_world *world, uint32_t body) {
    return bitset_has(&world->bodies.slots.awake, body);
}

static inline void prefetch_body_after(const mp_world *world, uint32_t body) {
    if (body + PREFETCH_AHEAD < world->bodies.capacity) {
        body_prefetch(&world->bodies.items[body + PREFETCH_AHEAD]);
    }
}

static inline bool is_new_body(const mp_world *world, const Body *body) {
    return body->first_step == (uint32_t)world->effort.steps;
}

/* Whether it is dynamic and awake. */
static inline bool is_moving(const mp_world *world, uint32_t body) {
    return is_awake(world, body) && world->briefs.items[body].island_size > 0;
}

static inline uint32_t member_of(const mp_world *world, uint32_t body) {
    return world->briefs.items[body].member;
}

static inline const Piece *contact_piece(const mp_world *world, const Contact *contact, int side) {
    const Form *form = world->bodies.items[contact->bodies[side]].form;
    return &form->pieces[form->piece_count > 1
                             ? world->broad_phase.proxies.items[contact->proxies[side]].piece
                             : 0];
}

/* What gravity, attraction and applied forces would give a dynamic body on their own. */
static inline Twist outside_acceleration(const mp_world *world, const Body *body) {
    Vec2 field = vec_advance(body->attraction, world->settings.gravity, body->form->gravity_scale);
    return (Twist){vec_advance(field, body->force.linear, body->inverse_mass),
                   body->force.angular * body->inverse_inertia};
}

static inline bool is_parked(const mp_world *world, uint32_t body) {
    return world->strides.parked_count > 0 && bitset_has(&world->strides.parked, body);
}

/* The larger of those that its bodies were in. */
static inline uint32_t contact_island_size(const mp_world *world, const Contact *contact) {
    uint32_t a = world->briefs.items[contact->bodies[SIDE_A]].island_size;
    uint32_t b = world->briefs.items[contact->bodies[SIDE_B]].island_size;
    return a > b ? a : b;
}

/* Whether that island is too large, at this stride, for the finer points to be worth their cost. */
static inline bool is_in_crowd(const mp_world *world, const Contact *contact) {
    return contact_island_size(world, contact) * world->stride.coarseness > FEW_BODIES;
}

static inline double seconds_into_step(const mp_world *world, uint32_t parts) {
    return world->step_seconds * parts / WHOLE_STEP;
}

/* At the start of the step under way. */
static inline double world_time(const mp_world *world) {
    return world->epoch_seconds +
           (double)(world->effort.steps - world->epoch_steps) * world->step_seconds;
}

/* At the start of the stride under way. */
static inline double stride_time(const mp_world *world) {
    return world_time(world) + seconds_into_step(world, world->strides.now);
}

void note_shortcut(mp_world *world, mp_shortcut_kind kind, uint32_t body_a, uint32_t body_b);

/* For a new handle. Never 0, which is no body. */
uint32_t world_next_generation(mp_world *world);

#endif
