/* Impacts, one at a time and in order of time, before the substeps.
 *
 * Each changes velocities at an instant within the step. The bodies are then shifted back along
 * the change, as if they had had their new velocities all along, and collided anew from that
 * instant. So a bounce is exactly timed, a struck body meets what stands behind it, and the solver
 * that follows need know nothing of restitution. */
#ifndef MOONPHYS_IMPACTS_H
#define MOONPHYS_IMPACTS_H

#include "collision/contact.h"
#include "solver/rows.h"

typedef struct Impact {
    double time;
    uint32_t ticket; /* settles ties: first noted, first taken */
    uint32_t contact;
} Impact;

/* What a block of an impact stands for. A contact's friction follows its points. */
typedef struct BlockOrigin {
    Pair impulse, residual; /* as the last solution began */
    enum { FROM_POINTS, FROM_FRICTION, FROM_JOINT } kind;
    uint32_t item; /* the contact or joint */
    int first_rule;
} BlockOrigin;

/* The bodies that feel one impact at once: through joints, and contacts that cannot give way. */
typedef struct ImpactGroup {
    ARRAY(uint32_t) bodies; /* one for each mover */
    ARRAY(Mover) movers;
    ARRAY(uint32_t) marks;
    ARRAY(Block) blocks;
    ARRAY(BlockOrigin) origins;
    ARRAY(Square) factors;
} ImpactGroup;

typedef struct Impacts {
    ARRAY(Impact) queue; /* a binary heap */
    uint32_t next_ticket;
    ImpactGroup group;
    /* Work done and not yet paid off, counted in pairs collided. Each step pays some. */
    double pair_debt, group_debt;
} Impacts;

/* A quick test that rules out most touching contacts. */
bool impact_is_conceivable(const mp_world *world, const Contact *contact);

/* Takes the impacts of the world's `closing` contacts, and all that follow from them. */
mp_status impacts_resolve(mp_world *world);

/* A point's gap and its growth at a time in the step, if the bodies go on as forecast. */
typedef struct Approach {
    double gap, opening, acceleration;
    double least_impact; /* a slower meeting is resting, and is left to the substeps */
} Approach;
Approach contact_approach(const mp_world *world, const Contact *contact, int point, double time);

/* Gathers the group of an impact, in at most about `most_blocks` blocks. */
bool impact_group_gather(mp_world *world, const Impact *impact, uint32_t most_blocks);

void impact_group_dissolve(mp_world *world);

/* Leaves the new velocities in the group's movers, and adds the work to `*work`. */
bool impact_group_solve(mp_world *world, double restitution, double *work);

/* Hands them to the bodies. */
void impact_group_apply(mp_world *world, double time, bool is_bounce);

#endif
