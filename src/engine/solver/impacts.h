/* Impacts, one at a time and in order of time, before the substeps.
 *
 * Each changes velocities at an instant within the stride. The bodies are then shifted back along
 * the change, as if they had had their new velocities all along, and collided anew from that
 * instant. So a bounce is exactly timed, a struck body meets what stands behind it, and the solver
 * that follows need know nothing of restitution. */
#ifndef MOONPHYS_IMPACTS_H
#define MOONPHYS_IMPACTS_H

#include "collision/contact.h"
#include "solver/impact_budget.h"
#include "solver/impact_queue.h"
#include "solver/rows.h"

/* A small group in a small island is always solved in full. */
enum { SMALL_GROUP_BLOCKS = 8, LARGEST_GROUP_BLOCKS = 1024 };

/* Of work on one impact. */
typedef struct Allowance {
    double most, spent;
} Allowance;

/* A block's impulses at one stage of an impact, and the speeds that they left. */
typedef struct Stage {
    Pair impulse, speed;
} Stage;

/* What a block of an impact stands for. A contact's friction follows its points. */
typedef struct BlockOrigin {
    Stage earlier;        /* as the last solution began */
    Stage squeezed;       /* when nothing approached any more; until then, at the start */
    double bound, excess; /* of friction: the last one tried, and how far it was from the cone */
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
    bool is_partial; /* it was cut short */
} ImpactGroup;

typedef struct Impacts {
    ImpactQueue queue;
    ImpactGroup group;
    bool is_owed; /* whether an awake island may have a debt */
} Impacts;

/* A quick test that rules out most near contacts. */
bool impact_is_conceivable(const mp_world *world, const Contact *contact);

/* The first queues the impacts of the world's `closing` contacts. The second takes them, and all
 * that follow from them. */
mp_status impacts_foresee(mp_world *world);
mp_status impacts_resolve(mp_world *world);

/* A point's gap and its growth at a time in the stride, if the bodies go on as forecast. */
typedef struct Approach {
    double gap, opening, acceleration;
    double least_impact; /* a slower meeting is resting, and is left to the substeps */
} Approach;
Approach contact_approach(const mp_world *world, const Contact *contact, int point, double time);

/* Whatever touches a sticky body is bonded to it, by a weld that takes the contact's place. */
bool contact_is_sticky(const mp_world *world, const Contact *contact);

/* When it will touch, however gently; or infinity if not in this stride. */
double sticking_time(const mp_world *world, const Contact *contact, double now);

/* Makes the bond, and leaves its group as an impact does. */
mp_status stick(mp_world *world, const Impact *impact);

/* Whether friction may jam it. */
bool contact_digs_in(const mp_world *world, const Contact *contact);

/* The acceleration with which the contact's load would close it. */
double contact_pressing(const mp_world *world, const Contact *contact);

/* Gathers the group of an impact, as far as the budgets of its islands allow. */
bool impact_group_gather(mp_world *world, const Impact *impact);

/* Gathers all that is joined to a body at a time in the stride, with rows that ask each motor for
 * its speed and bring a new bond to rest. */
bool impact_group_gather_linkage(mp_world *world, uint32_t body, double time);

void impact_group_dissolve(mp_world *world);

/* Leaves the new velocities in the group's movers. */
bool impact_group_solve(mp_world *world, double restitution, Allowance *allowance);

/* What that does for two bodies that meet at one point. `rubbing` is NULL without friction. */
void impact_solve_pair(Block *pressing, int row, Block *rubbing, double friction,
                       double restitution);

/* Counts the impulses among the step's forces, and hands the velocities to the bodies. */
bool impact_group_apply(mp_world *world, double time, bool is_bounce);

#endif
