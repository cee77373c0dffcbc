/* Joints in the solver. Bodies that are joined form a linkage, whose rules are solved together in
 * each half of a substep (RATTLE, after Hans Andersen), so that its energy is kept. */
#ifndef MOONPHYS_LINKAGES_H
#define MOONPHYS_LINKAGES_H

#include "joints/joint.h"
#include "solver/rows.h"

/* What a block's two rules remember through a stride. */
typedef struct History {
    Pair force, bend, preload; /* as in the joint */
    Pair start_value;          /* of the measure, before the move */
    Pair mending_bias;         /* what the bias would be if the bodies did not turn */
    Pair first_impulse;        /* of the first half */
    Pair even_response;        /* see rows.h */
    /* The impulses of the stride so far: on each body, and in all. */
    Pair total_x[SIDES], total_y[SIDES], total;
    Pair trial_impulse, trial_speed; /* before a solution, if a motor may stall in it */
    bool is_plain;                   /* both rules hold both ways, without a bound */
} History;

/* One joint's part of the arrays: a block and a history for each two rules. */
typedef struct LinkedJoint {
    Joint *joint;
    Block *blocks;
    History *histories;
    Rule *rules;
    int block_count;
    /* In this try of the stride. The joint itself breaks only if the try is kept. */
    bool has_snapped;
    double snapped_energy;
} LinkedJoint;

typedef struct Linkage {
    LinkedJoint *joints, *joints_end;
    RowSystem system;
    Bulk bulk;
    double worst_work;     /* that its rigid rules did in any substep of this stride */
    double grip_seconds;   /* half a substep, if any of its joints grips; otherwise 0 */
    bool has_extras;       /* a joint that is steered or followed, or has a wing */
    bool may_stall;        /* it has a motor, and a limit or a rope */
    bool was_straightened; /* it moved too wildly for one of those substeps */
} Linkage;

/* A block's speeds, and the part of them that is due to bodies which are not dynamic. */
typedef struct Speeds {
    Pair all, imposed;
} Speeds;

/* A block's share of the ledger. */
typedef struct Account {
    Speeds start; /* of the substep under way */
    Pair start_value;
    Pair work, heat, imposed_work; /* in the stride so far */
    Pair falling;                  /* how outside forces alone would accelerate each measure */
    bool has_eased;
} Account;

typedef struct Linkages {
    ARRAY(Linkage) all;
    ARRAY(LinkedJoint) joints;
    ARRAY(Block) blocks;
    ARRAY(History) histories;
    ARRAY(Rule) rules;
    ARRAY(Square) factors;
    ARRAY(LoneRow) lone_rows; /* for one net at a time */
    ARRAY(Account) accounts;  /* one for each block, if the world keeps its ledger */
} Linkages;

typedef enum Half {
    BEFORE_MOVING, /* aims for the right poses after the move */
    AFTER_MOVING,  /* aims for the right velocities */
} Half;

/* Gathers the joints of the solver's movers, and later gives them back their forces. */
bool linkages_load(mp_world *world);
void linkages_store(mp_world *world);

/* Sets each row's aim, and applies springs and the impulses that the last substep suggests. */
void linkages_aim(const mp_world *world, Half half);

void linkages_solve_poses(const mp_world *world);
void linkages_solve_speeds(const mp_world *world, bool is_only_pass);
void linkages_end_substep(mp_world *world);

/* Whether the substeps just taken were fine enough. A chain that snaps straight can need far more
 * than its last stride suggested. */
bool linkages_were_followed(const mp_world *world);

/* Solves the rows as they are aimed, except that a limit beats any motor. */
void linkage_solve_rows(Linkage *linkage);

/* Bounds the rows of each friction joint by a box whose corner is on its circle, against the slip.
 * Returns whether any had an impulse that was noticeably off. */
bool linkage_aim_grips(const Linkage *linkage);

/* For the ledger: before a stride's substeps, after each, and for a joint once they are accepted.
 * The last returns the work that it did. */
bool linkages_open_accounts(mp_world *world);
void linkages_account_substep(mp_world *world);
double linkages_close_account(mp_world *world, const LinkedJoint *linked);

/* Counts what joints did in the impact that was just solved, before its bodies take their new
 * velocities. */
void linkages_account_impact(mp_world *world, double time);

static inline Pair values_of(const Rule *rules) {
    return (Pair){rules[0].measure.value, rules[1].measure.value};
}

/* A lane of ones for each rule that holds, of the two. */
static inline PairMask holding(const Rule *rules) {
    return (PairMask){-(rules[0].kind == RULE_HOLD), -(rules[1].kind == RULE_HOLD)};
}

static inline PairMask springing(const Rule *rules) {
    return (PairMask){-(rules[0].kind == RULE_SPRING), -(rules[1].kind == RULE_SPRING)};
}

static inline PairMask one_sided(const Rule *rules) {
    return (PairMask){-is_one_sided(&rules[0]), -is_one_sided(&rules[1])};
}

/* Counts the impulses that a block has at the end of one half of a substep. */
static inline void count_impulses(History *history, const Block *block) {
    history->total_x[SIDE_B] += block->on[SIDE_B].x * block->impulse;
    history->total_y[SIDE_B] += block->on[SIDE_B].y * block->impulse;
    if (!history->is_plain) { /* otherwise A's is just the opposite */
        history->total_x[SIDE_A] += block->on[SIDE_A].x * block->impulse;
        history->total_y[SIDE_A] += block->on[SIDE_A].y * block->impulse;
    }
    history->total += block->impulse;
}

/* The rule gives only as its impulse departs from the expected, so a steady load leaves no creep.
 */
static inline double speed_bias(const Rule *rule, double softness, double expected_impulse) {
    return -softness * expected_impulse - (rule->kind == RULE_DRIVE ? rule->speed : 0);
}

#endif
