/* The world holds every part of the engine, and all their memory. */
#ifndef MOONPHYS_WORLD_H
#define MOONPHYS_WORLD_H

#include "bodies/body.h"
#include "collision/broad_phase.h"
#include "collision/contact.h"
#include "joints/joint.h"
#include "solver/forces.h"
#include "solver/impacts.h"
#include "solver/islands.h"
#include "solver/sleep.h"
#include "solver/solver.h"

/* The usual range of steps a second. */
enum { LOWEST_RATE = 60, HIGHEST_RATE = 1920 };

struct mp_world {
    Memory memory;
    mp_world_def settings;

    double step_seconds; /* of the step under way, or the last */
    double step_rate;    /* its inverse */
    double step_fall;    /* how far a body falls from rest in that time */
    /* Its length ÷ 1/60 s, at most 1. Shorter steps ask for accuracy, so tolerances shrink with it.
     */
    double coarseness;
    uint64_t steps;
    /* When the steps last changed their length, so that the time gathers no rounding. */
    double epoch_seconds;
    uint64_t epoch_steps;

    uint32_t last_generation;
    POOL(Body) bodies;
    ARRAY(BodyBrief) briefs; /* one for each body */
    Form *recent_form;
    POOL(Joint) joints;
    Edges joint_edges;
    POOL(Contact) contacts;
    ARRAY(ContactBrief) contact_briefs; /* one for each contact */
    Edges contact_edges;
    Bitset touching; /* contacts that have points */
    Bitset closing;  /* contacts that may have an impact in this step */
    Bitset found;    /* bodies, during a query */

    BroadPhase broad_phase;
    Impacts impacts;
    Islands islands;
    Solver solver;
    ARRAY(Attractor) attractors;
    bool attraction_is_stale;
    bool has_lost_finiteness; /* in this step */
};

static inline bool is_awake(const mp_world *world, uint32_t body) {
    return bitset_has(&world->bodies.slots.awake, body);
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

/* At short steps a joint gets this many times the substeps that it needs. */
static inline double joint_care(const mp_world *world) {
    static const double MOST_CARE = 3;
    return min_of(1 / sqrt(world->coarseness), MOST_CARE);
}

static inline double world_time(const mp_world *world) {
    return world->epoch_seconds + (double)(world->steps - world->epoch_steps) * world->step_seconds;
}

/* For a new handle. Never 0, which is no body. */
uint32_t world_next_generation(mp_world *world);

#endif
